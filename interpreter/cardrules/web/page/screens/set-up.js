// Opening a table: how to play, house rules, options and bots.

import { h } from "../dom.js";
import { recall, rememberSeat } from "../memory.js";
import { spread } from "../parts/cards.js";
import {
  button,
  counted,
  field,
  heading,
  homeLink,
  howToPlay,
  problem,
  prose,
  select,
  stepper,
  worded,
} from "../parts/controls.js";
import { redraw } from "../screen.js";
import { afterLull, ask, reasonOf } from "../server.js";
import { ownRule } from "./workshop.js";

/** @import {Catalogue, Option, SetUp, Titled} from "../messages" */

/** @type {[string, string][]} */
const PACES = [
  ["800", "Quick"],
  ["2000", "Steady"],
  ["3500", "Slow"],
];
/** @type {[string, string][]} */
const TIME_LIMITS = [
  ["20", "20 seconds"],
  ["60", "1 minute"],
  ["180", "3 minutes"],
  ["0", "No limit"],
];

/**
 * @param {string} game
 * @param {boolean} withOwn Whether to bring what is in the workshop.
 * @returns {import("../screen.js").Screen}
 */
export function setUp(game, withOwn) {
  const own = withOwn ? ownRule() : null;
  const order = { bots: 0, level: "normal", pace: "2000", seconds: "60" };
  /** @type {Set<string>} */
  const ticked = new Set();
  /** @type {Map<Option["name"], {rule: string, value: string}>} */
  const settings = new Map();
  /** @type {SetUp | null} */
  let offer = null;
  /** @type {Catalogue["levels"]} */
  let levels = {};
  let trouble = "";
  let opening = false;

  const rules = () => ({
    game,
    own,
    with: [...ticked],
    set: Object.fromEntries([...settings].map(([name, { value }]) => [name, value])),
  });

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    try {
      await work();
      trouble = "";
    } catch (error) {
      trouble = reasonOf(error);
    }
    redraw();
  }

  const check = () => attempt(async () => (offer = await ask("set-up", rules())));
  const checkSoon = afterLull(check, 150);
  ask("games")
    .then(
      (/** @type {Catalogue} */ catalogue) => (levels = catalogue.levels),
      () => {},
    )
    .then(check);

  /**
   * @param {number} bots
   * @param {boolean} alone
   */
  async function open(bots, alone) {
    opening = true;
    await attempt(async () => {
      redraw();
      const timing = { pace: Number(order.pace), seconds: alone ? 0 : Number(order.seconds) };
      const player = alone ? recall().name || "Guest" : "";
      const { code, token } = await ask("tables", {
        ...rules(),
        ...timing,
        bots,
        level: order.level,
        player,
      });
      if (token) rememberSeat(code, { token, title: offer?.title ?? game });
      location.assign(`#table/${code}`);
    });
    opening = false;
    redraw();
  }

  /** @param {Titled} rule */
  function houseRule({ name, title, text }) {
    const onchange = () => {
      if (!ticked.delete(name)) ticked.add(name);
      for (const [option, { rule }] of settings) if (rule === name) settings.delete(option);
      checkSoon();
      redraw();
    };
    return h(
      "label.tick",
      { key: name },
      h("input", { type: "checkbox", checked: ticked.has(name), onchange }),
      h("span", {}, h("b", {}, title), h("small", {}, prose(text))),
    );
  }

  /** @param {Option} each */
  function option({ name, rule, text, value, choices, number, lowest, highest }) {
    const now = settings.get(name)?.value ?? value;
    /** @param {string} typed */
    const change = (typed) => {
      settings.set(name, { rule, value: typed });
      checkSoon();
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.value);
    const bounds = number ? { type: "number", min: lowest ?? undefined, max: highest ?? undefined } : {};
    const control = choices.length
      ? select(
          choices.map((choice) => [choice, worded(choice)]),
          now,
          change,
        )
      : h("input", { ...bounds, value: now, oninput });
    return field(worded(name.replace(".", ": ")), text, control);
  }

  /** @param {"level" | "pace" | "seconds"} what */
  const choose = (what) => (/** @type {string} */ value) => {
    order[what] = value;
    redraw();
  };

  /** @param {number} most */
  const company = (most) => [
    field(
      "Bots",
      "More fill any seats that the game needs.",
      stepper("bot", order.bots, most, (bots) => {
        order.bots = bots;
        redraw();
      }),
    ),
    field(
      "Their skill",
      levels[order.level] ?? "",
      select(
        Object.keys(levels).map((level) => [level, worded(level)]),
        order.level,
        choose("level"),
      ),
    ),
    field(
      "Their pace",
      "A slower bot is easier to beat to a call.",
      select(PACES, order.pace, choose("pace")),
    ),
    field(
      "Time to move",
      "Among friends. Then a bot stands in.",
      select(TIME_LIMITS, order.seconds, choose("seconds")),
    ),
  ];

  /** @param {SetUp} offer */
  function choices({ how_to_play, sizes, house_rules, options }) {
    const most = Math.max(...sizes);
    return [
      h("section.panel", {}, h("h2", {}, "How to play"), howToPlay(how_to_play)),
      own &&
        h(
          "section.panel",
          {},
          h("h2", {}, "From your workshop"),
          h("p.written", { class: own.kind }, own.text),
        ),
      house_rules.length > 0 &&
        fold("House rules", `${ticked.size} of ${house_rules.length}`, house_rules.map(houseRule)),
      options.length > 0 && fold("Options", `${settings.size} changed`, options.map(option)),
      most > 1 && fold("Bots and time", counted(order.bots, "bot"), company(most - 1)),
    ];
  }

  /** @param {SetUp} offer */
  function starters({ sizes, usual_size }) {
    const size = order.bots ? (sizes.find((each) => each > order.bots) ?? usual_size) : usual_size;
    const alone = size > 1 ? `Play against ${counted(size - 1, "bot")}` : "Play";
    return h(
      ".choices",
      {},
      button(alone, () => open(size - 1, true), { class: "large primary", disabled: opening }),
      Math.max(...sizes) > 1 &&
        button("Invite friends", () => open(order.bots, false), { class: "large", disabled: opening }),
    );
  }

  const view = () =>
    h(
      "main.set-up",
      {},
      h(
        ".banner.baize",
        {},
        homeLink(),
        h("div", {}, heading(offer?.title ?? worded(game)), offer && h("p", {}, players(offer.sizes))),
        spread(offer?.sample ?? []),
      ),
      h(".page", {}, offer ? choices(offer) : !trouble && h("p.soft", {}, "Reading the rules…")),
      h(".starters", {}, problem(trouble), offer && starters(offer)),
    );
  return { view };
}

/** @param {number[]} sizes */
function players(sizes) {
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  if (least === most) return counted(least, "player");
  return `${most - least + 1 === sizes.length ? `${least} to ${most}` : sizes.join(" or ")} players`;
}

/**
 * @param {string} title
 * @param {string} state
 * @param {import("../dom.js").Child[]} body
 */
const fold = (title, state, body) =>
  h("details.panel", { key: title }, h("summary", {}, h("h2", {}, title), h("small", {}, state)), body);
