// One screen is shown at a time. It keeps its own state, and calls `redraw` when that changes.

import { patch } from "./dom.js";

/** @typedef {{view: () => import("./dom.js").Part, close?: () => void}} Screen */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
const NEWS_KEPT = 12;
/** @type {Screen | undefined} */
let current;

/** @param {() => Screen} open */
export function show(open) {
  const first = !current;
  current?.close?.();
  current = undefined;
  root.replaceChildren();
  current = open();
  redraw();
  scrollTo(0, 0);
  if (!first) focusOnStart();
}

export function redraw() {
  if (!current) return;
  const focused = document.activeElement;
  patch(root, [current.view()]);
  // Somebody on a keyboard would otherwise be sent to the top of the page by each card that they play.
  if (focused && !focused.isConnected) focusOnStart();
}

function focusOnStart() {
  const start = root.querySelector("dialog[open] h2") ?? root.querySelector("[data-start]");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  news.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (news.childElementCount > NEWS_KEPT) news.firstElementChild?.remove();
}
