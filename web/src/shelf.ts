// Work that outlasts its tab. Each visit writes under keys of its own, so no tab can overwrite another's.

import { browserStorage } from "./storage.ts";

/** The oldest work goes beyond either. A browser holds about 5 million characters for a site. */
const MAX_TEXTS = 30;
const MAX_CHARACTERS = 1_500_000;

export interface Shelved<Work> {
  work: Work;
  /** When it was last changed, as `Date.now` gives it, or 0 if that is not known. */
  at: number;
}

export class Shelf<Work extends { text: string }> {
  #visit?: string;

  /**
   * @param read checks what was stored
   * @param undated what the first release stored, which is only read
   */
  constructor(
    private readonly name: string,
    private readonly read: (stored: Record<string, unknown>) => Work | undefined,
    private readonly undated: Record<string, unknown>[],
  ) {}

  /** The newest first. */
  list(): Shelved<Work>[] {
    return [...this.#stored().map(({ stored }) => stored), ...this.undated].flatMap((stored) => {
      const work = this.read(stored);
      return work ? { work, at: Number(stored.at) || 0 } : [];
    });
  }

  /** Replaces what this visit last kept in that place, and returns whether it could. */
  keep(work: Work, place = "") {
    if (!this.#visit) this.#makeRoom();
    this.#visit ??= Math.random().toString(36).slice(2);
    const key = `${this.name}.${this.#visit}${place}`;
    return browserStorage.remember(key, JSON.stringify({ ...work, at: Date.now() }));
  }

  /** What has been kept so far stays as it is, and later work is kept beside it. */
  startAfresh() {
    this.#visit = undefined;
  }

  /** Starts afresh, with this work on the shelf even if it came from another tab, which has since changed it. */
  setAside(work: Work) {
    if (!this.list().some((kept) => kept.work.text === work.text)) this.keep(work);
    this.startAfresh();
  }

  #stored() {
    const keys = browserStorage.keysFrom(`${this.name}.`);
    const entries = keys.map((key) => ({ key, stored: browserStorage.recallObject(key) }));
    return entries.sort((a, b) => (Number(b.stored.at) || 0) - (Number(a.stored.at) || 0));
  }

  /** Copies of one text count once, so that going back and forth between two pushes out no other. */
  #makeRoom() {
    const texts = new Set<string>();
    let characters = 0;
    for (const { key, stored } of this.#stored()) {
      const text = `${stored.text}`;
      texts.add(text);
      characters += text.length;
      if (texts.size > MAX_TEXTS || characters > MAX_CHARACTERS) browserStorage.forget(key);
    }
  }
}
