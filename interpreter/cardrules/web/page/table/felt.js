// The table top: seats round it, the shared zones in the middle, and the player's own at the near edge.

import { h } from "../dom.js";
import { card } from "../parts/cards.js";
import { counted, listed, worded } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { isHand } from "./taps.js";
import { mark, withCards } from "./words.js";
import { breadth, families, tracked } from "./zones.js";

/** @import {Game, Seat, Shown, Zone} from "../messages" */
/** @import {Taps} from "./taps.js" */
/** @import {Visit} from "./visit.js" */

const BACKS_IN_A_HAND = 5;
const FEW = 4;
const MOST_AT_A_SIDE = 3;
// On a phone, a middle that is wider than this many cards leaves no room for seats beside it.
const NARROW_MIDDLE = 3;
const ROOM_FOR_A_ROW = 3.2;
const FITS = [1, 0.88, 0.76, 0.66];
const PHONE = matchMedia("(max-width: 700px)");

/**
 * @param {string} name
 * @param {boolean} bot
 */
export function avatar(name, bot) {
  const hue = [...name].reduce((sum, letter) => sum * 47 + (letter.codePointAt(0) ?? 0) * 67, 0) % 360;
  return h(
    "span.avatar",
    { "aria-hidden": true, vars: { hue } },
    bot ? icon("bot") : [...name][0].toUpperCase(),
  );
}

/**
 * @param {Visit} visit
 * @param {Shown[]} shown
 */
const labels = (visit, shown) =>
  shown.map(({ label, parts }) => {
    const text = parts.join("");
    const value = text && [" ", h("b", {}, mark(visit, text), withCards(visit, parts))];
    return h("span.label", { key: label }, label, value);
  });

/**
 * The hand that the dock shows is left out of the table top.
 * @param {Visit} visit
 */
export const ownHand = (visit) =>
  visit.game?.zones.find((zone) => isHand(zone) && zone.owner === visit.seat && zone.laid_out !== "stack");

/** @param {Zone} zone */
const isClosedHand = (zone) => isHand(zone) && zone.laid_out !== "stack" && !zone.places.some(Boolean);

/**
 * A player's face-down stack is only a number to look at.
 * @param {Zone} zone
 */
const isHeap = (zone) =>
  !isHand(zone) && !zone.label && zone.laid_out === "stack" && !zone.places.some(Boolean);

/**
 * @param {Taps} taps
 * @param {Game} game
 * @param {Seat} seat
 */
function place(taps, game, { name, person, away, out, score, partners }) {
  const { visit } = taps;
  const own = name === visit.seat;
  const zones = game.zones.filter((zone) => zone.owner === name && zone !== ownHand(visit));
  const closed = zones.find(isClosedHand);
  const heaps = zones.filter((zone) => isHeap(zone) && !taps.onPile(zone));
  const awaited =
    !game.ending && (game.waiting_for.length ? game.waiting_for.includes(name) : game.turn === name);
  const seconds = visit.secondsLeft(name);
  const absent = visit.room?.members.some((each) => each.seat === name && !each.here);
  const notes = [
    person && person !== name && `was ${name}`,
    partners.length > 0 && `with ${listed(partners.map((seat) => visit.personAt(seat)))}`,
    out ? "out" : away ? "away" : absent && "offline",
  ].filter(Boolean);
  return h(
    ".seat",
    {
      key: name,
      class: [awaited && "awaited", out && "out", own && "own"],
      role: "group",
      "aria-label": person ?? name,
    },
    h(
      ".plate",
      {},
      h(
        ".portrait",
        {},
        closed && visit.used.has(closed.name) && closedHand(closed),
        avatar(person ?? name, !person),
        game.dealer === name &&
          h("span.dealer", { role: "img", "aria-label": "dealer", title: "Dealer" }, "D"),
      ),
      h(
        ".name",
        {},
        awaited && h("span.pointer", { role: "img", "aria-label": "to move" }),
        h("b", {}, person ?? name),
        awaited && !own && seconds !== null && seconds <= 20 && h("span", {}, `${seconds}s`),
      ),
      notes.length > 0 && h("small", {}, notes.join(", ")),
      h(
        ".labels",
        {},
        score !== null && h("span.label", { key: "" }, "Score ", h("b", {}, score)),
        labels(
          visit,
          game.shown.filter(({ owner }) => owner === name),
        ),
        heaps.map(heap),
      ),
    ),
    h(
      ".holdings",
      {},
      families(
        taps,
        zones.filter((zone) => zone !== closed && !heaps.includes(zone)),
      ),
    ),
  );
}

/** @param {Zone} zone */
const heap = (zone) =>
  zone.places.length > 0 &&
  h(
    "span.label",
    { ...tracked(zone), key: zone.name },
    worded(zone.title),
    " ",
    card(undefined),
    h("b", {}, zone.places.length),
  );

/** @param {Zone} zone */
function closedHand(zone) {
  const backs = Math.min(zone.places.length, BACKS_IN_A_HAND);
  return h(
    "span.closed-hand",
    { ...tracked(zone), role: "img", "aria-label": `${counted(zone.places.length, "card")} in hand` },
    Array.from({ length: backs }, (_, at) => card(undefined, { vars: { lean: at - (backs - 1) / 2 } })),
    backs > 0 && h("span.count", {}, zone.places.length),
  );
}

/**
 * @param {Taps} taps
 * @param {Game} game
 */
export function felt(taps, game) {
  const { visit } = taps;
  const at = game.seats.findIndex(({ name }) => name === visit.seat);
  const others = [...game.seats.slice(at + 1), ...game.seats.slice(0, Math.max(at, 0))];
  const shared = game.zones.filter(({ owner }) => !owner);
  const spreads = (/** @type {Zone} */ zone) =>
    zone.label || (zone.laid_out !== "stack" && visit.used.has(zone.name));
  const crowded =
    PHONE.matches &&
    (breadth(shared) > NARROW_MIDDLE ||
      game.zones.some(
        (zone) => zone.owner && zone.owner !== visit.seat && spreads(zone) && !isClosedHand(zone),
      ));
  const beside = crowded || others.length < 3 ? 0 : Math.min(Math.round(others.length / 4), MOST_AT_A_SIDE);
  const across = others.length - 2 * beside;
  const seats = others.map((seat) => place(taps, game, seat));
  const turning = game.direction && others.length > 1;
  return h(
    "section.felt.baize",
    {
      "aria-label": "The table",
      tabindex: 0,
      class: [(others.length > FEW || crowded) && "full", !others.length && "solitary"],
    },
    h(".side.left", {}, seats.slice(0, beside)),
    h(
      ".far",
      { vars: { abreast: Math.ceil(across / Math.ceil(across / FEW)) || 1 } },
      seats.slice(beside, seats.length - beside),
    ),
    h(".side.right", {}, seats.slice(seats.length - beside)),
    h(
      ".middle",
      {},
      h(
        ".shared",
        { vars: { breadth: Math.max(breadth(shared), shared.some(spreads) ? ROOM_FOR_A_ROW : 2) } },
        families(taps, shared),
      ),
      h(
        ".labels",
        {},
        turning &&
          h(
            "span.label.direction",
            { class: game.direction, key: "" },
            icon("turning"),
            worded(game.direction ?? ""),
          ),
        labels(
          visit,
          game.shown.filter(({ owner }) => !owner),
        ),
      ),
    ),
    h(".near", {}, at >= 0 && place(taps, game, game.seats[at])),
  );
}

/**
 * Shrinks the cards until the whole table shows. Past a point, empty places go, and then it scrolls.
 * @param {HTMLElement} screen
 */
export function fit(screen) {
  const top = /** @type {HTMLElement} */ (screen.querySelector(".felt"));
  top.dataset.tight = "false";
  for (const size of FITS) {
    top.style.setProperty("--fit", String(size));
    if (top.scrollHeight <= top.clientHeight) return;
  }
  top.dataset.tight = "true";
  // Once for each chance to tap, so that the player can still scroll away.
  const wanted = top.querySelector(".near :is(.open, .target)");
  if (wanted && top.dataset.wanted !== "true") top.scrollTo(0, top.scrollHeight);
  top.dataset.wanted = String(Boolean(wanted));
}
