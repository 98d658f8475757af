// What this browser remembers between visits. A seat's token is what brings its player back with no code.

/**
 * @typedef {object} Memory
 * @property {string} name
 * @property {boolean} sound
 * @property {Record<string, {token: string, title: string}>} seats By the table's code.
 * @property {{game: string, kind: "sentence" | "yaml", sentence: string, yaml: string}} workshop
 */

const KEY = "cardrules";
/** @type {Memory} */
let kept = {
  name: "",
  sound: true,
  seats: {},
  workshop: { game: "", kind: "sentence", sentence: "", yaml: "" },
};

/** Read afresh each time, as another tab may have written. */
export function recall() {
  try {
    kept = { ...kept, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    // A browser that refuses storage remembers only until the page is left.
  }
  return kept;
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  kept = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // As in `recall`.
  }
}

/**
 * @param {string} code
 * @param {Memory["seats"][string] | null} seat
 */
export function rememberSeat(code, seat) {
  const { [code]: _, ...others } = recall().seats;
  remember({ seats: seat ? { ...others, [code]: seat } : others });
}
