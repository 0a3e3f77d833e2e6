// The state of "Check code", and every way to change it. It outlasts the view, so a check goes on behind the other one.

import example from "../../../examples/shark_wrong.py";
import { Engine, type Failure } from "../engine.ts";
import { Store } from "../store.ts";
import type { Progress, Puzzle, Tasks } from "../worker/protocol.ts";
import { locale, type Word } from "../words.ts";
import { type Draft, drafts, keepDraft, recallDraft } from "./drafts.ts";
import { createEditor } from "./editor.ts";
import { guessLanguage, readSource } from "./source.ts";

export type Check =
  | { kind: "idle" }
  | { kind: "running" }
  | { kind: "failed"; of: Draft; failure: Failure }
  | { kind: "done"; of: Draft; answer: Tasks["check"]["answer"] };

interface State {
  /** A copy of the editor's, which has the history for undo. */
  draft: Draft;
  check: Check;
  progress?: Progress;
  /** Which of the report's points is marked in the editor. */
  marked?: number;
  /** It lasts until the next change to the draft. */
  notice?: [word: Word, blanks?: Record<string, string>];
}

const isSame = (a: Draft, b: Draft) => a.text === b.text && a.puzzle === b.puzzle && a.language === b.language;

function derive({ draft, check }: State) {
  return {
    ...draft,
    isStale: "of" in check && !isSame(check.of, draft),
    /** The puzzle to check with the command, if the browser cannot. */
    forCommand: draft.language === "other" ? draft.puzzle : undefined,
  };
}

const engine = new Engine("checker");
export const store = new Store<State, ReturnType<typeof derive>>(
  { draft: recallDraft(), check: { kind: "idle" } },
  derive,
);

export const editor = createEditor(store.state.draft, {
  change(draft, isReplaced) {
    if (isReplaced) drafts.setAside(store.state.draft);
    const notice: State["notice"] = keepDraft(draft) ? undefined : ["notKept"];
    store.set({ draft, notice, ...(isReplaced && { marked: undefined }) });
  },
  submit: () => void startCheck(),
});

function replace(draft: Draft) {
  const { text } = store.state;
  editor.replace(draft);
  if (text.trim() && text !== draft.text) store.set({ notice: store.state.notice ?? ["replaced"] });
}

export async function openFile(file?: File) {
  if (!file) return;
  const text = await readSource(file);
  if (text === undefined) return store.set({ notice: ["notSource", { name: file.name }] });
  replace({ ...store.state.draft, language: guessLanguage(text, file.name) ?? store.state.language, text });
}

export function tryExample() {
  replace({ puzzle: "shark", language: "python", text: example });
  void startCheck();
}

export function checkAs(puzzle: Puzzle) {
  editor.choose({ puzzle });
  void startCheck();
}

export function stopCheck() {
  engine.stop();
}

export async function startCheck(thorough = false) {
  const { draft: of, check, forCommand } = store.state;
  if (check.kind === "running" || forCommand) return;
  if (!of.text.trim()) {
    editor.focus();
    return store.set({ notice: ["noCode"] });
  }
  store.set({ check: { kind: "running" }, progress: undefined, marked: undefined });
  const given = { name: of.language === "python" ? "main.py" : "main.js", text: of.text, thorough };
  const ended = await engine
    .ask("check", of.puzzle, given, (progress) => store.set({ progress }))
    .then(
      (answer): Check => ({ kind: "done", of, answer }),
      (failure): Check => ({ kind: "failed", of, failure }),
    );
  store.set({ check: ended });
  const first = pointsOf(ended).findIndex((point) => point.lines.length);
  if (first >= 0 && !store.state.isStale) mark(first);
}

export function pointsOf(check: Check) {
  return check.kind === "done" && !("tooSlow" in check.answer) ? check.answer[locale()].report.points : [];
}

export function mark(index: number) {
  store.set({ marked: index });
  editor.revealMarks();
}

// Not in the view, since the marks move with the code, and could not be put back once it has changed.
store.watch(new AbortController().signal, ["marked"], ({ marked }) =>
  editor.mark(marked === undefined ? undefined : pointsOf(store.state.check)[marked]),
);
