// Paints a board's cells, by pointer or by keyboard. They are drawn as the player draws them.

import { button, element, named, prefers } from "#page/dom.js";
import { clamp } from "#page/player/camera.js";
import { brushOn, drawCell } from "#page/player/cell.js";
import type { Legend } from "#page/player/types.js";
import { choices } from "../controls.ts";
import type { Board, Description, Size } from "../worker/protocol.ts";
import { say } from "../words.ts";
import { isFixed } from "./cells.ts";

type Place = [row: number, column: number];

const MAX_CELL = 52;
const MAX_HEIGHT = 380;
const SWATCH = 28;
const ARROWS: Record<string, Place> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** `onPaint` is told when a stroke ends. */
export function createPainter(
  puzzle: Description,
  legend: Legend,
  onPaint: (board: Board) => void,
  signal: AbortSignal,
) {
  const lookOf = (value: number) => puzzle.paints.find((paint) => paint.value === value)?.look ?? 0;
  const nameOf = (value: number) => legend.looks[lookOf(value)].name + (puzzle.paints.length > 2 ? ` (${value})` : "");
  const values = puzzle.paints.filter((paint) => paint.inContest).map((paint) => paint.value);
  let board: Board = { header: [], rows: [[]] };
  let chosen = 1;
  let cursor: Place = [0, 0];
  let stroke: { value: number; at: Place } | undefined;
  /** Otherwise a finger scrolls, as it does on the rest of the page. */
  let fingerPaints = false;

  const swatches = values.map((value) => named(element("canvas", { role: "img" }), nameOf(value)));
  const palette = choices(
    say("paint"),
    values.map((value, index) => [value, swatches[index]]),
    chosen,
    (value) => (chosen = value),
  );
  const canvas = element("canvas", { class: "cells", tabindex: "0", role: "application", "aria-label": say("canvas") });
  const spoken = element("p", { class: "spoken", role: "status" });
  const finger = button("finger", () => letFingerPaint(!fingerPaints), say("fingerPaints"));
  const root = element(
    "div",
    { class: "painter" },
    element("div", { class: "row" }, palette.root, finger),
    canvas,
    spoken,
  );
  const size = (): Size => [board.rows.length, board.rows[0].length];

  function letFingerPaint(paints: boolean) {
    fingerPaints = paints;
    finger.setAttribute("aria-pressed", `${paints}`);
  }

  function draw() {
    values.forEach((value, index) =>
      drawCell(brushOn(swatches[index], legend, SWATCH, SWATCH), lookOf(value), [0, 0, SWATCH]),
    );
    const [height, width] = size();
    const side = Math.min(MAX_CELL, MAX_HEIGHT / height, root.clientWidth / width);
    if (!width || !side) return;
    const brush = brushOn(canvas, legend, width * side, height * side);
    board.rows.forEach((cells, row) =>
      cells.forEach((value, column) => drawCell(brush, lookOf(value), [column * side, row * side, side])),
    );
    if (!canvas.matches(":focus-visible")) return;
    Object.assign(brush.pen, { strokeStyle: brush.ink, lineWidth: 3 });
    brush.pen.strokeRect(cursor[1] * side + 1, cursor[0] * side + 1, side - 2, side - 2);
  }

  function within([row, column]: Place): Place {
    const [height, width] = size();
    return [clamp(Math.floor(row), 0, height - 1), clamp(Math.floor(column), 0, width - 1)];
  }

  function placeOf({ offsetX, offsetY }: PointerEvent) {
    const side = canvas.clientWidth / size()[1];
    return within([offsetY / side, offsetX / side]);
  }

  /** With only two values, painting a cell that has the chosen one rubs it out. */
  function valueFor([row, column]: Place) {
    return values.length === 2 && board.rows[row][column] === chosen ? 1 - chosen : chosen;
  }

  /** A quick pointer skips cells, so the whole line is painted. */
  function paint(from: Place, to: Place, value: number) {
    const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
    for (let step = 0; step <= length; step++) {
      const [row, column] = from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / length));
      if (!isFixed(puzzle, size(), row, column)) board.rows[row][column] = value;
    }
    cursor = to;
    draw();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (event.pointerType === "touch" && !fingerPaints)) return;
    canvas.setPointerCapture(event.pointerId);
    const at = placeOf(event);
    stroke = { value: valueFor(at), at };
    paint(at, at, stroke.value);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!stroke) return;
    paint(stroke.at, placeOf(event), stroke.value);
    stroke.at = cursor;
  });
  canvas.addEventListener("lostpointercapture", () => {
    // A finger that only scrolls has the capture too.
    if (!stroke) return;
    stroke = undefined;
    onPaint(board);
  });
  canvas.addEventListener("keydown", (event) => {
    if (Object.hasOwn(ARROWS, event.key)) {
      const [down, across] = ARROWS[event.key];
      cursor = within([cursor[0] + down, cursor[1] + across]);
      draw();
    } else if (event.key === " " || event.key === "Enter") {
      paint(cursor, cursor, valueFor(cursor));
      onPaint(board);
    } else {
      return;
    }
    event.preventDefault();
    spoken.textContent = `(${cursor.join(", ")}) ${nameOf(board.rows[cursor[0]][cursor[1]])}`;
  });
  for (const name of ["focus", "blur"]) canvas.addEventListener(name, draw);
  addEventListener("resize", draw, { signal });
  prefers("color-scheme: dark").addEventListener("change", draw, { signal });
  letFingerPaint(false);

  return {
    root,
    show(next: Board) {
      // The answer to one stroke may come during the next.
      if (stroke) return;
      board = { header: next.header, rows: next.rows.map((cells) => [...cells]) };
      cursor = within(cursor);
      draw();
    },
  };
}
