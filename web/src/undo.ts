// The keys and the buttons for undo, which work wherever the focus is in a view.

import { button, element, icon, named } from "#page/dom.js";
import { say } from "./words.ts";

export type Direction = "undo" | "redo";

const ARROWS: Record<Direction, string> = {
  undo: "M6 1.5v3h4a5 5 0 0 1 0 10H5v-2h5a3 3 0 0 0 0-6H6v3l-5-4z",
  redo: "M10 1.5v3H6a5 5 0 0 0 0 10h5v-2H6a3 3 0 0 1 0-6h4v3l5-4z",
};

function directionOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // While Korean is being typed, `key` is not the Latin letter.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" && ctrlKey ? "redo" : undefined;
}

/** It takes the place of the browser's own undo, which knows only of what was typed. */
export function undoControls(travel: (direction: Direction) => void, signal: AbortSignal) {
  const take = (event: Event, direction?: Direction) => {
    if (!direction || event.defaultPrevented) return;
    event.preventDefault();
    travel(direction);
  };
  const fromMenu: Record<string, Direction> = { historyUndo: "undo", historyRedo: "redo" };
  addEventListener("keydown", (event) => take(event, directionOf(event)), { signal });
  addEventListener("beforeinput", (event) => take(event, fromMenu[event.inputType]), { signal });

  const [undo, redo] = (["undo", "redo"] as const).map((direction) =>
    named(
      button("", () => travel(direction), icon(ARROWS[direction])),
      say(direction),
    ),
  );
  return {
    root: element("div", { class: "undo" }, undo, redo),
    /** Takes how many steps there are each way. */
    show(back: number, forward: number) {
      undo.disabled = !back;
      redo.disabled = !forward;
    },
  };
}
