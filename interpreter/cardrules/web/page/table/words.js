// The ruleset's words and cards, where they stand in a line of text.

import { h } from "../dom.js";
import { asText, cardInText } from "../parts/cards.js";

import { prose } from "../parts/controls.js";

/** @import {Visit} from "./visit.js" */

/**
 * The sign of a word, or a spot of its ink, if it has either.
 * @param {Visit} visit
 * @param {string} word
 */
export function mark({ rules }, word) {
  if (!rules || !Object.hasOwn(rules.words, word)) return null;
  const { ink, sign } = rules.words[word];
  return h("span.mark", { class: [`ink-${ink}`, !sign && "spot"], "aria-hidden": true }, asText(sign));
}

/**
 * @param {Visit} visit
 * @param {import("../messages").Parts} parts
 */
export const withCards = ({ faces }, parts) =>
  parts.flatMap((part) => (typeof part === "string" ? prose(part) : cardInText(faces[part.card])));
