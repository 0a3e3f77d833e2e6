// "Play a board": a board to paste, paint or draw, and beside it the answer and the steps.

import { indexInAddress } from "#page/address.js";
import { element } from "#page/dom.js";
import { choices, puzzleChoices } from "../controls.ts";
import { undoControls } from "../undo.ts";
import type { Description } from "../worker/protocol.ts";
import { say } from "../words.ts";
import { ORIGINS } from "./boards.ts";
import { createInputs } from "./inputs.ts";
import { createOutcome } from "./outcome.ts";
import {
  chooseOrigin,
  choosePuzzle,
  describe,
  dropUnknownMistakes,
  fail,
  followAddress,
  play,
  store,
  travel,
} from "./state.ts";

export function mountBoard(host: HTMLElement, signal: AbortSignal) {
  followAddress(location.hash, indexInAddress("step"));
  const [alert, body] = [element("p", { class: "refusal", role: "alert" }), element("div")];
  host.replaceChildren(createSwitches(signal), alert, body);

  store.watch(signal, ["notice"], ({ notice }) => (alert.textContent = notice ? say(notice) : ""));
  store.watch(signal, ["puzzle", "origin"], (_, drawn) => {
    const mount = (description?: Description) => description && mountTable(body, description, drawn);
    describe(drawn).then(mount).catch(fail);
  });
}

function createSwitches(signal: AbortSignal) {
  const puzzles = puzzleChoices(store.state.puzzle, choosePuzzle);
  const origins = choices(
    say("whichBoard"),
    ORIGINS.map((origin) => [origin, say(origin)]),
    store.state.origin,
    chooseOrigin,
  );
  const undo = undoControls(travel, signal);
  store.watch(signal, ["puzzle", "origin", "hasLink"], ({ puzzle, origin, hasLink }) => {
    puzzles.show(puzzle);
    origins.show(origin);
    origins.root.hidden = !hasLink;
  });
  store.watch(signal, ["past", "future"], ({ past, future }) => undo.show(past.length, future.length));
  return element("div", { class: "row" }, puzzles.root, undo.root, origins.root);
}

function mountTable(host: HTMLElement, description: Description, signal: AbortSignal) {
  const [inputs, outcome] = [createInputs(description, signal), createOutcome(description, signal)];
  host.replaceChildren(element("div", { class: "playing-board" }, inputs, outcome));
  store.watch(signal, ["mistakes"], () => dropUnknownMistakes(description));
  store.watch(signal, ["text", "mistakes", "isTyping"], ({ isTyping }, drawn) => {
    if (!isTyping) play(drawn).catch(fail);
  });
}
