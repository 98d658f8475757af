// The screen of one table: its door, its lobby and its games.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { button, heading, homeLink, iconButton, problem } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { dock } from "./dock.js";
import { feed, latest, moveLine } from "./feed.js";
import { felt, fit } from "./felt.js";
import { door, invitation, lobbyBots, lobbyButtons, members, result } from "./people.js";
import { openSheet, rulesInShort } from "./sheets.js";
import { Taps } from "./taps.js";
import { Visit } from "./visit.js";

/** @import {Game, Room, Rules} from "../messages" */

const ROOM_FOR_THE_LOG = matchMedia("(min-width: 1000px)");

/**
 * @param {string} code
 * @returns {import("../screen.js").Screen}
 */
export function table(code) {
  const visit = new Visit(code);
  const countdown = setInterval(
    () => visit.game?.seats.some(({ seconds }) => seconds !== null) && redraw(),
    1000,
  );
  addEventListener("resize", redraw);
  const close = () => {
    clearInterval(countdown);
    removeEventListener("resize", redraw);
    visit.close();
  };
  return { view: () => view(visit), close };
}

/** @param {Visit} visit */
function view(visit) {
  const { room, game, rules, goodbye } = visit;
  if (goodbye || !room || !rules) {
    const again = button("Try again", () => location.reload());
    const body = goodbye
      ? [problem(goodbye), h(".choices", {}, h("a.button.primary", { href: "#" }, "All games"), again)]
      : [h("p.soft", {}, "Finding the table…")];
    return h(
      "main",
      { key: "outside" },
      banner(visit, `Table ${visit.code.toUpperCase()}`, ""),
      h(".page", {}, body),
    );
  }
  if (!room.you) {
    const about = h("section.panel", {}, h("h2", {}, "How to play"), rulesInShort(rules));
    return h(
      "main",
      { key: "door" },
      banner(visit, rules.title, room.members.length ? "You are invited to a game." : "The table is ready."),
      h(".page", {}, door(visit, room), about),
    );
  }
  return game ? playing(visit, room, game, rules) : lobby(visit, room, rules);
}

/** @param {Visit} visit */
const lost = (visit) =>
  visit.room &&
  !visit.live &&
  !visit.goodbye &&
  h("p.lost", { key: "lost", role: "alert" }, "The connection is lost. Coming back to your seat…");

/**
 * @param {Visit} visit
 * @param {string} title
 * @param {string} text
 */
const banner = (visit, title, text) =>
  h(".banner.baize", {}, homeLink(), h("div", {}, heading(title), text && h("p", {}, text)), lost(visit));

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Rules} rules
 */
const lobby = (visit, room, rules) =>
  h(
    "main.set-up",
    { key: "lobby" },
    banner(visit, rules.title, "Start when everyone is here."),
    h(
      ".page.wide.lobby",
      {},
      h("section.panel", {}, h("h2", {}, "Invite your friends"), invitation(visit)),
      h("section.panel", {}, h("h2", {}, "At the table"), members(visit, room), lobbyBots(visit, room)),
      h("section.panel", {}, h("h2", {}, "Chat"), feed(visit)),
      h("section.panel", {}, h("h2", {}, "How to play"), rulesInShort(rules)),
    ),
    h(
      ".starters",
      {},
      problem(visit.refusal),
      h(
        ".choices",
        {},
        lobbyButtons(visit, room),
        button("Leave", () => visit.act({ do: "leave" }), { class: "quiet" }),
      ),
    ),
  );

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Game} game
 * @param {Rules} rules
 */
function playing(visit, room, game, rules) {
  const taps = new Taps(visit);
  const wide = ROOM_FOR_THE_LOG.matches;
  const { sound } = recall();
  const toggleSound = () => {
    remember({ sound: !sound });
    redraw();
  };
  return h(
    ".table",
    { key: "table", after: fit },
    h(
      "header.top",
      {},
      homeLink(),
      h("div", {}, h("h1", {}, rules.title), game.round && h("small", {}, `Round ${game.round}`)),
      iconButton(sound ? "sound" : "silent", "Sound and buzz", toggleSound, { "aria-pressed": sound }),
      iconButton("rules", "The rules in force", () => visit.open("rules")),
      iconButton("people", "At the table", () => visit.open("people")),
      !wide &&
        iconButton("talk", "Log and chat", () => visit.open("talk"), {
          "data-unread": visit.unread || undefined,
        }),
      lost(visit),
    ),
    h(
      "main",
      {},
      felt(taps, game),
      !wide && latest(visit),
      room.stage === "over" ? result(visit, room, game) : dock(taps, game),
    ),
    wide && h("aside", { "aria-label": "Log and chat" }, feed(visit), visit.seat && moveLine(visit)),
    openSheet(taps),
  );
}
