// The socket to a table. It comes back by itself after a locked phone, a lost network or a restarted server.

import { recall } from "../memory.js";

/** @import {Message} from "../messages" */

const FIRST_WAIT = 300;
const LONGEST_WAIT = 5000;
// A phone that wakes can hold a dead socket that still looks open, so an answer is asked for.
const PULSE = 20_000;
const PATIENCE = 5000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #wait = FIRST_WAIT;
  #timer = 0;
  #ended = new AbortController();
  live = false;

  /**
   * @param {string} code
   * @param {(message: Message) => void} hear
   * @param {() => void} lost
   */
  constructor(code, hear, lost) {
    this.code = code;
    this.hear = hear;
    this.lost = lost;
    const { signal } = this.#ended;
    const wake = () => !document.hidden && (this.live ? this.#takePulse() : this.#open());
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    this.#open();
  }

  /** @param {{do: string} & Record<string, unknown>} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () =>
      this.send({ do: "enter", code: this.code, token: recall().seats[this.code]?.token ?? "" });
    socket.onclose = () => this.#retry();
    socket.onmessage = (event) => {
      this.live = true;
      this.#wait = FIRST_WAIT;
      this.#later(() => this.#takePulse(), PULSE);
      this.hear(JSON.parse(event.data));
    };
    this.#socket = socket;
  }

  #takePulse() {
    this.send({ do: "pulse" });
    this.#later(() => this.#retry(), PATIENCE);
  }

  #retry() {
    this.#drop();
    this.#later(() => this.#open(), this.#wait);
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
    this.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.live = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  /**
   * @param {() => void} work
   * @param {number} wait
   */
  #later(work, wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, wait);
  }
}
