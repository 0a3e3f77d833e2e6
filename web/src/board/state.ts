// The state of "Play a board", and every way to change it.

import { Engine } from "../engine.ts";
import { tabStorage } from "../storage.ts";
import { Store } from "../store.ts";
import type { Direction } from "../undo.ts";
import type { Board, Description, Played, Puzzle, Refusal, Size } from "../worker/protocol.ts";
import type { Word } from "../words.ts";
import { type Boards, keepBoards, type Origin, recallBoards, type Sheet, SHELVES, showing, shownIn } from "./boards.ts";
import { asText, resized } from "./cells.ts";
import { linkTo, readLink } from "./link.ts";

/** Typing waits for a pause, since a board is seldom whole between two keys. */
const TYPING_MS = 300;
const MAX_UNDO = 200;

interface State {
  /** All that undo puts back. */
  boards: Boards;
  past: Boards[];
  future: Boards[];
  /** The last board that could be played, and its link if it is small enough for one. */
  played?: Played & { link?: string };
  /** Why the present text cannot be played. */
  refusal?: Refusal;
  isTyping: boolean;
  /** The board before a run of changes to its size, so that growing brings back what shrinking cut off. */
  uncut?: Board;
  notice?: Word;
  /** What came of "Copy link". */
  copying?: Word;
}

const engine = new Engine("boards");
export const store = new Store<State, ReturnType<typeof shownIn>>(
  { boards: recallBoards(), past: [], future: [], isTyping: false },
  ({ boards }) => shownIn(boards),
);
let typing = 0;

export function fail() {
  store.set({ notice: "broken" });
}

/** Every change to the boards ends here. */
function put(boards: Boards, changes: Partial<State>) {
  keepBoards(store.state.boards, boards);
  store.set({ boards, copying: undefined, ...changes });
}

/** What lasts only until the next change. */
const SETTLED = { isTyping: false, uncut: undefined, notice: undefined };

/** Makes one step of the history. A burst of typing is one. */
function commit(next: Boards, changes: Partial<State> = {}) {
  const { boards, past, isTyping } = store.state;
  const steps = isTyping && changes.isTyping ? past : [...past, boards].slice(-MAX_UNDO);
  put(next, { ...SETTLED, past: steps, future: [], ...changes });
}

export function travel(direction: Direction) {
  const { boards, past, future } = store.state;
  const [previous, next] = [past.at(-1), future.at(-1)];
  if (direction === "undo" && previous)
    put(previous, { ...SETTLED, past: past.slice(0, -1), future: [...future, boards] });
  if (direction === "redo" && next) put(next, { ...SETTLED, past: [...past, boards], future: future.slice(0, -1) });
}

function revised(changes: Partial<Sheet>) {
  const { boards, puzzle, origin } = store.state;
  return showing(boards, puzzle, origin, changes);
}

export function choosePuzzle(puzzle: Puzzle) {
  commit({ ...store.state.boards, puzzle });
}

export function chooseOrigin(origin: Origin) {
  commit(showing(store.state.boards, store.state.puzzle, origin));
}

export function chooseMistakes(mistakes: string[]) {
  commit(revised({ mistakes, step: undefined }));
}

/** Moving through the steps is nothing to undo. */
export function noteStep(step?: number) {
  put(revised({ step }), {});
}

export function useText(text: string, changes?: Partial<State>) {
  if (text !== store.state.text) commit(revised({ text, step: undefined }), changes);
}

export function typeText(text: string) {
  useText(text, { isTyping: true });
  clearTimeout(typing);
  typing = window.setTimeout(() => store.set({ isTyping: false }), TYPING_MS);
}

/** The board that it replaces stays on the shelf. */
export function useEarlier(text: string) {
  SHELVES[store.state.puzzle].startAfresh();
  commit(showing(store.state.boards, store.state.puzzle, "own", { text, step: undefined }));
}

function cells(): Board {
  return store.state.played ?? { header: [1, 1], rows: [] };
}

export function resize(description: Description, size: Size) {
  const uncut = store.state.uncut ?? cells();
  useText(asText(resized(description, uncut, size)), { uncut });
}

export function clear(description: Description, size: Size) {
  useText(asText(resized(description, { header: cells().header, rows: [] }, size)));
}

export async function drawRandom(size: Size, signal: AbortSignal) {
  const { puzzle, mistakes } = store.state;
  const text = await engine.ask("random", puzzle, { seed: Math.floor(Math.random() * 2 ** 32), size, mistakes });
  if (text && !signal.aborted) useText(text);
}

export async function pad(signal: AbortSignal) {
  const { puzzle, text, mistakes } = store.state;
  const padded = await engine.ask("play", puzzle, { text, mistakes, pad: true });
  if (signal.aborted) return;
  if ("error" in padded) store.set({ refusal: padded });
  else useText(asText(padded));
}

/** Begins on another sheet, or in another language. `undefined` if that has changed again. */
export async function describe(signal: AbortSignal) {
  const description = await engine.ask("describe", store.state.puzzle, {});
  if (signal.aborted) return undefined;
  store.set({ played: undefined, refusal: undefined });
  return description;
}

/** Only the library knows the mistakes, so a link's are checked late. */
export function dropUnknownMistakes({ mistakes: known }: Description) {
  if (store.state.mistakes.every((id) => known.some((mistake) => mistake.id === id))) return;
  put(revised({ mistakes: [] }), { notice: "badLink" });
}

export async function play(signal: AbortSignal) {
  const { puzzle, text, mistakes } = store.state;
  const answer = await engine.ask("play", puzzle, { text, mistakes, pad: false });
  if (signal.aborted) return;
  if ("error" in answer) return store.set({ refusal: answer });
  store.set({ played: { ...answer, link: linkTo({ puzzle, text: asText(answer), mistakes }) }, refusal: undefined });
}

export async function copyLink() {
  if (!store.state.played?.link) return store.set({ copying: "tooLargeToLink" });
  try {
    await navigator.clipboard.writeText(location.href);
    store.set({ copying: "copied" });
  } catch {
    store.set({ copying: "copyByHand" });
  }
}

/** The tab remembers the link that it wrote, so that a reload is not taken for someone else's link. */
export function writeAddress(link: string, step?: number) {
  tabStorage.remember("link", link);
  history.replaceState(null, "", step === undefined ? link : `${link}&step=${step + 1}`);
}

export function followAddress(address: string, step?: number) {
  store.set({ notice: undefined });
  if (!address.startsWith("#v=")) return;
  const setup = readLink(address);
  if (typeof setup === "string") return store.set({ notice: setup });
  const [{ boards }, { puzzle, text, mistakes }, link] = [store.state, setup, linkTo(setup)];
  if (link === tabStorage.recall("link")) return noteStep(step);
  const origin = link === linkTo({ puzzle, ...boards[puzzle].own }) ? "own" : "linked";
  SHELVES[puzzle].startAfresh();
  commit(showing(boards, puzzle, origin, { text, mistakes, step }));
}
