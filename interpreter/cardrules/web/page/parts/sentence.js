// Saying a rule: type it or tap it together from the game's phrases, and see it read back.

import { h } from "../dom.js";
import { redraw } from "../screen.js";
import { afterLull } from "../server.js";
import { button } from "./controls.js";

/** @import {Sentence} from "../messages" */

export class SentenceBuilder {
  /** @type {Sentence | null} */
  #answer = null;
  /** @type {string[]} */
  #earlier = [];
  #ask;

  /**
   * @param {string} text
   * @param {(text: string) => Promise<void> | void} ask Has the server read it. The answer goes to `hear`.
   */
  constructor(text, ask) {
    this.text = text;
    this.#ask = afterLull(() => ask(this.text), 250);
  }

  /** What the server made of the words that are there now. */
  get answer() {
    return this.#answer?.text === this.text ? this.#answer : null;
  }

  /**
   * @param {string} text
   * @param {string[]} earlier What it was before each phrase that was tapped.
   */
  write(text, earlier = []) {
    this.text = text;
    this.#earlier = earlier;
    this.#ask();
    redraw();
  }

  /** @param {Sentence} answer */
  hear(answer) {
    this.#answer = answer;
    redraw();
  }

  view() {
    const input = h("textarea", {
      rows: 2,
      maxlength: 900,
      value: this.text,
      placeholder: "Type a rule, or tap the phrases below",
      oninput: (/** @type {{target: HTMLTextAreaElement}} */ event) => this.write(event.target.value),
    });
    return h(
      ".sentence",
      { key: "sentence", "aria-busy": !this.answer },
      h("label", {}, h("b", {}, "Your rule, in a sentence"), input),
      h(".verdict", { role: "status" }, this.#verdict()),
    );
  }

  phrases() {
    const next = this.#answer?.next ?? [];
    const earlier = this.#earlier;
    const groups = [...new Set(next.map(({ group }) => group))];
    return h(
      ".phrases",
      { key: "phrases" },
      this.text &&
        h(
          ".choices",
          { key: "again" },
          earlier.length > 0 &&
            button("Undo", () => this.write(earlier.at(-1) ?? "", earlier.slice(0, -1)), {
              class: "quiet small",
            }),
          button("Start again", () => this.write(""), { key: "clear", class: "quiet small" }),
        ),
      groups.map((name) =>
        h(
          ".choices",
          { key: name, role: "group", "aria-label": name || "What may come next" },
          name && h("small", { "aria-hidden": true }, name),
          next
            .filter(({ group }) => group === name)
            .map(({ label, text }) => button(label, () => this.#carryOn(text), { class: "phrase" })),
        ),
      ),
    );
  }

  /** @param {string} text */
  #carryOn(text) {
    if (!this.answer) return;
    this.write(text, [...this.#earlier, this.text]);
    document.querySelector(".sentence")?.scrollIntoView({ block: "nearest" });
  }

  #verdict() {
    if (!this.#answer?.text.trim()) return [];
    const { reading, problem, spoken } = this.#answer;
    if (reading) return [h("p.reading", {}, h("small", {}, "It reads as"), reading)];
    if (!problem) return [h("p.soft", {}, "Go on: the rule is not whole yet.")];
    const { typed: text, start, end, message, nearest } = problem;
    return [
      h(
        ".problem",
        {},
        end > start &&
          h("p", {}, text.slice(0, start), h("mark", {}, text.slice(start, end)), text.slice(end)),
        h("p", {}, message),
      ),
      h(
        ".choices",
        {},
        nearest.map((each) => button(each, () => this.write(each), { class: "phrase" })),
        spoken &&
          button("Let the table judge it, as a spoken rule", () => this.write(spoken), { class: "small" }),
      ),
    ];
  }
}
