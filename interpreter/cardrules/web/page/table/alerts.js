// A sound and a buzz, unless they are turned off.

import { recall } from "../memory.js";

/** Notes in hertz, and the buzz in milliseconds. */
const SIGNALS = {
  move: { notes: [220], buzz: [] },
  turn: { notes: [523, 784], buzz: [60] },
  warning: { notes: [880, 880, 880], buzz: [90, 60, 90] },
  refusal: { notes: [196, 147], buzz: [25] },
};
const NOTE = 0.11;
/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make a sound only once it has been touched.
addEventListener("click", () => {
  if (!recall().sound) return;
  audio ??= new AudioContext();
  audio.resume();
});

/** @param {keyof typeof SIGNALS} name */
export function signal(name) {
  if (!audio || !recall().sound) return;
  const { notes, buzz } = SIGNALS[name];
  if (buzz.length) navigator.vibrate?.(buzz);
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * NOTE;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + NOTE * 1.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE * 1.6);
  }
}
