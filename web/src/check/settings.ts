// The problem and the language, held in the editor so that one undo takes back all that opening a file changed.

import { invertedEffects } from "@codemirror/commands";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { BLANK, type Draft } from "./drafts.ts";
import { guessLanguage } from "./source.ts";

export type Settings = Omit<Draft, "text">;

export const choose = StateEffect.define<Partial<Settings>>();
/** Says that the code is now another piece of work, and not an edit of the last. */
export const replaced = StateEffect.define();

export const settings = StateField.define<Settings>({
  create: () => BLANK,
  update: (before, { effects }) => effects.reduce((now, it) => (it.is(choose) ? { ...now, ...it.value } : now), before),
});

const undoing = invertedEffects.of(({ effects, startState }) => {
  const before = startState.field(settings);
  return effects.flatMap((it): StateEffect<unknown>[] => {
    if (!it.is(choose)) return it.is(replaced) ? [it] : [];
    const { puzzle, language } = it.value;
    return [choose.of({ ...(puzzle && { puzzle: before.puzzle }), ...(language && { language: before.language }) })];
  });
});

const guessing = EditorState.transactionExtender.of((transaction) => {
  const language = transaction.isUserEvent("input.paste") && guessLanguage(transaction.newDoc.toString());
  return language ? { effects: choose.of({ language }) } : null;
});

export function settingsFrom({ puzzle, language }: Settings): Extension {
  return [settings.init(() => ({ puzzle, language })), undoing, guessing];
}
