// What the server sends. web/pictures.py, web/orders.py and web/workshop.py write these.

/** A card as it is drawn. `sign` is a symbol such as a suit's; `colour` names an ink that has no symbol. */
export interface Face {
  spoken: string;
  index: string;
  title: string;
  sign: string;
  ink: string;
  colour: string;
}

export type Faces = Record<string, Face>;

/**
 * `places` are typed cards, top first, with null for each that this seat cannot see. `claims` are what some of them
 * pass for, by place. The piles of a family share a `title`, and each has a `label`.
 */
export interface Zone {
  name: string;
  typed: string;
  title: string;
  label: string;
  owner: string | null;
  laid_out: "stack" | "row" | "fan";
  per_row: number;
  places: (string | null)[];
  claims: Record<number, string>;
}

export interface Item {
  kind: "move" | "card" | "player" | "word" | "number" | "yes/no" | "rule" | "zone" | "position";
  text: string;
  useful: boolean;
  pile: string;
  owner: string | null;
  place: number | null;
}

/** What may follow the items that are chosen so far. */
export interface Next {
  items: Item[];
  done: boolean;
  name: string;
  words: "" | "text" | "new rule";
  numbers: [number, number] | null;
}

/** Text with cards in it. */
export type Parts = (string | { card: string })[];

export interface Shown {
  label: string;
  owner: string | null;
  parts: Parts;
}

export interface Seat {
  name: string;
  person: string | null;
  away: boolean;
  out: boolean;
  score: number | null;
  partners: string[];
  seconds: number | null;
}

export interface Game {
  seats: Seat[];
  zones: Zone[];
  shown: Shown[];
  turn: string | null;
  dealer: string | null;
  direction: string | null;
  round: number | null;
  winners: string[];
  ending: string;
  question: { text: string; kind: "ask" | "vote" | "race"; usual: string } | null;
  waiting_for: string[];
  pause: string | null;
  needed: boolean;
  obvious: string;
  first: Next;
  openings: Record<string, Next>;
  draft: { chosen: string[]; next: Next } | null;
}

export interface Member {
  name: string;
  seat: string | null;
  here: boolean;
  again: boolean;
}

export interface Room {
  stage: "lobby" | "playing" | "over";
  games: number;
  you: string | null;
  opener: string | null;
  locked: boolean;
  members: Member[];
  tally: Record<string, number>;
  bots: number;
  room_for: number;
  free_seats: string[];
  patience: number | null;
}

export interface Move {
  name: string;
  usage: string;
  text: string;
  who: "on turn" | "anyone" | "reaction";

  makes_rule: boolean;
}

export interface Titled {
  name: string;
  title: string;
  text: string;
}

/** The rules in force. They are sent again when they change. */
export interface Rules {
  title: string;
  how_to_play: [term: string, text: string][];
  house_rules: Titled[];
  enacted: { title: string; text: string }[];
  moves: Move[];
  words: Record<string, { sign: string; ink: string }>;
}

/** One line of the log, or of talk.  */
export interface Entry {
  kind: string;
  who: string | null;
  parts: Parts;
}

export interface Sentence {
  text: string;
  reading: string;
  problem: { typed: string; message: string; start: number; end: number; nearest: string[] } | null;
  spoken: string;
  next: { group: string; label: string; text: string }[];
}

export interface Chapter {
  heading: string;
  lines: string[];
  entries?: [name: string, text: string][];
  loud?: boolean;
  bars?: { label: string; size: number; figures: string }[];
}

export type Message =
  | { type: "welcome"; link: string; ssh: string }
  | { type: "token"; token: string }
  | { type: "pulse" }
  | { type: "rules"; rules: Rules }
  | {
      type: "state";
      room: Room;
      game: Game | null;
      faces: Faces;
      entries: Entry[];
      afresh: boolean;
      accepted: boolean;
    }
  | { type: "refusal"; reason: string }
  | { type: "completions"; text: string; words: string[] }
  | { type: "sentence"; sentence: Sentence }
  | { type: "rulebook"; chapters: Chapter[]; offered: Titled[] }
  | { type: "goodbye"; reason: string; forget: boolean };

export interface Catalogue {
  games: (Titled & { family: string })[];
  levels: Record<string, string>;
}

export interface Option {
  name: string;
  rule: string;
  text: string;
  value: string;
  choices: string[];
  number: boolean;
  lowest: number | null;
  highest: number | null;
}

export interface SetUp {
  title: string;
  how_to_play: [term: string, text: string][];
  sizes: number[];
  usual_size: number;
  sample: Face[];
  house_rules: Titled[];
  options: Option[];
}

export interface Problem {
  line: number;
  column: number;
  length: number;
  message: string;
  severity: "error" | "warning";
}

/** A rule, or a whole game, from the workshop. */
export interface Own {
  kind: "sentence" | "yaml";
  text: string;
}
