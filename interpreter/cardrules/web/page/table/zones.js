// Zones as they are declared: stacks, rows and fans, alone or in families. And the player's own hand.

import { h } from "../dom.js";
import { card, cardInText } from "../parts/cards.js";
import { counted, worded } from "../parts/controls.js";

import { mark } from "./words.js";

/** @import {Zone} from "../messages" */
/** @import {Taps} from "./taps.js" */

const DEPTH_OF_A_STACK = 3;
// Each card of a hand keeps a strip this wide, in pixels, which is enough to read and to tap.
const STRIP = 27;
const LONGEST_ROW = 21;

/**
 * What motion.js follows.
 * @param {Zone} zone
 */
export const tracked = ({ name, owner, places }) => ({
  "data-zone": `${name} ${owner}`,
  "data-size": places.length,
});

/**
 * @param {Taps["visit"]} visit
 * @param {Zone} zone
 */
export const nameOf = (visit, { owner, name, title, label }) =>
  worded(`${owner ? `${visit.personAt(owner)}’s ` : ""}${label ? name : title}`);

/**
 * @param {Taps} taps
 * @param {Zone} zone
 * @param {number} place
 */
function spoken({ visit }, zone, place) {
  const [typed, claim] = [zone.places[place], zone.claims[place]];
  const name = typed ? visit.faces[typed].spoken : `face-down card ${zone.places.length - place}`;
  return claim ? `${name}, laid as ${visit.faces[claim].spoken}` : name;
}

/**
 * One card in its place. It is a button if a tap on it means anything.
 * @param {Taps} taps
 * @param {Zone} zone
 * @param {number} place
 * @param {{inert?: boolean, key?: string}} [how]
 */
function slot(taps, zone, place, { inert = false, key } = {}) {
  const { faces } = taps.visit;
  const [typed, claim] = [zone.places[place], zone.claims[place]];
  const { state, tap } = taps.onCard(zone, place);
  const label = spoken(taps, zone, place);
  const body = [
    card(faces[typed ?? ""], { "data-face": typed ?? undefined }),
    claim && h("span.claim", { "aria-hidden": true }, cardInText(faces[claim])),
  ];
  const props = {
    key: key ?? `${typed} ${zone.places.length - place}`,
    class: [state, !typed && "face-down"],
  };
  if (inert || !tap) return h("span.slot", { ...props, role: "img", "aria-label": label }, body);
  return h(
    "button.slot",
    {
      ...props,
      type: "button",
      onclick: tap,
      "aria-label": state === "open" ? `${label}, playable` : label,
      "aria-pressed": state === "chosen" || undefined,
      tabindex: state === "shut" && (place > 0 || !zone.owner) ? -1 : undefined,
    },
    body,
  );
}

/**
 * @param {Taps} taps
 * @param {Zone} zone
 */
function pile(taps, zone) {
  const size = zone.places.length;
  const stacked = zone.laid_out === "stack";
  const target = taps.onPile(zone);
  const topIsTapped = size > 0 && taps.onCard(zone, 0).state !== "shut";
  const canLookThrough = stacked && !topIsTapped && zone.places.slice(1).some(Boolean);
  const whole = target ?? (canLookThrough ? () => taps.visit.open({ zone }) : null);
  const places = [...zone.places.keys()].slice(0, stacked ? DEPTH_OF_A_STACK : size).reverse();
  const slots = places.map((place) => {
    const drawn = slot(taps, zone, place, {
      inert: (Boolean(whole) && !topIsTapped) || (stacked && place > 0),
    });
    return stacked && place > 0 ? { ...drawn, props: { ...drawn.props, "aria-hidden": true } } : drawn;
  });
  const cleared = !zone.owner && !target && taps.visit.cleared.get(zone.name);
  if (cleared) return lastHeld(taps, { ...zone, places: cleared });
  const name = `${nameOf(taps.visit, zone)}, ${counted(size, "card")}`;
  return h(
    ".pile",
    { key: zone.name, class: [zone.laid_out, target && "target"], role: "group", "aria-label": name },
    h(
      ".cards",
      { ...tracked(zone), vars: { count: Math.max(places.length, 1) } },
      whole &&
        h("button.whole", {
          type: "button",
          onclick: whole,
          "aria-label": `${target ? "Choose" : "Look through"} ${name}`,
        }),
      size ? slots : h("span.gap", { "aria-hidden": true }, mark(taps.visit, zone.label)),
      stacked && size > 1 && h("span.count", { "aria-hidden": true }, size),
    ),
    h("span.caption", { "aria-hidden": true }, zone.label ? zone.typed : worded(zone.title)),
  );
}

/**
 * @param {Taps} taps
 * @param {Zone} zone As it was before it was cleared.
 */
function lastHeld(taps, zone) {
  const name = `Last ${worded(zone.title).toLowerCase()}`;
  const slots = zone.places.map((_, place) => slot(taps, zone, place, { inert: true })).reverse();
  return h(
    ".pile.row.past",
    { key: zone.name, role: "group", "aria-label": name },
    h(".cards", { ...tracked({ ...zone, places: [] }), vars: { count: slots.length } }, slots),
    h("span.caption", { "aria-hidden": true }, name),
  );
}

/**
 * Zones in their order, with the piles of a family side by side.
 * @param {Taps} taps
 * @param {Zone[]} zones
 */
export function families(taps, zones) {
  // An empty place is kept in the middle once it has been used, so that the others stay put.
  const isKept = (/** @type {Zone} */ zone) => zone.label || (!zone.owner && taps.visit.used.has(zone.name));
  const drawn = zones.filter((zone) => zone.places.length || isKept(zone) || taps.onPile(zone));
  return [...new Set(drawn.map(({ title }) => title))].map((title) => {
    const piles = drawn.filter((zone) => zone.title === title);
    const [{ label, per_row }] = piles;
    if (!label) return pile(taps, piles[0]);
    const props = { key: title, class: per_row > 0 && "grid", vars: { columns: per_row } };
    return h(
      ".family",
      props,
      piles.map((zone) => pile(taps, zone)),
    );
  });
}

/**
 * How many cards must fit side by side.
 * @param {Zone[]} zones
 */
export const breadth = (zones) =>
  Math.max(
    0,
    ...zones.map(({ title, per_row }) => per_row || zones.filter((zone) => zone.title === title).length),
  );

/**
 * @param {Taps} taps
 * @param {Zone} zone
 */
export function hand(taps, zone) {
  const size = zone.places.length;
  const rows = Math.ceil(size / Math.min(Math.floor((innerWidth - 56) / STRIP), LONGEST_ROW));
  const hasGrid = taps.visit.game?.zones.some(({ owner, per_row }) => owner === zone.owner && per_row > 0);
  const across = Math.ceil(size / rows);
  const slots = zone.places.map((typed, place) => {
    const copy = zone.places.slice(0, place).filter((each) => each === typed).length;
    return slot(taps, zone, place, { key: `${typed} ${copy}` });
  });
  return h(
    ".hand",
    {
      ...tracked(zone),
      key: "hand",
      class: [taps.wantsCard && "choosing", rows > 2 && "large", hasGrid && "slight"],
      role: "toolbar",
      "aria-label": `Your hand, ${counted(size, "card")}`,
      onkeydown: moveWithArrows,
    },
    Array.from({ length: rows }, (_, row) => h(".strip", {}, slots.slice(row * across, (row + 1) * across))),
  );
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function moveWithArrows(event) {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const at = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: at - 1, ArrowRight: (at + 1) % cards.length, Home: 0, End: -1 };
  if (!(event.key in places)) return;
  event.preventDefault();
  cards.at(places[event.key])?.focus();
}

/**
 * Every card of a zone, top first.
 * @param {Taps} taps
 * @param {Zone} zone
 */
export const laidOpen = (taps, zone) =>
  h(
    ".laid-open",
    {},
    zone.places.map((_, place) => slot(taps, zone, place, { inert: true })),
  );
