// Cards, drawn from a ruleset's words and inks alone.

import { h } from "../dom.js";

/** @import {Face} from "../messages" */

// Where the pips go on a card that shows a number: a row for each height, and how many pips are in it.
const PIP_ROWS = ["", "1", "11", "111", "22", "212", "222", "2122", "21212", "22122", "212212"];

/**
 * A symbol is kept from turning into an emoji.
 * @param {string} sign
 */
export const asText = (sign) => sign && `${sign}\uFE0E`;

/**
 * A card with a sign is printed on white, one that has only an ink is of that colour, and any other is dark.
 * @param {Face} face
 */
const styleOf = (face) => [
  face.sign ? "printed" : face.ink ? "solid" : "dark",
  face.ink && `ink-${face.ink}`,
];

/**
 * What is printed on a card is part of its picture, and not text to be selected or read out.
 * @param {string} selector
 * @param {string} text
 * @param {import("../dom.js").Props} [props]
 */
const print = (selector, text, props = {}) => h(selector, { "data-print": text, ...props });

/** @param {Face} face */
function middle({ index, title, sign }) {
  const mark = asText(sign);
  if (!sign) {
    const text = /^\p{L}+$/u.test(index) ? title : index;
    return h(
      "span.emblem",
      {},
      print("span", text, { class: text.length > 3 && "word", vars: { letters: text.length } }),
    );
  }
  const rows = PIP_ROWS[Number(index)];
  const pips = [...(rows ?? "")].map((count) =>
    h("span", {}, Array(Number(count)).fill(print("span", mark))),
  );
  return [
    print("span.big-sign", mark),
    rows ? h("span.pips", {}, pips) : h("span.court", {}, print("span", index), print("span", mark)),
  ];
}

/**
 * With no face, its back.
 * @param {Face | undefined} face
 * @param {import("../dom.js").Props} [props]
 */
export function card(face, props = {}) {
  if (!face) return h("span.card.back", { "aria-hidden": true, ...props });
  const corner = [
    print("span.index", face.index, { class: face.index.length > 2 && "long" }),
    face.sign ? print("span.sign", asText(face.sign)) : print("span.colour", face.colour),
  ];
  return h(
    "span.card",
    { class: styleOf(face), "aria-hidden": true, ...props },
    h("span.corner", {}, corner),
    middle(face),
    h("span.corner.opposite", {}, corner),
  );
}

/**
 * A card in a line of text.
 * @param {Face} face
 */
export function cardInText(face) {
  const name = face.sign ? face.index + asText(face.sign) : face.spoken;
  return h("span.chip", { class: styleOf(face), role: "img", "aria-label": face.spoken }, name);
}

/**
 * A few cards, spread as an ornament.
 * @param {Face[]} faces
 */
export const spread = (faces) =>
  h(
    "span.spread",
    { "aria-hidden": true },
    faces.map((face, place) => card(face, { vars: { lean: place - (faces.length - 1) / 2 } })),
  );
