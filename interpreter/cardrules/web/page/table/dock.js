// Under the table: what is asked of this player, the buttons that answer it, and their hand.

import { h } from "../dom.js";
import { card, cardInText } from "../parts/cards.js";
import { button, capital, iconButton, lineForm, listed, problem, worded } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { ownHand } from "./felt.js";
import { takeSeat } from "./people.js";
import { isIn } from "./taps.js";
import { mark } from "./words.js";
import { hand, nameOf } from "./zones.js";

/** @import {Game, Item, Next} from "../messages" */
/** @import {Taps} from "./taps.js" */
/** @import {Visit} from "./visit.js" */

// A move with no more ways than this gets a button for each.
const FEW = 3;
const HURRY = 10;
// More numbers than this are typed.
const MOST_NUMBERS = 14;
/** @type {Partial<Record<Item["kind"], string>>} */
const NOUNS = { card: "a card", position: "a card", zone: "a pile", player: "a player" };

/**
 * The words of a move, with its cards drawn.
 * @param {Visit} visit
 * @param {string[]} chosen
 */
const phrase = (visit, chosen) =>
  chosen.flatMap((text, place) => [
    place > 0 && " ",
    Object.hasOwn(visit.faces, text)
      ? cardInText(visit.faces[text])
      : place
        ? visit.personAt(text)
        : worded(text),
  ]);

/**
 * @param {Taps} taps
 * @param {Game} game
 */
export function dock(taps, game) {
  const { visit } = taps;
  const held = ownHand(visit);
  const seconds = game.needed ? visit.secondsLeft(visit.seat) : null;
  return h(
    "section.dock",
    { "aria-label": "Your move", class: game.needed && "needed" },
    h(".over-table", {}, !visit.sheet && problem(visit.refusal), h(".calls", {}, calls(visit, game))),

    h(
      ".prompt",
      {},
      h("p", { tabindex: -1, "data-start": "" }, prompt(taps, game)),
      seconds !== null &&
        h(
          "span.countdown",
          {
            role: "timer",
            class: seconds <= HURRY && "hurry",
            vars: { left: seconds / (visit.room?.patience ?? seconds) },
          },
          `${seconds}s`,
        ),
      visit.rules?.moves.some((move) => move.makes_rule) &&
        visit.seat &&
        !game.question &&
        button([icon("pen"), "Make a rule"], () => visit.open("new rule"), { class: "small" }),
      visit.seat && iconButton("more", "All moves", () => visit.open("moves")),
    ),
    h(".choices.actions", {}, actions(taps, game)),
    held && visit.used.has(held.name) && hand(taps, held),
  );
}

/**
 * @param {Taps} taps
 * @param {Game} game
 */
function prompt(taps, { draft, question, waiting_for, pause, needed, turn }) {
  const { visit } = taps;
  const person = (/** @type {string} */ seat) => visit.personAt(seat);
  if (draft && !answers(visit, draft.chosen)) {
    const { items, done, name } = draft.next;
    const wanted = NOUNS[items[0]?.kind] ?? `the ${name.replaceAll("_", " ")}`;
    const advice = done ? items.length > 0 && ` Choose ${wanted}, or finish.` : ` Choose ${wanted}.`;
    return [h("b", {}, phrase(visit, draft.chosen), "…"), advice];
  }
  if (question) return [h("b", {}, question.text)];
  if (pause) return [pause];
  if (waiting_for.length) return [`Waiting for ${listed(waiting_for.map(person))}`];
  if (needed) return [h("b", {}, "Your turn")];
  if (!turn) return [visit.seat ? "Play when you can" : "Watching"];
  return [turn === visit.seat ? "Wait a moment" : `${person(turn)}’s turn`];
}

/**
 * Whether these items answer a question, and are not a move.
 * @param {Visit} visit
 * @param {string[]} chosen
 */
const answers = (visit, chosen) =>
  visit.game?.first.items.some(({ kind, text }) => kind !== "move" && text === chosen[0]);

/**
 * Moves out of turn are one tap each, over the table's edge, so that they shift nothing when they come and go.
 * @param {Visit} visit
 * @param {Game} game
 */
const calls = (visit, { openings }) =>
  visit.calls
    .flatMap((text) => {
      const ways = openings[text]?.items.filter(({ useful }) => useful) ?? [];
      return ways.length && ways.length <= FEW ? ways.map((item) => [text, item.text]) : [[text]];
    })
    .map((chosen) =>
      button(phrase(visit, chosen), () => visit.pick(chosen, "if whole"), {
        key: chosen.join(" "),
        class: "call",
      }),
    );

/**
 * @param {Taps} taps
 * @param {Game} game
 */
function actions(taps, { draft, first, openings, obvious }) {
  const { visit } = taps;
  const cancel = button("Cancel", () => visit.pick([], "not yet"), { key: "cancel", class: "quiet" });
  if (!visit.seat) return [takeSeat(visit, "primary")];
  if (visit.rivals.length) {
    return [
      ...visit.rivals.map((chosen) => button(phrase(visit, chosen), () => visit.pick(chosen, "if only"))),
      cancel,
    ];
  }
  if (draft) {
    const finish = () => visit.pick(draft.chosen, "if whole");
    const done =
      draft.next.done && button(phrase(visit, draft.chosen), finish, { key: "done", class: "primary" });
    return [done, ...following(taps, draft.chosen, draft.next), cancel];
  }
  const moves = first.items.filter(
    ({ kind, text }) => kind === "move" && text in openings && !visit.isCall(text),
  );
  const byButton = moves.filter(({ text, useful }) =>
    openings[text].done ? visit.whoMakes(text) === "on turn" : useful && !onTable(taps, openings[text]),
  );
  const alone = (/** @type {Item} */ item) =>
    item.useful && !obvious && !moves.some((other) => other.useful && other !== item);
  return [
    ...following(taps, [], first),
    ...byButton
      .sort((one, other) => Number(other.useful) - Number(one.useful))
      .map((item) =>
        button(
          worded(item.text) + (openings[item.text].done ? "" : "…"),
          () => visit.pick([item.text], item.useful ? "if only" : "not yet"),
          {
            key: item.text,
            class: item.text === obvious || alone(item) ? "primary" : !item.useful && "quiet",
          },
        ),
      ),
    obvious.includes(" ") &&
      !taps.wantsCard &&
      button(phrase(visit, obvious.split(" ")), () => visit.act({ do: "play", line: obvious }), {
        class: "primary",
      }),
    tip(
      moves.filter((item) => item.useful && !byButton.includes(item)).map(({ text }) => text),
      first,
    ),
  ];
}

/**
 * @param {string[]} moves Those that are made by tapping the table.
 * @param {Next} first
 */
function tip(moves, first) {
  const purpose = first.items.some(({ kind }) => kind === "card" || kind === "zone")
    ? "answer"
    : moves.join(" or ");
  return purpose && h("small.soft", { key: "tip" }, `To ${purpose}, tap what is outlined.`);
}

/**
 * Whether all of these items are cards and piles that can be tapped where they lie.
 * @param {Taps} taps
 * @param {Next} next
 */
const onTable = (taps, { items }) => items.length > 0 && items.every((item) => liesOpen(taps, item));

/**
 * @param {Taps} taps
 * @param {Item} item
 */
function liesOpen(taps, item) {
  if (item.kind === "card") return Boolean(taps.homeOf(item.text));
  const zone = taps.visit.game?.zones.find((each) => isIn(item, each));
  if (!zone || zone.name === "hand") return false;
  return item.kind === "zone" || zone.laid_out !== "stack";
}

/**
 * A control for each thing that may come next, unless it can be tapped on the table.
 * @param {Taps} taps
 * @param {string[]} chosen
 * @param {Next} next
 */
function following(taps, chosen, next) {
  const { visit } = taps;
  const numbers = next.items.filter(({ kind }) => kind === "number").map(({ text }) => Number(text));
  const typed = numbers.length > MOST_NUMBERS;
  const bounds = next.numbers ?? (typed && [Math.min(...numbers), Math.max(...numbers)]);
  const items = next.items.filter(({ kind }) => kind !== "move" && !(typed && kind === "number"));
  const hidden = new Set(items.filter((item) => !liesOpen(taps, item)).map(({ kind }) => kind));
  const say = (/** @type {string} */ text) => visit.act({ do: "play", line: [...chosen, text].join(" ") });
  return [
    ...items
      .filter(({ kind }) => hidden.has(kind))
      .map((item) => choice(visit, [...chosen, item.text], item)),
    bounds &&
      amount(next.name || "number", bounds, chosen.length ? "" : (visit.game?.question?.usual ?? ""), say),
    next.words === "text" && lineForm({ label: worded(next.name || "words"), action: "Send", send: say }),
    next.words === "new rule" &&
      button([icon("pen"), "Write the rule"], () => visit.open("new rule"), { class: "primary" }),
  ];
}

/**
 * @param {Visit} visit
 * @param {string[]} chosen
 * @param {Item} item
 */
function choice(visit, chosen, item) {
  const { kind, text } = item;
  const onclick = () => visit.pick(chosen, "if only");
  if (kind === "card" || kind === "position") {
    const face = kind === "card" ? visit.faces[text] : undefined;
    const props = {
      key: text,
      type: "button",
      onclick,
      "aria-label": face?.spoken ?? `face-down card ${text}`,
    };
    return h("button.slot", props, card(face), !face && h("span.count", { "aria-hidden": true }, text));
  }
  const zone = visit.game?.zones.find((each) => isIn(item, each));
  const label = zone ? nameOf(visit, zone) : [mark(visit, text), capital(visit.personAt(text))];
  return button(label, onclick, { key: text, class: text === "yes" && "primary" });
}

/**
 * @param {string} name
 * @param {number[]} bounds
 * @param {string} usual
 * @param {(text: string) => void} send
 */
function amount(name, [min, max], usual, send) {
  const after = (/** @type {HTMLInputElement} */ input, /** @type {boolean} */ fresh) => {
    if (fresh) input.value = usual;
  };
  const label = `${worded(name)}, ${min} to ${max}`;
  return lineForm({ label, action: "OK", send, input: { type: "number", min, max, required: true, after } });
}
