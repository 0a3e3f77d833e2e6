// What stands beside the editor while there is no report.

import { button, element, prose } from "#page/dom.js";
import type { Progress, Puzzle } from "../worker/protocol.ts";
import { say } from "../words.ts";

export function welcomePanel(tryExample: () => void) {
  const promises = (["findsBoard", "findsStep", "replays"] as const).map((word) => element("li", {}, say(word)));
  return element(
    "div",
    { class: "panel welcome" },
    element("h2", {}, say("welcome")),
    element("ol", {}, ...promises),
    element(
      "div",
      { class: "row" },
      button("primary", tryExample, say("example")),
      element("p", { class: "quiet" }, say("exampleHint")),
    ),
    limitsNote(),
  );
}

export function limitsNote() {
  return element("p", { class: "quiet" }, ...prose(say("limits")));
}

export function commandPanel(puzzle: Puzzle) {
  const step = (text: string, command: string) => [element("p", {}, text), element("pre", {}, command)];
  return element(
    "div",
    { class: "panel" },
    element("h2", {}, say("needsCommand")),
    element("p", {}, say("whyCommand")),
    ...step(say("withPython"), "pip install gridwhy-*.whl"),
    RELEASES && element("a", { href: RELEASES }, say("releases")),
    ...step(say("withRust"), "cargo install --locked --path ."),
    ...step(say("thenCheck"), `gridwhy check ${puzzle} Main.java --report why.html`),
  );
}

export function meantForPanel(puzzle: Puzzle, checkAs: (puzzle: Puzzle) => void) {
  const blanks = { puzzle: say(puzzle) };
  const again = button("primary", () => checkAs(puzzle), say("checkAs", blanks));
  const parts = [element("p", {}, say("meantFor", blanks)), element("div", { class: "row" }, again)];
  return element("div", { class: "panel meant" }, ...parts);
}

export function noVerdictPanel(why: string, detail = "") {
  const parts = [element("h2", {}, say("noVerdict")), element("p", {}, why), detail && element("pre", {}, detail)];
  return element("div", { class: "panel" }, ...parts);
}

export function progressPanel() {
  const [label, bar] = [element("p", {}, say("starting")), element("progress", { "aria-label": say("check") })];
  return {
    root: element("div", { class: "panel working" }, label, bar),
    show({ stage, done, of }: Progress) {
      const amount = (count: number) => (stage === "fetching" ? (count / 1e6).toFixed(1) : count.toLocaleString("en"));
      label.textContent = say(stage, { done: amount(done), of: amount(of) });
      if (of) bar.value = done / of;
      else bar.removeAttribute("value");
    },
  };
}
