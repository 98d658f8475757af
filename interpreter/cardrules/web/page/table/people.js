// The evening: the door, the invitation, who is here, and the end of a game.

import { h } from "../dom.js";
import { recall } from "../memory.js";
import { button, capital, counted, field, lineForm, listed, problem, stepper } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { avatar } from "./felt.js";

/** @import {Game, Room} from "../messages" */
/** @import {Visit} from "./visit.js" */

/** @param {Room} room */
const seated = (room) => room.members.filter(({ seat }) => seat);

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function door(visit, room) {
  const names = room.members.map(({ name }) => name);
  const hasSeat = room.stage === "lobby" && seated(room).length < room.room_for;
  const late = room.free_seats.length
    ? "You can watch, and take a bot’s seat."
    : "The seats are taken, but you can watch.";
  if (room.locked)
    return h(
      "section.panel",
      {},
      problem(`This table is closed to newcomers. Ask ${room.opener} to open it.`),
    );
  const after = (/** @type {HTMLInputElement} */ input, /** @type {boolean} */ fresh) => {
    if (fresh) input.value = recall().name;
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, "What is your name?"),
    h(
      "p.soft",
      {},
      names.length ? `Here already: ${listed(names)}.` : "You are the first here.",
      !hasSeat && ` ${late}`,
    ),
    lineForm({
      label: "Your name",
      action: hasSeat ? "Sit down" : "Come in",
      stays: true,
      send: (name) => visit.act({ do: "join", name }),
      input: { maxlength: 16, required: true, autocomplete: "nickname", after },
    }),
    problem(visit.refusal),
  );
}

/**
 * @param {Visit} visit
 * @param {string} look
 */
export function takeSeat(visit, look) {
  const seat = visit.freeSeat;
  const label = seat === visit.room?.you ? "Take your seat again" : `Take ${seat}’s seat`;
  return seat && button(label, () => visit.act({ do: "sit", seat }), { class: look });
}

/** @param {Visit} visit */
export function invitation(visit) {
  const { code, room } = visit;
  const { link, ssh } = visit.invitation;
  if (room?.locked)
    return h(
      ".choices",
      { key: "locked" },
      h("p.soft", {}, "This table is closed to newcomers."),
      room.opener === room.you && button("Open it again", () => visit.act({ do: "lock", locked: false })),
    );
  const copy = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) =>
    navigator.clipboard.writeText(link).then(() => (currentTarget.textContent = "Copied"));
  return h(
    ".invitation",
    { key: "invitation" },
    h("img", { src: `qr/${code}.svg`, alt: "The table’s link as a QR code", width: 132, height: 132 }),
    h(
      "div",
      {},
      h("small", {}, "The table’s code"),
      h("p.code", {}, code.toUpperCase()),
      // A browser offers these only to a page that came over TLS or from its own machine.
      "share" in navigator
        ? button("Share link", () => navigator.share({ url: link }).catch(() => {}))
        : isSecureContext && button("Copy link", () => {}, { onclick: copy }),
    ),
    h("p.address", {}, link),
    ssh && h("p.address", {}, ssh),
  );
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function members(visit, room) {
  const rows = room.members.map(({ name, seat, here }) => {
    const wins = Object.hasOwn(room.tally, name) ? room.tally[name] : 0;
    const notes = [
      name === room.you && "you",
      name === room.opener && "opened the table",
      !seat && "watching",
      !here && "offline",
      wins > 0 && counted(wins, "win"),
    ];
    const remove = () => confirm(`Remove ${name} from the table?`) && visit.act({ do: "remove", name });
    return h(
      "li",
      { key: name },
      avatar(name, false),
      h("span", {}, h("b", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
      room.opener === room.you &&
        name !== room.you &&
        button("Remove", remove, { class: "quiet small", "aria-label": `Remove ${name}` }),
    );
  });
  return h("ul.members", { key: "members" }, rows);
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function lobbyBots(visit, room) {
  if (room.opener !== room.you) return room.bots > 0 && h("p.soft", {}, `And ${counted(room.bots, "bot")}.`);
  const most = room.bots + room.room_for - seated(room).length;
  const change = (/** @type {number} */ bots) => visit.act({ do: "bots", bots });
  return field("Bots", "More fill any seats that the game needs.", stepper("bot", room.bots, most, change));
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function lobbyButtons(visit, room) {
  if (visit.seat)
    return button("Start the game", () => visit.act({ do: "start" }), { class: "large primary" });
  const free = seated(room).length < room.room_for;
  return free
    ? button("Take a seat", () => visit.act({ do: "sit", seat: "" }), { class: "large primary" })
    : h("p.soft", {}, "You are watching.");
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Game} game
 */
export function result(visit, room, { winners, ending, seats }) {
  const names = seats.filter(({ name }) => winners.includes(name)).map(({ name, person }) => person ?? name);
  const won = visit.seat && winners.includes(visit.seat) && names.length === 1;
  const title = won
    ? "You win"
    : names.length
      ? `${listed(names)} ${names.length > 1 ? "win" : "wins"}`
      : "The game is over";
  const awaited = seated(room)
    .filter(({ again, here }) => here && !again)
    .map(({ name }) => name);
  const tally = Object.entries(room.tally).sort((one, other) => other[1] - one[1]);
  return h(
    "section.dock.result",
    { key: "result", "aria-label": "The result" },
    h("h2", { tabindex: -1, "data-start": "" }, names.length > 0 && icon("crown"), title),
    ending && h("p.soft", {}, capital(ending)),
    tally.length > 0 &&
      h(
        ".tally",
        {},
        h("small", {}, `Wins after ${counted(room.games, "game")}`),
        tally.map(([name, wins]) => h("span", {}, `${name} `, h("b", {}, wins))),
      ),
    problem(visit.refusal),
    h(
      ".choices",
      {},
      !visit.seat &&
        (takeSeat(visit, "large") ||
          button("Join the next game", () => visit.act({ do: "sit", seat: "" }), { class: "large" })),
      visit.seat &&
        !visit.member?.again &&
        button("Rematch", () => visit.act({ do: "rematch" }), { class: "large primary" }),
      visit.member?.again &&
        button(`Start without waiting for ${listed(awaited)}`, () => visit.act({ do: "start" })),
    ),
  );
}
