// All that this browser knows of one table, and what it can ask of it.

import { recall, remember, rememberSeat } from "../memory.js";
import { SentenceBuilder } from "../parts/sentence.js";
import { announce, redraw } from "../screen.js";
import { signal } from "./alerts.js";
import { Connection } from "./connection.js";
import { withMotion } from "./motion.js";

/** @import {Chapter, Entry, Faces, Game, Message, Room, Rules, Titled, Zone} from "../messages" */
/** @typedef {"rules" | "people" | "talk" | "moves" | "new rule" | {zone: Zone} | null} Sheet */

const ENTRIES_KEPT = 400;
const REFUSAL_SHOWN = 9000;
const RECKONING_SHOWN = 10_000;

export class Visit {
  /** @type {Room | null} */ room = null;
  /** @type {Game | null} */ game = null;
  /** @type {Rules | null} */ rules = null;
  /** @type {{chapters: Chapter[], offered: Titled[]} | null} */ rulebook = null;
  /** @type {Faces} */ faces = {};
  /** @type {(Entry & {number: number})[]} */ entries = [];
  /** @type {Visit["entries"]} How the last round ended, for a while after the next is dealt. */ reckoning =
    [];
  /** @type {Sheet} */ sheet = null;
  /** @type {{text: string, words: string[]}} */ completions = { text: "", words: [] };
  /** @type {Set<string>} The zones that have held a card. */ used = new Set();
  /** @type {Map<string, string[]>} What each empty row in the middle last held. */ cleared = new Map();
  /** @type {string[][]} */ rivals = [];
  invitation = { link: "", ssh: "" };
  refusal = "";
  goodbye = "";
  unread = 0;
  builder = new SentenceBuilder("", (text) => this.send({ do: "sentence", text }));
  #connection;
  #heardAt = 0;
  #entered = 0;
  #refusalTimer = 0;
  #reckoningTimer = 0;
  #moving = false;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.#connection = new Connection(code, (message) => this.#hear(message), redraw);
  }

  get live() {
    return this.#connection.live;
  }

  get member() {
    return this.room?.members.find(({ name }) => name === this.room?.you);
  }

  /** The name under which this browser plays. A watcher has none. */
  get seat() {
    return this.member?.seat ?? null;
  }

  /** The calls that are worth making now, and every reaction that a pause invites. */
  get calls() {
    const items = this.game?.first.items ?? [];
    return items
      .filter(
        ({ kind, useful, text }) =>
          kind === "move" && this.isCall(text) && (useful || this.whoMakes(text) === "reaction"),
      )
      .map(({ text }) => text);
  }

  /** The bot’s seat to offer a watcher: their own, if they had one before. */
  get freeSeat() {
    const { free_seats = [], you } = this.room ?? {};
    return free_seats.find((seat) => seat === you) ?? free_seats.at(0);
  }

  /**
   * Whoever has a seat now. A move still names it as it was at the deal.
   * @param {string} seat
   */
  personAt(seat) {
    return this.room?.members.find((each) => each.seat === seat)?.name ?? seat;
  }

  /** @param {string | null} seat */
  secondsLeft(seat) {
    const seconds = this.game?.seats.find(({ name }) => name === seat)?.seconds ?? null;
    return seconds === null
      ? null
      : Math.max(Math.ceil(seconds - (performance.now() - this.#heardAt) / 1000), 0);
  }

  /** @param {Parameters<Connection["send"]>[0]} request */
  send(request) {
    this.#connection.send(request);
  }

  /**
   * Something that may be refused. A second tap before the answer would act on a table that has changed.
   * @param {Parameters<Connection["send"]>[0]} request
   */
  act(request) {
    if (this.#moving) return;
    this.#moving = true;
    this.refusal = "";
    this.rivals = [];
    this.send(request);
  }

  /**
   * Builds a move. It is made at once `if whole`, or `if only`: when nothing more could be added.
   * @param {string[]} chosen
   * @param {"not yet" | "if only" | "if whole"} make
   */
  pick(chosen, make) {
    this.act({ do: "pick", chosen, make });
  }

  /**
   * Asks which was meant, of several moves that begin with one card.
   * @param {string[][]} ways
   */
  offer(ways) {
    this.rivals = ways;
    redraw();
  }

  /**
   * Whether a move is one that players race to make, in a game where others take turns.
   * @param {string} name
   */
  isCall(name) {
    const move = this.rules?.moves.find((each) => each.name === name);
    return Boolean(move && move.who !== "on turn" && (this.game?.turn || !move.usage.includes(" ")));
  }

  /** @param {string} name */
  whoMakes(name) {
    return this.rules?.moves.find((move) => move.name === name)?.who;
  }

  /** Only then does the server say which motions may be made. */
  get #listsMoves() {
    return this.sheet === "moves" || this.sheet === "new rule";
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    const listed = this.#listsMoves;
    this.sheet = sheet;
    this.refusal = "";
    if (listed !== this.#listsMoves) this.send({ do: "list", shown: !listed });
    if (sheet === "talk") this.unread = 0;
    if (sheet === "new rule") this.builder.write(this.builder.text);
    if (sheet === "rules" || sheet === "new rule") this.send({ do: "rulebook" });
    redraw();
  }

  close() {
    clearTimeout(this.#refusalTimer);
    this.#connection.close();
  }

  /** @param {Message} message */
  #hear(message) {
    this.#moving = false;
    if (message.type === "state") return withMotion(() => this.#takeState(message));
    if (message.type === "welcome") this.invitation = message;
    if (message.type === "welcome" && this.#listsMoves) this.send({ do: "list", shown: true });
    if (message.type === "token")
      rememberSeat(this.code, { token: message.token, title: this.rules?.title ?? "" });
    if (message.type === "rules") this.rules = message.rules;
    if (message.type === "rulebook") this.rulebook = message;
    if (message.type === "completions") this.completions = message;
    if (message.type === "sentence") this.builder.hear(message.sentence);
    if (message.type === "refusal") this.#refuse(message.reason);
    if (message.type === "goodbye") {
      this.goodbye = message.reason;
      if (message.forget) rememberSeat(this.code, null);
      this.close();
    }
    return redraw();
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.refusal = reason;
    signal("refusal");
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => {
      if (!this.sheet && this.room?.stage === "playing") this.refusal = "";
      redraw();
    }, REFUSAL_SHOWN);
  }

  /** @param {Message & {type: "state"}} state */
  #takeState({ room, game, faces, entries, afresh, accepted }) {
    if (accepted && this.sheet === "new rule") {
      this.builder.text = "";
      this.open(null);
    }
    const called =
      Boolean(game?.needed) && !(this.game?.needed && this.game.question?.text === game?.question?.text);
    if (room.you && room.you !== this.room?.you && room.you !== recall().name) remember({ name: room.you });
    if (room.games !== this.room?.games || (called && this.sheet === "moves")) this.sheet = null;
    const couldCall = this.calls;
    if (afresh || room.games !== this.room?.games || game?.round !== this.game?.round) this.cleared.clear();
    else this.#noteCleared(game?.zones ?? [], entries);
    Object.assign(this, { room, game });
    this.rivals = this.rivals.filter(([move, item]) =>
      game?.openings[move]?.items.some(({ text }) => text === item),
    );
    Object.assign(this.faces, faces);
    this.#heardAt = performance.now();
    const numbered = entries.map((entry) => ({ ...entry, number: this.#entered++ }));
    this.entries = [...(afresh ? [] : this.entries), ...numbered].slice(-ENTRIES_KEPT);
    for (const zone of game?.zones ?? []) if (zone.places.length) this.used.add(zone.name);
    if (accepted || afresh) this.reckoning = [];
    if (!afresh) this.#noteReckoning(numbered);
    if (!afresh) this.#tell(entries);
    for (const call of this.calls) if (!couldCall.includes(call)) announce(`You may: ${call}.`);
    if (called) {
      announce(game?.question?.text ?? "Your turn.");
      signal("turn");
    }
    document.title = `${game?.needed ? "Your turn · " : ""}${this.rules?.title}`;
    redraw();
  }

  /**
   * A trick is taken by the same move that ends it, so its last card would never be seen on the table.
   * @param {Zone[]} zones
   * @param {Entry[]} entries
   */
  #noteCleared(zones, entries) {
    const laid = entries
      .flatMap(({ kind, parts }) => (kind === "move" ? parts : []))
      .flatMap((part) => (typeof part === "string" ? [] : [part.card]));
    for (const { name, owner, label, laid_out, places } of zones) {
      if (owner || label || laid_out !== "row") continue;
      const held = this.game?.zones
        .find((zone) => zone.name === name)
        ?.places.filter((card) => card !== null);
      if (places.length) this.cleared.delete(name);
      else if (held?.length)
        this.cleared.set(name, [...laid.filter((card) => !held.includes(card)), ...held]);
    }
  }

  /** @param {Visit["entries"]} entries */
  #noteReckoning(entries) {
    const dealt = entries.findIndex(({ kind }) => kind === "round");
    const said = entries.slice(0, Math.max(dealt, 0)).filter(({ kind }) => kind === "say");
    if (!said.length) return;
    this.reckoning = said;
    clearTimeout(this.#reckoningTimer);
    this.#reckoningTimer = setTimeout(() => {
      this.reckoning = [];
      redraw();
    }, RECKONING_SHOWN);
  }

  /** @param {Entry[]} entries */
  #tell(entries) {
    for (const { kind, who, parts } of entries) {
      const words = parts.map((part) => (typeof part === "string" ? part : this.faces[part.card].spoken));
      announce(`${who ? `${who}: ` : ""}${words.join("")}`);
      if (kind === "talk" && this.sheet !== "talk" && who !== this.room?.you) this.unread += 1;
      if (kind === "warning" || kind === "move") signal(kind);
    }
  }
}
