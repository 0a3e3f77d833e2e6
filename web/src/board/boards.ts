// The boards that a tab holds, and where they are kept. A link's board is held beside one's own, never in its place.

import cheeseSample from "../../../samples/cheese/1.in";
import sharkSample from "../../../samples/shark/1.in";
import { Shelf } from "../shelf.ts";
import { browserStorage, oneOf, tabStorage } from "../storage.ts";
import { type Puzzle, PUZZLES } from "../worker/protocol.ts";

export const ORIGINS = ["own", "linked"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface Sheet {
  text: string;
  mistakes: string[];
  /** Where the player was left, from 0. */
  step?: number;
}

export interface Boards extends Record<Puzzle, { origin: Origin; own: Sheet; linked?: Sheet }> {
  puzzle: Puzzle;
}

export const SAMPLES: Record<Puzzle, string> = { shark: sharkSample, cheese: cheeseSample };

export const SHELVES = { shark: shelfOf("shark"), cheese: shelfOf("cheese") };

/** The sheet that is in view, and which one it is. */
export function shownIn(boards: Boards) {
  const { origin, own, linked } = boards[boards.puzzle];
  const { text, mistakes, step } = (origin === "linked" && linked) || own;
  return { puzzle: boards.puzzle, origin, hasLink: linked !== undefined, text, mistakes, step };
}

/** Brings a sheet into view, with any changes. */
export function showing(boards: Boards, puzzle: Puzzle, origin: Origin, changes?: Partial<Sheet>): Boards {
  const held = boards[puzzle];
  return { ...boards, puzzle, [puzzle]: { ...held, origin, [origin]: { ...held[origin], ...changes } } };
}

function shelfOf(puzzle: Puzzle) {
  const read = ({ text, origin }: Record<string, unknown>) =>
    typeof text === "string" ? { text, origin: oneOf(ORIGINS, origin) ?? "own" } : undefined;
  return new Shelf(`boards.${puzzle}`, read, [{ text: browserStorage.recall(`board.${puzzle}`) }]);
}

function readSheet(stored: unknown): Sheet | undefined {
  const { text, mistakes, step }: Record<string, unknown> = Object(stored);
  if (typeof text !== "string" || !Array.isArray(mistakes)) return undefined;
  return { text, mistakes, step: typeof step === "number" ? step : undefined };
}

/** After a reload, this tab's. In a new tab, one's own boards that were changed last. */
export function recallBoards(): Boards {
  const stored = tabStorage.recallObject("boards");
  const recall = (puzzle: Puzzle): Boards[Puzzle] => {
    const held: Record<string, unknown> = Object(stored[puzzle]);
    const shelved = SHELVES[puzzle].list().find(({ work }) => work.origin === "own");
    const own = readSheet(held.own) ?? { text: shelved?.work.text ?? SAMPLES[puzzle], mistakes: [] };
    const linked = readSheet(held.linked);
    return { origin: linked && held.origin === "linked" ? "linked" : "own", own, linked };
  };
  const puzzle = oneOf(PUZZLES, stored.puzzle ?? browserStorage.recall("boardPuzzle")) ?? "shark";
  return { puzzle, shark: recall("shark"), cheese: recall("cheese") };
}

export function keepBoards(before: Boards, after: Boards) {
  const { puzzle, origin, text } = shownIn(after);
  tabStorage.remember("boards", JSON.stringify(after));
  browserStorage.remember("boardPuzzle", puzzle);
  const isEdited = text !== (before[puzzle][origin]?.text ?? text);
  if (isEdited) SHELVES[puzzle].keep({ text, origin }, origin);
}
