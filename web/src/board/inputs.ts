// The ways to give a board: as text, by painting, or at random.

import { button, element, prose } from "#page/dom.js";
import { clamp } from "#page/player/camera.js";
import { labelled } from "../controls.ts";
import { earlierMenu } from "../earlier.ts";
import type { Description, Size } from "../worker/protocol.ts";
import { say } from "../words.ts";
import { SAMPLES, SHELVES } from "./boards.ts";
import { asText } from "./cells.ts";
import { createPainter } from "./painter.ts";
import { clear, drawRandom, fail, pad, resize, store, typeText, useEarlier, useText } from "./state.ts";

/** How much of a faulty line is shown on each side of the fault. */
const EXCERPT = 30;

export function createInputs(description: Description, signal: AbortSignal) {
  const rules = element("details", { class: "rules" }, element("summary", {}, say("rules")));
  rules.append(...description.rules.map((rule) => element("p", {}, ...prose(rule))));
  const drawing = [createTools(description, signal), createEasel(description, signal)];
  return element(
    "section",
    { class: "setup" },
    ...drawing,
    createText(signal),
    createRefusal(signal),
    createEarlier(signal),
    rules,
  );
}

function createTools(description: Description, signal: AbortSignal) {
  const [least, most] = description.sides;
  const sides = (description.isSquare ? (["side"] as const) : (["rows", "columns"] as const)).map((name) => {
    const input = element("input", { type: "number", min: `${least}`, max: `${most}`, value: `${least}` });
    input.addEventListener("change", () => {
      show(size());
      resize(description, size());
    });
    return { input, root: labelled(say(name), input) };
  });

  function size(): Size {
    const lengths = sides.map(({ input }) => clamp(Math.trunc(input.valueAsNumber) || least, least, most));
    return [lengths[0], lengths[1] ?? lengths[0]];
  }

  function show(lengths: Size) {
    sides.forEach(({ input }, axis) => (input.valueAsNumber = lengths[axis]));
  }

  store.watch(signal, ["played"], ({ played }) => played && show(played.story.size));
  return element(
    "div",
    { class: "row tools" },
    ...sides.map((side) => side.root),
    button("", () => drawRandom(size(), signal).catch(fail), say("random")),
    button("", () => clear(description, size()), say("clear")),
    button("", () => useText(SAMPLES[store.state.puzzle]), say("sample")),
  );
}

function createEasel(description: Description, signal: AbortSignal) {
  const easel = element("div", { class: "easel" });
  let painter: ReturnType<typeof createPainter> | undefined;
  store.watch(signal, ["refusal"], ({ refusal }) => (easel.inert = refusal !== undefined));
  store.watch(signal, ["played"], ({ played }) => {
    if (!played) return;
    if (!painter) {
      painter = createPainter(description, played.story.legend, (board) => useText(asText(board)), signal);
      easel.append(painter.root);
    }
    painter.show(played);
  });
  return easel;
}

function createText(signal: AbortSignal) {
  const area = element("textarea", { rows: "7", spellcheck: "false", autocapitalize: "off", wrap: "off" });
  area.addEventListener("input", () => typeText(area.value));
  store.watch(signal, ["text"], ({ text }) => {
    // Setting it moves the caret.
    if (area.value !== text) area.value = text;
  });
  return labelled(say("boardText"), area);
}

function createRefusal(signal: AbortSignal) {
  const root = element("div", { class: "refusal", role: "alert" });
  store.watch(signal, ["refusal"], ({ refusal }, drawn) => {
    if (!refusal) return root.replaceChildren();
    root.replaceChildren(element("p", {}, ...prose(refusal.error)));
    if (refusal.place) root.append(excerpt(...refusal.place));
    if (refusal.canPad) root.append(button("", () => pad(drawn).catch(fail), say("pad")));
  });
  return root;
}

function excerpt(before: string, after: string) {
  const [, fault, rest] = /^(\S*)(.*)/s.exec(after.slice(0, EXCERPT)) ?? [];
  return element("pre", {}, before.slice(-EXCERPT), element("mark", {}, fault || " "), rest);
}

function createEarlier(signal: AbortSignal) {
  const menu = earlierMenu(
    SHELVES[store.state.puzzle],
    { name: say("earlierBoards"), describe: ({ text }) => [roughSize(text)], choose: ({ text }) => useEarlier(text) },
    signal,
  );
  store.watch(signal, ["text"], ({ text }) => menu.show(text));
  return menu.root;
}

/** It only tells one board from another, so the text need not be sound. */
function roughSize(text: string) {
  const rows = text.trim().split("\n").slice(1);
  return `${rows.length}×${rows.at(-1)?.match(/\d+/g)?.length ?? 0}`;
}
