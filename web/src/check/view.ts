// "Check code": an editor, and beside it what the check found.

import { button, element } from "#page/dom.js";
import example from "../../../examples/shark_wrong.py";
import { choices, puzzleChoices } from "../controls.ts";
import { earlierMenu } from "../earlier.ts";
import { Engine, type Failure } from "../engine.ts";
import { type Progress, type Puzzle, type Tasks } from "../worker/protocol.ts";
import { locale, say } from "../words.ts";
import { type Draft, drafts, keepDraft, recallDraft } from "./drafts.ts";
import { createEditor } from "./editor.ts";
import { commandPanel, meantForPanel, noVerdictPanel, progressPanel, welcomePanel } from "./panels.ts";
import { mountResult, pointButtons } from "./result.ts";
import { guessLanguage, type Language, readSource } from "./source.ts";

type State =
  | { kind: "idle" }
  | { kind: "running"; progress?: Progress }
  | { kind: "failed"; failure: Failure }
  | { kind: "done"; of: Draft; answer: Tasks["check"]["answer"] };

// These outlast the view, so that a check goes on behind the other one.
const engine = new Engine("checker");
const draft = { ...recallDraft() };
const editor = createEditor(draft.text, {
  change(isPasted) {
    const text = editor.text();
    const language = (isPasted && guessLanguage(text)) || draft.language;
    // The editor cannot be changed while it tells of a change.
    queueMicrotask(() => revise({ text, language }));
  },
  submit: () => void check(),
});
let state: State = { kind: "idle" };
let view: ReturnType<typeof createView> | undefined;

export function mountCheck(host: HTMLElement, signal: AbortSignal) {
  view = createView(host, signal);
  signal.addEventListener("abort", () => (view = undefined));
  editor.setLanguage(draft.language);
  view.showState();

  const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const drop = (event: DragEvent) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  };
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
}

function revise(changes: Partial<Draft>) {
  const before = { ...draft };
  keepDraft(Object.assign(draft, changes));
  if (draft.language !== before.language) editor.setLanguage(draft.language);
  const needsCommand = (it: Draft) => it.language === "other" && it.puzzle;
  if (needsCommand(draft) !== needsCommand(before)) view?.showState();
  view?.showDraft();
}

async function open(file?: File) {
  if (!file) return;
  const text = await readSource(file);
  if (text === undefined) return view?.tell(say("notSource", { name: file.name }));
  replace({ ...draft, language: guessLanguage(text, file.name) ?? draft.language, text });
}

/** The code that was there stays on the shelf. */
function replace(next: Draft) {
  drafts.startAfresh();
  revise(next);
  editor.replace(next.text);
}

function tryExample() {
  if (draft.text.trim() && draft.text !== example && !confirm(say("replaceCode"))) return;
  replace({ puzzle: "shark", language: "python", text: example });
  void check();
}

function checkAs(puzzle: Puzzle) {
  revise({ puzzle });
  void check();
}

async function check(thorough = false) {
  if (state.kind === "running" || draft.language === "other") return;
  if (!draft.text.trim()) {
    editor.focus();
    return view?.tell(say("noCode"));
  }
  const of = { ...draft };
  const onProgress = (progress: Progress) => {
    state = { kind: "running", progress };
    view?.showProgress(progress);
  };
  state = { kind: "running" };
  view?.showState();
  view?.revealResult();
  try {
    const name = of.language === "python" ? "main.py" : "main.js";
    state = {
      kind: "done",
      of,
      answer: await engine.ask("check", of.puzzle, { name, text: of.text, thorough }, onProgress),
    };
  } catch (failure) {
    state = { kind: "failed", failure: failure as Failure };
  }
  view?.showState();
  view?.revealResult();
}

function createView(host: HTMLElement, signal: AbortSignal) {
  const puzzles = puzzleChoices(draft.puzzle, (puzzle) => revise({ puzzle }));
  const names: [Language, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript"],
    ["other", say("otherLanguages")],
  ];
  const languages = choices(say("language"), names, draft.language, (language) => revise({ language }));
  const picker = element("input", { type: "file", hidden: "" });
  picker.addEventListener("change", () => open(picker.files?.[0]).then(() => (picker.value = "")));
  const describe = ({ puzzle, text }: Draft) => [
    say(puzzle),
    say("lineCount", { count: text.trim().split("\n").length }),
  ];
  const earlier = earlierMenu(drafts, { name: say("earlierCode"), describe, choose: replace }, signal);
  const run = button("primary run", () => (state.kind === "running" ? engine.stop() : void check()));
  const [status, spoken] = [
    element("p", { class: "status", role: "status" }),
    element("p", { class: "spoken", role: "status" }),
  ];
  const [points, result] = [element("div", { class: "points" }), element("section", { class: "result" })];
  const keys = element("p", { class: "quiet shortcuts" }, say("editorKeys"));
  const actions = element(
    "div",
    { class: "row actions" },
    run,
    button("", () => picker.click(), say("open")),
    picker,
    earlier.root,
    status,
    keys,
  );
  const code = element(
    "section",
    { class: "code" },
    element("div", { class: "row" }, puzzles.root, languages.root),
    element("div", { class: "editor" }, editor.root, points),
    actions,
  );
  const root = element("div", { class: "checking" }, code, result, spoken);
  host.replaceChildren(root);
  const progress = progressPanel();
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  function isStale() {
    const of = state.kind === "done" ? state.of : draft;
    return of.text !== draft.text || of.puzzle !== draft.puzzle || of.language !== draft.language;
  }

  function showDraft() {
    puzzles.show(draft.puzzle);
    languages.show(draft.language);
    earlier.show(draft.text);
    run.disabled = draft.language === "other" && state.kind !== "running";
    const wasStopped = state.kind === "failed" && state.failure.trouble === "stopped";
    status.textContent = run.disabled ? "" : wasStopped ? say("stopped") : isStale() ? say("stale") : "";
    // Their lines are those of the code that was checked.
    points.querySelectorAll("button").forEach((it) => (it.disabled = isStale()));
  }

  function showResult() {
    if (state.kind === "running") {
      if (state.progress) progress.show(state.progress);
      else progress.show({ kind: "progress", stage: "starting", done: 0, of: 0 });
      result.replaceChildren(progress.root);
    } else if (draft.language === "other") {
      result.replaceChildren(commandPanel(draft.puzzle));
    } else if (state.kind === "failed" && state.failure.trouble !== "stopped") {
      result.replaceChildren(noVerdictPanel(say(state.failure.trouble), state.failure.message));
    } else if (state.kind !== "done") {
      result.replaceChildren(welcomePanel(tryExample));
    } else if ("tooSlow" in state.answer) {
      const [height, width] = state.answer.tooSlow;
      result.replaceChildren(noVerdictPanel(say("tooSlow", { height, width })));
    } else {
      mountResult(result, state.of.puzzle, state.answer, () => void check(true), shown.signal);
      if (state.answer.meantFor) result.prepend(meantForPanel(state.answer.meantFor, checkAs));
      if (!isStale()) points.append(...pointButtons(state.answer[locale()].report, editor.mark));
    }
  }

  function showState() {
    shown.abort();
    shown = new AbortController();
    points.replaceChildren();
    editor.mark(undefined);
    run.textContent = say(state.kind === "running" ? "stop" : "check");
    root.dataset.state = state.kind === "idle" && !draft.text ? "new" : state.kind;
    showResult();
    showDraft();
    spoken.textContent = state.kind === "idle" ? "" : (result.querySelector("h2")?.textContent ?? "");
  }

  return {
    showDraft,
    showState,
    showProgress: progress.show,
    tell: (text: string) => void (status.textContent = text),

    /** On a phone it is below the editor. */
    revealResult() {
      if (result.offsetTop > code.offsetTop) actions.scrollIntoView({ block: "start" });
    },
  };
}
