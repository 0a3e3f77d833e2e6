// "Check code": an editor, and beside it what the check found.

import { button, element, prose } from "#page/dom.js";
import { choices, puzzleChoices } from "../controls.ts";
import { earlierMenu } from "../earlier.ts";
import { undoControls } from "../undo.ts";
import { say } from "../words.ts";
import { type Draft, drafts } from "./drafts.ts";
import { commandPanel, meantForPanel, noVerdictPanel, progressPanel, welcomePanel } from "./panels.ts";
import { mountResult } from "./result.ts";
import type { Language } from "./source.ts";
import {
  type Check,
  checkAs,
  editor,
  mark,
  openFile,
  pointsOf,
  startCheck,
  stopCheck,
  store,
  tryExample,
} from "./state.ts";

export function mountCheck(host: HTMLElement, signal: AbortSignal) {
  const actions = createActions(signal);
  const editing = element("div", { class: "editor" }, editor.root, createPoints(signal));
  const code = element("section", { class: "code" }, createChoices(signal), editing, actions);
  const [result, spoken] = [element("section", { class: "result" }), element("p", { class: "spoken", role: "status" })];
  const root = element("div", { class: "checking" }, code, result, spoken);
  host.replaceChildren(root);
  store.watch(signal, ["language"], ({ language }) => editor.showLanguage(language));
  editor.revealMarks();
  takeDroppedFiles(signal);

  const found = store.state.check;
  store.watch(signal, ["check", "forCommand"], ({ check, forCommand }, drawn) => {
    root.dataset.state = check.kind === "idle" && !store.state.text ? "new" : check.kind;
    if (forCommand && check.kind !== "running") result.replaceChildren(commandPanel(forCommand));
    else drawCheck(result, check, drawn);
    spoken.textContent = check.kind === "idle" ? "" : (result.querySelector("h2")?.textContent ?? "");
  });
  store.watch(signal, ["check"], ({ check }) => {
    // On a phone the result is below the editor.
    if (check !== found && result.offsetTop > code.offsetTop) actions.scrollIntoView({ block: "start" });
  });
}

function takeDroppedFiles(signal: AbortSignal) {
  const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const drop = (event: DragEvent) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    void openFile(event.dataTransfer?.files[0]);
  };
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
}

function createChoices(signal: AbortSignal) {
  const names: [Language, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript"],
    ["other", say("otherLanguages")],
  ];
  const puzzles = puzzleChoices(store.state.puzzle, (puzzle) => editor.choose({ puzzle }));
  const languages = choices(say("language"), names, store.state.language, (language) => editor.choose({ language }));
  store.watch(signal, ["puzzle", "language"], ({ puzzle, language }) => {
    puzzles.show(puzzle);
    languages.show(language);
  });
  return element("div", { class: "row" }, puzzles.root, languages.root);
}

function createActions(signal: AbortSignal) {
  const run = button("primary run", () => (store.state.check.kind === "running" ? stopCheck() : void startCheck()));
  store.watch(signal, ["check", "forCommand"], ({ check, forCommand }) => {
    run.textContent = say(check.kind === "running" ? "stop" : "check");
    run.disabled = forCommand !== undefined && check.kind !== "running";
  });

  const picker = element("input", { type: "file", hidden: "" });
  picker.addEventListener("change", () => openFile(picker.files?.[0]).then(() => (picker.value = "")));
  const open = button("", () => picker.click(), say("open"));

  const describe = ({ puzzle, text }: Draft) => [
    say(puzzle),
    say("lineCount", { count: text.trim().split("\n").length }),
  ];
  const earlier = earlierMenu(drafts, { name: say("earlierCode"), describe, choose: editor.replace }, signal);
  const undo = undoControls(editor.travel, signal);
  store.watch(signal, ["draft"], ({ draft }) => {
    earlier.show(draft.text);
    undo.show(...editor.depths());
  });

  const keys = element("p", { class: "quiet shortcuts" }, say("editorKeys"));
  return element(
    "div",
    { class: "row actions" },
    run,
    open,
    picker,
    undo.root,
    earlier.root,
    createStatus(signal),
    keys,
  );
}

function createStatus(signal: AbortSignal) {
  const status = element("p", { class: "status", role: "status" });
  store.watch(signal, ["notice", "check", "isStale", "forCommand"], ({ notice, check, isStale, forCommand }) => {
    const sentences = notice ? [say(...notice)] : [];
    if (!forCommand && (wasStopped(check) ? !isStale : isStale)) sentences.push(say(isStale ? "stale" : "stopped"));
    status.textContent = sentences.join(" ");
  });
  return status;
}

function wasStopped(check: Check) {
  return check.kind === "failed" && check.failure.trouble === "stopped";
}

/** A button for each of the report's points that has lines. */
function createPoints(signal: AbortSignal) {
  const root = element("div", { class: "points" });
  store.watch(signal, ["check"], ({ check }, drawn) => {
    const buttons = pointsOf(check).flatMap((point, index) => {
      if (!point.lines.length) return [];
      const { start: first, end: last } = point.focus ?? point.lines[0];
      const place = element("strong", {}, say(first === last ? "line" : "lines", { first, last }));
      const made = button(point.kind, () => mark(index), place, element("span", {}, ...prose(point.heading)));
      store.watch(drawn, ["marked", "isStale"], ({ marked, isStale }) => {
        made.setAttribute("aria-pressed", `${marked === index}`);
        // Its lines are those of the code that was checked.
        made.disabled = isStale;
      });
      return made;
    });
    root.replaceChildren(...buttons);
  });
  return root;
}

function drawCheck(host: HTMLElement, check: Check, signal: AbortSignal) {
  if (check.kind === "running") {
    const panel = progressPanel();
    store.watch(signal, ["progress"], ({ progress }) => progress && panel.show(progress));
    host.replaceChildren(panel.root);
  } else if (check.kind === "failed" && !wasStopped(check)) {
    host.replaceChildren(noVerdictPanel(say(check.failure.trouble), check.failure.message));
  } else if (check.kind !== "done") {
    host.replaceChildren(welcomePanel(tryExample));
  } else if ("tooSlow" in check.answer) {
    const [height, width] = check.answer.tooSlow;
    host.replaceChildren(noVerdictPanel(say("tooSlow", { height, width })));
  } else {
    mountResult(host, check.of.puzzle, check.answer, () => void startCheck(true), signal);
    if (check.answer.meantFor) host.prepend(meantForPanel(check.answer.meantFor, checkAs));
  }
}
