// The first screen: join a table, come back to one, or pick a game.

import { h } from "../dom.js";
import { recall } from "../memory.js";
import { heading, lineForm, problem, prose } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { redraw } from "../screen.js";
import { ask, reasonOf } from "../server.js";

/** @import {Catalogue} from "../messages" */

const INKS = ["red", "blue", "green", "magenta", "cyan", "yellow"];
const SEATS_SHOWN = 4;

/** @returns {import("../screen.js").Screen} */
export function home() {
  /** @type {Catalogue["games"]} */
  let games = [];
  let trouble = "";
  ask("games")
    .then((/** @type {Catalogue} */ catalogue) => (games = catalogue.games))
    .catch((error) => (trouble = reasonOf(error)))
    .finally(redraw);

  const view = () =>
    h(
      ".home",
      {},
      h(
        "header.welcome.baize",
        {},
        h("img", { src: "icon.svg", alt: "", width: 64, height: 64 }),
        heading("cardrules"),
        h("p", {}, "Card games with your own house rules. Pick one, or join your friends."),
        lineForm({
          label: "A table’s code",
          action: "Join",
          send: (code) => location.assign(`#table/${tidied(code)}`),
          input: { autocapitalize: "characters", spellcheck: "false", maxlength: 24 },
        }),
      ),
      h("main.page.wide", {}, problem(trouble), yourSeats(), families(games), workshopLink()),
    );
  return { view };
}

/**
 * No code has a one or an L, so either is a misread I.
 * @param {string} code
 */
const tidied = (code) =>
  code
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .replace(/[1l]/g, "i");

function yourSeats() {
  const seats = Object.entries(recall().seats).reverse().slice(0, SEATS_SHOWN);
  const links = seats.map(([code, { title }]) =>
    h("a.button", { href: `#table/${code}` }, title, h("code", {}, code.toUpperCase())),
  );
  return links.length > 0 && h("section", {}, h("h2", {}, "Back to your seat"), h(".choices", {}, links));
}

/** @param {Catalogue["games"]} games */
const families = (games) =>
  [...new Set(games.map(({ family }) => family))].map((name, place) =>
    h(
      "section",
      { key: name, class: `ink-${INKS[place % INKS.length]}` },
      h("h2", {}, name),
      h(".tiles", {}, games.filter(({ family }) => family === name).map(tile)),
    ),
  );

/** @param {Catalogue["games"][number]} game */
const tile = ({ name, title, text }) =>
  h(
    "a.tile",
    { href: `#game/${name}` },
    h("span.initial", { "aria-hidden": true }, h("span", {}, name[0].toUpperCase())),
    h("span", {}, h("b", {}, title), h("small", {}, prose(text))),
  );

const workshopLink = () =>
  h(
    "section.ink-yellow",
    { key: "workshop" },
    h("h2", {}, "Your own"),
    h(
      ".tiles",
      {},
      h(
        "a.tile",
        { href: "#workshop" },
        h("span.initial", { "aria-hidden": true }, h("span", {}, icon("pen"))),
        h(
          "span",
          {},
          h("b", {}, "Workshop"),
          h("small", {}, "Write a rule, see what it does, and ask if it is fair."),
        ),
      ),
    ),
  );
