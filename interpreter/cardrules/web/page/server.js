// Requests that need no table.

/**
 * Throws an Error whose message is fit to show.
 * @param {string} what
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(what, body = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${what}`, request).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * For work that follows typing: it waits for a lull, runs once at a time, and runs again if it was outdated.
 * @param {() => Promise<void> | void} work
 * @param {number} lull In milliseconds.
 */
export function afterLull(work, lull) {
  let timer = 0;
  let last = Promise.resolve();
  let waiting = false;
  const queue = () => {
    if (waiting) return;
    waiting = true;
    last = last.then(() => {
      waiting = false;
      return work();
    });
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(queue, lull);
  };
}
