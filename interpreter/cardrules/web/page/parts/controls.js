// Buttons, fields and sheets that every screen shares.

import { h } from "../dom.js";
import { icon } from "./icons.js";

/** @import {Child, Props} from "../dom.js" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A ruleset's name for something, as a label.
 * @param {string} name
 */
export const worded = (name) => capital(name.replace(/(?<=\w)[-_](?=\w)/g, " "));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * @param {Child | Child[]} label
 * @param {() => void} onclick
 * @param {Props} [props]
 */
export const button = (label, onclick, props = {}) =>
  h("button.button", { type: "button", onclick, ...props }, label);

/**
 * @param {import("./icons.js").Icon} picture
 * @param {string} label
 * @param {() => void} onclick
 * @param {Props} [props]
 */
export const iconButton = (picture, label, onclick, props = {}) =>
  h("button.round", { type: "button", "aria-label": label, title: label, onclick, ...props }, icon(picture));

export const homeLink = () =>
  h("a.round", { href: "#", "aria-label": "All games", title: "All games" }, icon("back"));

/** @param {string} text */
export const heading = (text) => h("h1", { tabindex: -1, "data-start": "" }, text);

/** @param {string} reason */
export const problem = (reason) => reason && h("p.problem", { key: "problem", role: "alert" }, reason);

/**
 * A line to type and send. It is cleared when sent, unless it `stays`.
 * @param {{label: string, action: string, send: (text: string) => void, stays?: boolean, input?: Props}} form
 */
export function lineForm({ label, action, send, stays = false, input = {} }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (event.currentTarget.elements[0]);
    const text = field.value.trim();
    if (!stays) field.value = "";
    if (text) send(text);
  };
  return h(
    "form.line",
    { key: label, onsubmit },
    h("input", { "aria-label": label, placeholder: label, autocomplete: "off", maxlength: 1000, ...input }),
    h("button.button.primary", {}, action),
  );
}

/**
 * @param {string} noun
 * @param {number} count
 * @param {number} most
 * @param {(count: number) => void} change
 */
export const stepper = (noun, count, most, change) =>
  h(
    ".stepper",
    {},
    button("−", () => change(count - 1), { "aria-label": `One ${noun} fewer`, disabled: count <= 0 }),
    h("output", {}, count),
    button("+", () => change(count + 1), { "aria-label": `One ${noun} more`, disabled: count >= most }),
  );

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export const select = (choices, chosen, change) =>
  h(
    "select",
    { onchange: (/** @type {{target: HTMLSelectElement}} */ event) => change(event.target.value) },
    choices.map(([value, label]) => h("option", { key: value, value, selected: value === chosen }, label)),
  );

/**
 * @param {string} label
 * @param {string} help
 * @param {import("../dom.js").Part} control
 */
export const field = (label, help, control) =>
  h(
    control.tag === "div" ? ".field" : "label.field",
    { key: label },
    h("span", {}, h("b", {}, label), help && h("small", {}, help)),
    control,
  );

/**
 * A modal dialog, which rises from the bottom of a phone. It stays in the page, so that closing it gives focus back.
 * @param {{title: string, call: Child, body: Child[]} | null} content
 * @param {() => void} close
 */
export const sheet = (content, close) =>
  h(
    "dialog.sheet",
    {
      key: "sheet",
      "aria-label": content?.title,
      oncancel: close,
      onclick: (/** @type {MouseEvent} */ event) => event.target === event.currentTarget && close(),
      after: (/** @type {HTMLDialogElement} */ dialog) => {
        if (!content) dialog.close();
        else if (!dialog.open) dialog.showModal();
      },
    },
    content && [
      h(
        ".sheet-head",
        {},
        h("h2", { tabindex: -1, autofocus: true }, content.title),
        content.call,
        iconButton("close", "Close", close),
      ),
      h(
        ".sheet-body",
        { key: content.title, tabindex: 0, role: "group", "aria-label": content.title },
        content.body,
      ),
    ],
  );

/**
 * A ruleset's prose, in which `backticks` mark what a player types.
 * @param {string} text
 */
export const prose = (text) =>
  text.split("`").map((piece, place) => (place % 2 ? h("code", {}, piece) : piece));

/** @param {[term: string, text: string][]} rows */
export const howToPlay = (rows) =>
  h(
    ".how",
    {},
    rows.map(([term, text]) =>
      h("p", { class: term && "term" }, term && h("b", {}, term), h("span", {}, prose(text))),
    ),
  );

/** @param {import("../messages").Chapter} chapter */
export const chapterBody = ({ lines, entries = [], bars = [] }) => [
  ...lines.map((line) => h("p", {}, prose(line))),
  bars.length > 0 &&
    h(
      ".bars",
      {},
      bars.flatMap(({ label, size, figures }) => [
        h("span", {}, label),
        h("span.bar", { vars: { size } }),
        h("span", {}, figures),
      ]),
    ),
  ...entries.map(([name, text]) => h("p.term", {}, h("b", {}, name), h("span", {}, prose(text)))),
];
