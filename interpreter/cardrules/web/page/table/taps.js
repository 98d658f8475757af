// What a tap on the table means, from the server's list of what may come next.

/** @import {Item, Zone} from "../messages" */
/** @import {Visit} from "./visit.js" */
/** @typedef {{chosen: string[], item: Item, useful: boolean}} Way The items that a tap would choose. */

/** @param {Zone} zone */
export const isHand = (zone) => zone.name === "hand";

export class Taps {
  /** @type {Way[]} */
  #ways = [];

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    const { draft, first, openings = {} } = visit.game ?? {};
    this.chosen = draft?.chosen ?? [];
    for (const item of (draft?.next ?? first)?.items ?? []) {
      if (item.kind !== "move") this.#ways.push({ chosen: [...this.chosen, item.text], item, useful: true });
      for (const each of (!draft && item.kind === "move" && openings[item.text]?.items) || []) {
        this.#ways.push({ chosen: [item.text, each.text], item: each, useful: item.useful && each.useful });
      }
    }
  }

  /** Whether there is a card to choose, so that the others should stand back. */
  get wantsCard() {
    return this.#ways.some(
      ({ item, useful, chosen }) => item.kind === "card" && useful && !this.#isCall(chosen),
    );
  }

  /**
   * Where a card is tapped: in the player's own hand if it is there, or else wherever it shows.
   * @param {string} typed
   */
  homeOf(typed) {
    const showing = (/** @type {Zone} */ zone) =>
      zone.laid_out === "stack" ? zone.places.slice(0, 1) : zone.places;
    const homes = this.visit.game?.zones.filter((zone) => showing(zone).includes(typed)) ?? [];
    const own = homes.filter(({ owner }) => owner === this.visit.seat);
    return own.find(isHand) ?? own[0] ?? homes[0];
  }

  /**
   * @param {Zone} zone
   * @param {number} place
   * @returns {{state: "chosen" | "open" | "shut", tap: (() => void) | null}}
   */
  onCard(zone, place) {
    const typed = zone.places[place];
    const here = typed !== null && this.homeOf(typed) === zone;
    const copy = zone.places.slice(0, place).filter((each) => each === typed).length;
    const picks = here ? this.chosen.flatMap((text, at) => (text === typed ? [at] : [])) : [];
    if (copy < picks.length) return { state: "chosen", tap: () => this.#takeBack(picks[copy]) };
    const ways = this.#ways.filter(({ item }) =>
      item.kind === "position"
        ? !isHand(zone) && isIn(item, zone) && item.place === place
        : here && item.kind === "card" && item.text === typed,
    );
    if (ways.length)
      return { state: ways.some((way) => way.useful) ? "open" : "shut", tap: () => this.#follow(ways) };
    // The cards of a shared family of piles are there to be moved, as a player's own are.
    const mine = zone.owner ? zone.owner === this.visit.seat : Boolean(zone.label && this.visit.seat);
    const own = here && mine && this.visit.room?.stage === "playing";
    const line = [...this.chosen, typed].join(" ");
    return { state: "shut", tap: own ? () => this.visit.act({ do: "why", line }) : null };
  }

  /**
   * @param {Zone} zone
   * @returns {(() => void) | null}
   */
  onPile(zone) {
    const ways = this.#ways.filter(({ item, useful }) => useful && item.kind === "zone" && isIn(item, zone));
    return ways.length ? () => this.#follow(ways) : null;
  }

  /** @param {Way[]} ways */
  #follow(ways) {
    const useful = ways.filter((way) => way.useful);
    // A call has a button of its own.
    const plain = useful.filter(({ chosen }) => !this.#isCall(chosen));
    const best = [plain, useful, ways].find((some) => some.length) ?? [];
    if (best.length > 1) return this.visit.offer(best.map(({ chosen }) => chosen));
    const [{ chosen, item }] = best;
    const addsToSet = item.kind === "card" && this.chosen.some((text) => text in this.visit.faces);
    return this.visit.pick(chosen, addsToSet || !useful.length ? "not yet" : "if only");
  }

  /** @param {number} at */
  #takeBack(at) {
    const left = this.chosen.slice(0, at);
    const onlyTheMove = left.length === 1 && left[0] in (this.visit.game?.openings ?? {});
    this.visit.pick(onlyTheMove ? [] : left, "not yet");
  }

  /** @param {string[]} chosen */
  #isCall(chosen) {
    return this.visit.isCall(chosen[0]);
  }
}

/**
 * @param {Item} item
 * @param {Zone} zone
 */
export const isIn = (item, zone) => item.pile === zone.typed && item.owner === zone.owner;
