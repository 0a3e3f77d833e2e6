// "Play a board": a board to paste, paint or draw, and beside it the answer and the steps.

import { indexInAddress } from "#page/address.js";
import { element } from "#page/dom.js";
import { puzzleChoices } from "../controls.ts";
import { Engine } from "../engine.ts";
import { browserStorage, oneOf } from "../storage.ts";
import { type Description, type Puzzle, PUZZLES, type Size } from "../worker/protocol.ts";
import { say } from "../words.ts";
import { asText } from "./cells.ts";
import { createInputs } from "./inputs.ts";
import { linkTo, readLink, type Setup } from "./link.ts";
import { mistakePicker } from "./mistakes.ts";
import { createOutcome } from "./outcome.ts";

const engine = new Engine("boards");

export function mountBoard(host: HTMLElement, signal: AbortSignal) {
  const link = location.hash.startsWith("#v=") ? readLink(location.hash) : undefined;
  const [notice, body] = [element("p", { class: "refusal", role: "alert" }), element("div")];
  const fail = () => void (notice.textContent = say("broken"));
  let opened = new AbortController();
  signal.addEventListener("abort", () => opened.abort());

  async function open(puzzle: Puzzle, linked?: Setup) {
    opened.abort();
    const current = (opened = new AbortController()).signal;
    const description = await engine.ask("describe", puzzle, {});
    if (current.aborted) return;
    browserStorage.remember("boardPuzzle", puzzle);
    const setup = linked ?? {
      puzzle,
      text: browserStorage.recall(`board.${puzzle}`) ?? description.sample,
      mistakes: [],
    };
    if (!setup.mistakes.every((id) => description.mistakes.some((known) => known.id === id))) {
      notice.textContent = say("badLink");
      setup.mistakes = [];
    }
    const { root, play } = createTable(description, setup, fail, current);
    body.replaceChildren(root);
    await play({ step: linked && indexInAddress("step") });
  }

  const linked = typeof link === "object" ? link : undefined;
  const puzzle = linked?.puzzle ?? oneOf(PUZZLES, browserStorage.recall("boardPuzzle")) ?? "shark";
  if (typeof link === "string") notice.textContent = say(link);
  host.replaceChildren(puzzleChoices(puzzle, (chosen) => open(chosen).catch(fail)).root, notice, body);
  open(puzzle, linked).catch(fail);
}

/** Joins the inputs to the outcome: each change to the setup is played. */
function createTable(description: Description, setup: Setup, fail: () => void, signal: AbortSignal) {
  const actions = {
    useText: (text: string) => revise({ text }),
    drawRandom: (size: Size) => drawRandom(size).catch(fail),
    pad: () => play({ pad: true }).catch(fail),
  };
  const inputs = createInputs(description, actions, signal);
  const { picker, explanation } = mistakePicker(description, setup.mistakes, revise);
  const outcome = createOutcome(picker, explanation, signal);
  let requests = 0;

  function revise(changes: Partial<Setup>) {
    Object.assign(setup, changes);
    browserStorage.remember(`board.${setup.puzzle}`, setup.text);
    play({}).catch(fail);
  }

  async function drawRandom(size: Size) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const text = await engine.ask("random", setup.puzzle, { seed, size, mistakes: setup.mistakes });
    if (text) revise({ text });
  }

  async function play({ step, pad = false }: { step?: number; pad?: boolean }) {
    const request = ++requests;
    inputs.showText(setup.text);
    const played = await engine.ask("play", setup.puzzle, { text: setup.text, mistakes: setup.mistakes, pad });
    if (signal.aborted || request !== requests) return;
    if ("error" in played) {
      inputs.refuse(played);
      outcome.clear();
    } else if (pad) {
      revise({ text: asText(played) });
    } else {
      inputs.show(played);
      outcome.show(played, linkTo({ ...setup, text: asText(played) }), step);
    }
  }

  return { root: element("div", { class: "playing-board" }, inputs.root, outcome.root), play };
}
