// The workshop: write a rule, check it, try it, ask whether it is fair, and take it to a table.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { button, chapterBody, field, heading, homeLink, problem, select } from "../parts/controls.js";
import { editor, problemList } from "../parts/editor.js";
import { SentenceBuilder } from "../parts/sentence.js";
import { redraw } from "../screen.js";
import { afterLull, ask, reasonOf } from "../server.js";

/** @import {Catalogue, Chapter, Own, Problem} from "../messages" */

/** @returns {Own} */
export function ownRule() {
  const draft = recall().workshop;
  return { kind: draft.kind, text: draft[draft.kind] };
}

// On a phone they are below the fold.
const showFindings = () => document.querySelector(".findings")?.parentElement?.scrollIntoView();

/** @returns {import("../screen.js").Screen} */
export function workshop() {
  const draft = { ...recall().workshop };
  /** @type {Catalogue["games"]} */
  let games = [];
  /** @type {{text: string, problems: Problem[]}} */
  let checked = { text: "", problems: [] };
  /** @type {Chapter[]} */
  let findings = [];
  let judged = "";
  let working = "";
  let trouble = "";

  /**
   * @param {string} what
   * @param {(answer: any) => void} use
   * @param {Own} [own]
   */
  async function request(what, use, own = ownRule()) {
    try {
      use(await ask(what, { game: draft.game, own }));
      trouble = "";
    } catch (error) {
      trouble = reasonOf(error);
    }
    redraw();
  }

  /** @type {SentenceBuilder} */
  const builder = new SentenceBuilder(draft.sentence, (text) => {
    keep({ sentence: text });
    return request("sentence", (answer) => builder.hear(answer), { kind: "sentence", text });
  });
  const checkSoon = afterLull(() => {
    const text = draft.yaml;
    if (text.trim())
      return request("check", (problems) => (checked = { text, problems }), { kind: "yaml", text });
  }, 500);

  /** @param {Partial<typeof draft>} changes */
  function keep(changes) {
    remember({ workshop: Object.assign(draft, changes) });
  }

  /** @param {Partial<typeof draft>} changes */
  function change(changes) {
    keep(changes);
    if (draft.kind === "yaml") checkSoon();
    else builder.write(builder.text);
    redraw();
  }

  ask("games").then(
    (/** @type {Catalogue} */ catalogue) => {
      games = catalogue.games;
      change({ game: (games.find(({ name }) => name === draft.game) ?? games[0]).name });
    },
    (error) => {
      trouble = reasonOf(error);
      redraw();
    },
  );

  const subject = () => `${draft.game} ${ownRule().text}`;
  const isSound = () =>
    draft.kind === "sentence"
      ? Boolean(builder.answer?.reading)
      : Boolean(draft.yaml) &&
        checked.text === draft.yaml &&
        checked.problems.every((each) => each.severity !== "error");

  /**
   * @param {"try" | "fair"} what
   * @param {string} label
   */
  const trial = (what, label) =>
    button(
      label,
      async () => {
        [working, findings, judged] = ["The bots are playing…", [], subject()];
        redraw();
        showFindings();
        await request(what, (chapters) => (findings = chapters));
        working = "";
        redraw();
        if (judged === subject()) showFindings();
      },
      { disabled: !isSound() || Boolean(working) },
    );

  /** @param {{name: string, text: string}} file */
  function save({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function editAsYaml() {
    if (draft.yaml.trim() && !confirm("This replaces the YAML that you have in the workshop.")) return;
    request("file", ({ text }) => change({ kind: "yaml", yaml: text }));
  }

  const writing = () =>
    draft.kind === "sentence"
      ? [builder.view(), builder.phrases()]
      : [
          editor(draft.yaml, checked.problems, (yaml) => change({ yaml })),
          h(".verdict", { key: "verdict", role: "status" }, yamlVerdict()),
        ];

  function yamlVerdict() {
    if (!draft.yaml.trim())
      return [h("p.soft", {}, "Write a house rule or a whole game, or start from a sentence.")];
    if (checked.problems.length) return problemList(checked.problems);
    return [isSound() ? h("p.reading", {}, "No problems.") : h("p.soft", {}, "Checking…")];
  }

  /**
   * @param {Own["kind"]} kind
   * @param {string} label
   */
  const tab = (kind, label) => button(label, () => change({ kind }), { "aria-pressed": draft.kind === kind });

  const view = () =>
    h(
      "main",
      {},
      h(
        ".banner.baize",
        {},
        homeLink(),
        h("div", {}, heading("Workshop"), h("p", {}, "Write a rule and see what it does.")),
      ),
      h(
        ".page.wide.workshop",
        {},
        h(
          "section.panel",
          { "aria-label": "Your rule" },
          field(
            "For the game",
            "",
            select(
              games.map(({ name, title }) => [name, title]),
              draft.game,
              (game) => change({ game }),
            ),
          ),
          h(".tabs", {}, tab("sentence", "A sentence"), tab("yaml", "YAML")),
          writing(),
        ),
        h(
          "section.panel",
          { "aria-label": "What it does" },
          h(
            ".choices",
            {},
            trial("try", "Try it"),
            trial("fair", "Is it fair?"),
            button("Download", () => request("file", save), { disabled: !isSound() }),
            draft.kind === "sentence" && button("Edit as YAML", editAsYaml, { disabled: !isSound() }),
            button("Start a game", () => location.assign(`#own/${draft.game}`), {
              class: "primary",
              disabled: !isSound(),
            }),
          ),
          problem(trouble),
          h(
            ".findings",
            { role: "status" },
            working && h("p.soft", {}, working),
            findings.length > 0 &&
              judged !== subject() &&
              h("p.problem.warning", {}, "This is from before your last change."),
            findings.map((each) =>
              h(
                "div",
                { class: each.loud && "problem" },
                each.heading && h("h2", {}, each.heading),
                chapterBody(each),
              ),
            ),
          ),
        ),
      ),
    );
  return { view };
}
