// The code in the editor, and where it is kept.

import { Shelf } from "../shelf.ts";
import { browserStorage, oneOf, tabStorage } from "../storage.ts";
import { type Puzzle, PUZZLES } from "../worker/protocol.ts";
import { type Language, LANGUAGES } from "./source.ts";

export interface Draft {
  puzzle: Puzzle;
  language: Language;
  text: string;
}

export const BLANK: Draft = { puzzle: "shark", language: "python", text: "" };

function readDraft({ puzzle, language, text }: Record<string, unknown>): Draft | undefined {
  if (typeof text !== "string") return undefined;
  return {
    puzzle: oneOf(PUZZLES, puzzle) ?? BLANK.puzzle,
    language: oneOf(LANGUAGES, language) ?? BLANK.language,
    text,
  };
}

const undated = Object.fromEntries(["puzzle", "language", "text"].map((key) => [key, browserStorage.recall(key)]));

export const drafts = new Shelf("drafts", readDraft, [undated]);

/** After a reload, this tab's own. In a new tab, the last that any tab changed, which then becomes its own. */
export function recallDraft() {
  const draft = readDraft(tabStorage.recallObject("draft")) ?? drafts.list()[0]?.work ?? BLANK;
  tabStorage.remember("draft", JSON.stringify(draft));
  return draft;
}

/** Returns whether it will outlast the tab. */
export function keepDraft(draft: Draft) {
  tabStorage.remember("draft", JSON.stringify(draft));
  return drafts.keep(draft);
}
