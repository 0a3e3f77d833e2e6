// Draws one frame of a story on a canvas. Cells are numbered in row-major order.

/** @typedef {{symbol: string, name: string, pattern: string, fill: string[], ink: string}} Look */
/** @typedef {{look: number, keys: number[], cells: number[], pivot: number}} Candidate */
/**
 * @typedef {{title: string, tally: string, notes: string[], cells: string, drops?: string, turn?: number,
 *   removed?: [number, number][], pivot?: number, candidates?: Candidate[]}} Frame
 */
/** @typedef {{frames: Frame[], remark?: string, differing?: number[]}} Scene */
/**
 * @typedef {{size: [number, number], looks: Look[], keyed: number[], bands: string[], keys: string[],
 *   pivot: ?string, labels: string[], parting: ?number, scenes: Scene[]}} Story
 */

/* exported darkScheme, drawBoard, drawSample, looksAt */

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const MAX_CELL = 76;
/** Room for the row and column numbers. */
const GUTTER = 22;
/** Cells smaller than this have no gaps and no patterns. */
const DETAILED = 7;

/** @param {string} name */
function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * A character is a value, from "?" for 0, and digits after it repeat it.
 * @param {string} packed
 * @returns {number[]}
 */
function unpack(packed) {
  const values = [];
  for (const [, value, count] of packed.matchAll(/(\D)(\d*)/g)) {
    for (let left = Number(count || 1); left > 0; left--) values.push(value.charCodeAt(0) - 63);
  }
  return values;
}

/**
 * The looks of a run's cells at a scene. In the data, 0 is a cell that has not changed.
 * @param {Story} story
 * @param {number} index
 * @param {number} run
 * @returns {number[]}
 */
function looksAt(story, index, run) {
  const cells = unpack(story.scenes[index].frames[run].cells);
  const before = cells.includes(0) ? looksAt(story, index - 1, run) : [];
  return cells.map((value, cell) => (value ? value - 1 : before[cell]));
}

/**
 * Sizes a canvas in CSS pixels, sharp on any screen, and clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function blank(canvas, width, height) {
  canvas.width = Math.ceil(width * devicePixelRatio);
  canvas.height = Math.ceil(height * devicePixelRatio);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

/**
 * A removed cell is drawn as the rim of what it was.
 * @param {CanvasRenderingContext2D} pen
 * @param {Story} story
 * @param {Look} look
 * @param {[number, number, number]} square its left, top and side
 * @param {boolean} [removed]
 */
function drawCell(pen, story, look, [x, y, side], removed = false) {
  pen.fillStyle = look.fill[Number(darkScheme.matches)];
  if (side < DETAILED) {
    pen.fillRect(x, y, side, side);
    return;
  }
  /** @type {(dx: number, dy: number) => [number, number]} */
  const at = (dx, dy) => [x + dx * side, y + dy * side];
  if (look.pattern === "Rainbow") {
    const gradient = pen.createLinearGradient(...at(0.1, 0.1), ...at(0.9, 0.9));
    story.bands.forEach((band, index) => gradient.addColorStop(index / (story.bands.length - 1), band));
    pen.fillStyle = gradient;
  }
  const inset = removed ? 0.1 : 0.035;
  pen.beginPath();
  pen.roundRect(...at(inset, inset), side * (1 - 2 * inset), side * (1 - 2 * inset), side * 0.14);
  if (removed) {
    pen.strokeStyle = pen.fillStyle;
    pen.lineWidth = side * 0.13;
    pen.stroke();
  } else {
    pen.fill();
  }

  pen.fillStyle = pen.strokeStyle = removed ? themeColour("faint") : look.ink;
  pen.lineWidth = Math.max(1, side * 0.06);
  pen.beginPath();
  if (look.pattern === "Dot") {
    pen.arc(...at(0.5, 0.5), side * 0.14, 0, 2 * Math.PI);
    pen.fill();
  } else if (look.pattern === "Cross" || look.pattern === "Stripes") {
    const cross = [[0.35, 0.35, 0.65, 0.65], [0.65, 0.35, 0.35, 0.65]];
    const stripes = [[0.2, 0.55, 0.55, 0.2], [0.45, 0.8, 0.8, 0.45]];
    for (const [x0, y0, x1, y1] of look.pattern === "Cross" ? cross : stripes) {
      pen.moveTo(...at(x0, y0));
      pen.lineTo(...at(x1, y1));
    }
    pen.stroke();
  } else if (look.pattern === "Symbol" || look.pattern === "Rainbow") {
    pen.font = `600 ${side * (side < 24 ? 0.7 : 0.48)}px system-ui, sans-serif`;
    pen.fillText(look.symbol, ...at(0.5, 0.54));
  }
}

/**
 * The ring round a pivot.
 * @param {CanvasRenderingContext2D} pen
 * @param {[number, number, number]} square
 */
function drawRing(pen, [x, y, side]) {
  pen.strokeStyle = themeColour("ink");
  pen.lineWidth = Math.max(1.5, side * 0.05);
  pen.beginPath();
  pen.arc(x + side / 2, y + side / 2, side * (side < 24 ? 0.45 : 0.29), 0, 2 * Math.PI);
  pen.stroke();
}

/**
 * The flag on a cell that differs. It covers a small cell, and the corner of a large one.
 * @param {CanvasRenderingContext2D} pen
 * @param {[number, number, number]} square
 */
function drawFlag(pen, [x, y, side]) {
  const radius = Math.min(Math.max(side * 0.16, 5), Math.max(side * 0.5, 2));
  const centre = /** @type {[number, number]} */ ([x + side - radius, y + radius]);
  pen.fillStyle = themeColour("alarm");
  pen.strokeStyle = themeColour("paper");
  pen.lineWidth = radius / 4;
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.fillStyle = pen.strokeStyle;
  pen.font = `800 ${radius * 1.5}px system-ui, sans-serif`;
  pen.fillText("!", centre[0], centre[1] + radius / 10);
}

/**
 * A small picture for a legend or a table: a look, a removed block, or a mark.
 * @param {Story} story
 * @param {{look?: number, removed?: boolean, mark?: "ring" | "flag"}} what
 */
function drawSample(story, { look, removed, mark }) {
  const canvas = document.createElement("canvas");
  const pen = blank(canvas, 22, 22);
  if (look !== undefined) drawCell(pen, story, story.looks[look], [0, 0, 22], removed);
  if (mark === "ring") drawRing(pen, [0, 0, 22]);
  if (mark === "flag") drawFlag(pen, [-30, 2, 50]);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Story} story
 * @param {Frame} frame
 * @param {number[]} cells its looks
 * @param {{room: [number, number], remaining: number, differing: number[], lit: ?Candidate}} view
 *   the width and height to fit in, how much of the frame's motion is still to come, and what to point out
 */
function drawBoard(canvas, story, frame, cells, { room, remaining, differing, lit }) {
  const [rows, columns] = story.size;
  const fit = Math.min((room[0] - GUTTER) / columns, Math.max(3, (room[1] - GUTTER) / rows), MAX_CELL);
  const side = Math.floor(Math.max(0, fit) * devicePixelRatio) / devicePixelRatio || Math.max(0.1, fit);
  const pen = blank(canvas, GUTTER + side * columns, GUTTER + side * rows);
  /** @type {(cell: number, lift?: number) => [number, number, number]} */
  const square = (cell, lift = 0) => [(cell % columns) * side, (Math.floor(cell / columns) - lift) * side, side];

  pen.translate(GUTTER, GUTTER);
  pen.fillStyle = themeColour("faint");
  pen.font = "11px system-ui, sans-serif";
  const every = [1, 2, 5, 10, 20].find((count) => count * side >= 18) ?? 50;
  for (let row = 0; row < rows; row += every) pen.fillText(`${row}`, -GUTTER / 2, (row + 0.5) * side);
  for (let column = 0; column < columns; column += every) pen.fillText(`${column}`, (column + 0.5) * side, -GUTTER / 2);

  if (frame.turn) {
    // Wind the turned board back, shrunk so that its corners stay inside.
    const angle = (remaining * Math.PI) / 2;
    const scale = 1 / (Math.cos(angle) + Math.sin(angle));
    const centre = (side * columns) / 2;
    pen.translate(centre, centre);
    pen.rotate(-frame.turn * angle);
    pen.scale(scale, scale);
    pen.translate(-centre, -centre);
  }

  const drops = frame.drops ? unpack(frame.drops) : [];
  const removed = new Map(frame.removed);
  const litCells = new Set(lit?.cells);
  const background = story.looks.find((look) => look.pattern === "Blank") ?? story.looks[0];
  drops.forEach((drop, cell) => drop && drawCell(pen, story, background, square(cell)));
  for (const falling of [false, true]) {
    cells.forEach((look, cell) => {
      if (Boolean(drops[cell]) !== falling) return;
      const was = removed.get(cell);
      const isRim = was !== undefined && !litCells.has(cell);
      // What is pointed at stands out, or else what was removed.
      pen.globalAlpha = lit ? (litCells.has(cell) ? 1 : 0.2) : removed.size && !isRim && rows > 8 ? 0.45 : 1;
      drawCell(pen, story, story.looks[was ?? look], square(cell, falling ? drops[cell] * remaining : 0), isRim);
    });
  }
  pen.globalAlpha = 1;
  const pivot = lit?.pivot ?? frame.pivot;
  if (pivot !== undefined) drawRing(pen, square(pivot));
  if (!remaining) differing.forEach((cell) => drawFlag(pen, square(cell)));
}
