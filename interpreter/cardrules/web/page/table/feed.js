// What has happened and what has been said, with lines for talking and for typing any move.

import { h } from "../dom.js";
import { button, lineForm } from "../parts/controls.js";
import { afterLull } from "../server.js";
import { withCards } from "./words.js";

/** @import {Visit} from "./visit.js" */

const LATEST = 2;
const COMPLETIONS_SHOWN = 12;
// In pixels from the end. Somebody who has scrolled further back is left there.
const FOLLOWING = 160;

/**
 * @param {Visit} visit
 * @param {Visit["entries"][number]} entry
 */
const line = (visit, { number, kind, who, parts }) =>
  h(
    "p.entry",
    { key: number, "data-kind": kind },
    who && h("b", {}, `${who}: `),
    who ? parts.join("") : withCards(visit, parts),
  );

/**
 * @param {Visit} visit
 * @param {string} label
 * @param {Visit["entries"]} entries
 */
const inFull = (visit, label, entries) =>
  h(
    ".latest.in-full",
    { key: label, tabindex: 0, role: "group", "aria-label": label },
    entries.map((entry) => line(visit, entry)),
  );

/**
 * A voter is shown all that was said since the motion, which has the reading of a new rule.
 * @param {Visit} visit
 */
export function latest(visit) {
  const { entries, game } = visit;
  const motion = game?.question?.kind === "vote" ? entries.findLastIndex(({ kind }) => kind === "move") : -1;
  const said = entries.slice(motion + 1).filter(({ kind }) => kind === "say" || kind === "notice");
  if (motion >= 0 && said.length) return inFull(visit, "What the vote is about", said);
  if (visit.reckoning.length && !game?.pause)
    return inFull(visit, "How the last round ended", visit.reckoning);
  const props = { key: "latest", "aria-hidden": true, onclick: () => visit.open("talk") };
  return h(
    ".latest",
    props,
    entries.slice(-LATEST).map((entry) => line(visit, entry)),
  );
}

/** @param {Visit} visit */
export function feed(visit) {
  const after = (/** @type {HTMLElement} */ log) => {
    if (log.dataset.held === "true") return;
    requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
  };
  const onscroll = (/** @type {{target: HTMLElement}} */ { target }) => {
    target.dataset.held = String(target.scrollHeight - target.scrollTop - target.clientHeight > FOLLOWING);
  };
  return h(
    ".feed",
    { key: "feed" },
    h(
      ".log",
      { tabindex: 0, role: "group", "aria-label": "What has happened", after, onscroll },
      visit.entries.map((entry) => line(visit, entry)),
    ),
    lineForm({ label: "Say something", action: "Say", send: (text) => visit.send({ do: "talk", text }) }),
  );
}

/** @type {() => void} */
let complete = () => {};
const completeSoon = afterLull(() => complete(), 200);

/** @param {Visit} visit */
export function moveLine(visit) {
  /** @param {HTMLInputElement} input */
  const changed = (input) => {
    complete = () => visit.send({ do: "complete", text: input.value });
    completeSoon();
  };
  /** @param {string} word */
  const take = (word) => (/** @type {{target: HTMLElement}} */ event) => {
    const input = /** @type {HTMLInputElement} */ (
      event.target.closest(".move-line")?.querySelector("input")
    );
    input.value = `${input.value.replace(/\S*$/, "")}${word} `;
    input.focus();
    changed(input);
  };
  const send = (/** @type {string} */ typed) => {
    visit.completions = { text: "", words: [] };
    visit.act({ do: "play", line: typed });
    visit.open(null);
  };
  const { text, words } = visit.completions;
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => changed(event.target);
  const input = { oninput, autocapitalize: "off", spellcheck: "false" };
  const offered = text ? words.slice(0, COMPLETIONS_SHOWN) : [];
  return h(
    ".move-line",
    { key: "move" },
    lineForm({ label: "Type any move", action: "Go", send, input }),
    h(
      ".choices",
      {},
      offered.map((word) => button(word, () => {}, { key: word, class: "phrase", onclick: take(word) })),
    ),
  );
}
