// What the page asks of a worker, and what it gets. `wasm/src` writes the same shapes.

import type { Story } from "#page/player/types.js";
import type { Report } from "#page/report/types.js";

export const PUZZLES = ["shark", "cheese"] as const;
export type Puzzle = (typeof PUZZLES)[number];
export type Locale = "en" | "ko";
export type Size = [height: number, width: number];

export interface Tasks {
  describe: { given: object; answer: Description };
  play: { given: { text: string; mistakes: string[]; pad: boolean }; answer: Played | Refusal };
  random: { given: { seed: number; size: Size; mistakes: string[] }; answer: string | null };
  check: { given: { name: string; text: string; thorough: boolean }; answer: Checked | { tooSlow: Size } };
}

export type Request = { [Task in keyof Tasks]: { task: Task } & Tasks[Task]["given"] }[keyof Tasks] & {
  locale: Locale;
  puzzle: Puzzle;
};

export interface Description {
  heading: string;
  rules: string[];
  sides: [least: number, most: number];
  isSquare: boolean;
  hasEmptyBorder: boolean;
  paints: { value: number; look: number; inContest: boolean }[];
  mistakes: { id: string; title: string; rule: string; example: string; explanation: string }[];
}

export interface Board {
  header: number[];
  rows: number[][];
}

export interface Played extends Board {
  answer: string;
  /** The answer with the mistakes, if any were chosen. */
  mistaken: string | null;
  story: Story;
}

export interface Refusal {
  error: string;
  place: [before: string, after: string] | null;
  canPad: boolean;
}

export interface Checked extends Record<Locale, { report: Report; json: unknown }> {
  /** How many boards were beyond a browser. */
  excused: number;
  /** Whether it passed on fewer boards than the suite has. */
  hasMore: boolean;
  /** Another puzzle, whose sample it gets right. */
  meantFor: Puzzle | null;
}

export interface Progress {
  kind: "progress";
  stage: "fetching" | "starting" | "searching" | "narrowing" | "waiting";
  done: number;
  /** 0 if that is not known. */
  of: number;
}

/** `unsupported` is a program that needs more than a browser has, and `broken` is any other failure. */
export type Trouble = "unsupported" | "broken";

export type Reply =
  Progress | { kind: "answer"; answer: unknown } | { kind: "trouble"; trouble: Trouble; detail: string };
