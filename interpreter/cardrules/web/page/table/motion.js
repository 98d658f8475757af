// Cards slide from where they were. That is worked out from the page alone: which zones shrank, and which grew.

const TIMING = { duration: 280, easing: "cubic-bezier(.2, .7, .3, 1)" };
const MOST_MOVING = 14;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{element: HTMLElement, box: DOMRect}} Spot */

/** @param {HTMLElement} element */
const spot = (element) => ({ element, box: element.getBoundingClientRect() });

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

const survey = () =>
  new Map(
    all(document, "[data-zone]").map((zone) => [
      zone.dataset.zone,
      { ...spot(zone), size: Number(zone.dataset.size), cards: all(zone, ".card").map(spot) },
    ]),
  );

/** @param {() => void} change */
export function withMotion(change) {
  const before = still.matches || document.hidden ? null : survey();
  change();
  if (!before?.size) return;
  const after = survey();
  const shrunk = [...before]
    .filter(([name, { size }]) => size > (after.get(name)?.size ?? 0))
    .map(([, zone]) => zone);
  const gone = shrunk.flatMap(({ cards }) => cards).filter(({ element }) => !element.isConnected);
  const arrivals = [...after].flatMap(([name, { size, cards }]) => {
    const was = before.get(name);
    if (size <= (was?.size ?? 0)) return [];
    const fresh = cards.filter(({ element }) => !was?.cards.some((each) => each.element === element));
    return (fresh.length ? fresh : cards).slice((was?.size ?? 0) - size);
  });
  for (const arrival of arrivals.slice(-MOST_MOVING)) {
    const { face } = arrival.element.dataset;
    const same = face ? gone.find(({ element }) => element.dataset.face === face) : undefined;
    const from = same ?? shrunk[0]?.cards.at(-1) ?? shrunk[0];
    if (from) slide(arrival, from.box);
  }
}

/**
 * @param {Spot} arrival
 * @param {DOMRect} from
 */
function slide({ element, box }, from) {
  const across = from.x + from.width / 2 - box.x - box.width / 2;
  const down = from.y + from.height / 2 - box.y - box.height / 2;
  element.animate({ translate: [`${across}px ${down}px`, "0 0"], opacity: [0.4, 1] }, TIMING);
}
