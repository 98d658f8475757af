// What opens over the table: the rules, the people, the log, every move, and the making of a rule.

import { h } from "../dom.js";
import { button, chapterBody, howToPlay, problem, prose, sheet, worded } from "../parts/controls.js";
import { feed, moveLine } from "./feed.js";
import { invitation, members } from "./people.js";
import { laidOpen, nameOf } from "./zones.js";

/** @import {Rules} from "../messages" */
/** @import {Taps} from "./taps.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Taps} taps */
export function openSheet(taps) {
  const { visit } = taps;
  const open = content(taps);
  const close = () => visit.open(null);
  // A sheet hides the dock, where the clock is running.
  const seconds =
    visit.game?.needed && visit.game.first.words !== "new rule" ? visit.secondsLeft(visit.seat) : null;
  const call =
    seconds !== null &&
    button(`${visit.game?.question ? "Answer" : "Your turn"}: ${seconds}s`, close, {
      key: "call",
      class: "small primary",
    });
  return sheet(open && { ...open, call, body: [problem(visit.refusal), ...open.body] }, close);
}

/**
 * @param {Taps} taps
 * @returns {{title: string, body: import("../dom.js").Child[]} | null}
 */
function content(taps) {
  const { visit } = taps;
  const { sheet: name, room, rules } = visit;
  if (!name || !room || !rules) return null;
  if (typeof name === "object") return { title: nameOf(visit, name.zone), body: [laidOpen(taps, name.zone)] };
  if (name === "talk") return { title: "Log and chat", body: [feed(visit)] };
  if (name === "moves") return { title: "All moves", body: allMoves(visit, rules) };
  if (name === "rules")
    return { title: "The rules in force", body: [...rulesInShort(rules), ...rulebook(visit)] };
  if (name === "new rule") return { title: "Make a rule", body: newRule(visit, rules) };
  const leave = () => visit.act({ do: "leave" });
  const exit = button(visit.seat && visit.game ? "Leave my seat to a bot" : "Leave the table", leave, {
    class: "quiet",
  });
  return { title: "At the table", body: [members(visit, room), invitation(visit), exit] };
}

/**
 * @param {string} title
 * @param {{title: string, text: string}[]} rules
 */
const section = (title, rules) =>
  rules.length > 0 &&
  h(
    "div",
    { key: title },
    h("h3", {}, title),
    rules.map((rule) => h("p.rule", {}, h("b", {}, rule.title), h("small", {}, prose(rule.text)))),
  );

/** @param {Rules} rules */
export const rulesInShort = ({ how_to_play, house_rules, enacted }) => [
  section("Made at this table", enacted),
  enacted.length > 0 && h("h3", {}, "How to play"),
  howToPlay(how_to_play),
  section("House rules", house_rules),
];

/** @param {Visit} visit */
const rulebook = (visit) =>
  (visit.rulebook?.chapters ?? []).map((chapter) =>
    h("details.chapter", { key: chapter.heading }, h("summary", {}, chapter.heading), chapterBody(chapter)),
  );

/**
 * @param {Visit} visit
 * @param {Rules} rules
 */
function allMoves(visit, rules) {
  const legal = new Set(visit.game?.first.items.map(({ kind, text }) => kind === "move" && text));
  const rows = rules.moves.map(({ name, usage, text, makes_rule }) => {
    const onclick = () => {
      if (makes_rule) return visit.open("new rule");
      if (!legal.has(name)) return visit.act({ do: "why", line: name });
      visit.pick([name], "not yet");
      return visit.open(null);
    };
    const state = !legal.has(name) && h("i", {}, " not now");
    return h(
      "button.move",
      { type: "button", onclick },
      h("span", {}, h("code", {}, usage), state),
      h("small", {}, prose(text)),
    );
  });
  const hint = () => {
    visit.act({ do: "hint" });
    visit.open(null);
  };
  return [moveLine(visit), button("Ask for a hint", hint), h("div", {}, rows)];
}

/**
 * @param {Visit} visit
 * @param {Rules} rules
 */
function newRule(visit, rules) {
  const { builder, game } = visit;
  const answer = builder.answer;
  const legal = new Set(game?.first.items.map(({ text }) => text));
  const asked = game?.first.words === "new rule";
  const moves = asked ? [] : rules.moves.filter(({ makes_rule, name }) => makes_rule && legal.has(name));
  /** @param {string[]} words */
  const put = (...words) => visit.act({ do: "play", line: words.join(" ").replace(/\s+/g, " ") });
  const ways = moves.map(({ name, text }, place) =>
    h(
      ".way",
      { key: name },
      button(worded(name), () => put(name, builder.text), {
        class: !place && "primary",
        disabled: !answer?.reading,
      }),
      h("small", {}, prose(text)),
    ),
  );
  const ready = visit.rulebook?.offered ?? [];
  return [
    builder.view(),

    asked &&
      button("Make this the rule", () => put(builder.text), { class: "primary", disabled: !answer?.reading }),
    answer?.reading && ways.length > 0 && h("div", { key: "ways" }, h("h3", {}, "Put it to the vote"), ways),
    !asked && !moves.length && h("p.soft", {}, "A rule cannot be put to the vote just now."),
    builder.phrases(),
    ready.length > 0 &&
      h(
        "details.chapter",
        { key: "ready" },
        h("summary", {}, "Or pick a ready-made rule"),
        ready.map(({ name, title, text }) =>
          h(
            "button.move",
            { type: "button", onclick: () => builder.write(name) },
            h("b", {}, title),
            h("small", {}, prose(text)),
          ),
        ),
      ),
  ];
}
