// A plain text area, over a copy of its text on which the problems are marked.

import { h } from "../dom.js";

/** @import {Problem} from "../messages" */

/**
 * @param {string} text
 * @param {Problem[]} problems
 * @param {(text: string) => void} change
 */
export function editor(text, problems, change) {
  const lines = text.split("\n").map((line, place) => {
    const found = problems.find((each) => each.line === place + 1);
    if (!found) return h("span", {}, line);
    const [start, end] = [found.column - 1, found.column - 1 + found.length];
    const mark = h("mark", { class: found.severity }, line.slice(start, end) || " ");
    return h("span.marked", {}, line.slice(0, start), mark, line.slice(end));
  });
  return h(
    ".editor",
    { key: "editor" },
    h("pre", { "aria-hidden": true }, lines),
    h("textarea", {
      "aria-label": "Your rule, in YAML",
      value: text,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      oninput: (/** @type {{target: HTMLTextAreaElement}} */ event) => change(event.target.value),
    }),
  );
}

/** @param {Problem} problem */
function goTo({ line, column, length }) {
  const area = /** @type {HTMLTextAreaElement} */ (document.querySelector(".editor textarea"));
  const start = area.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  area.focus();
  area.setSelectionRange(start, start + length);
}

/** @param {Problem[]} problems */
export const problemList = (problems) =>
  problems.map((each) =>
    h(
      "button.problem",
      { type: "button", class: each.severity, disabled: !each.line, onclick: () => goTo(each) },
      h(
        "b",
        {},
        each.severity === "error" ? "Error" : "Warning",
        each.line ? ` on line ${each.line}. ` : ". ",
      ),
      each.message,
    ),
  );
