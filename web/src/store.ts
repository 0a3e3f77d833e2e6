// A view's one state. Events only change it, and each part of the page is drawn from the members that it names.

export class Store<Base extends object, Derived extends object> {
  #state: Base & Derived;
  readonly #watchers = new Set<() => void>();

  /** `derive` gives the members that follow from the others. */
  constructor(
    base: Base,
    private readonly derive: (base: Base) => Derived,
  ) {
    this.#state = { ...base, ...derive(base) };
  }

  get state(): Readonly<Base & Derived> {
    return this.#state;
  }

  set(changes: Partial<Base>) {
    const base = { ...this.#state, ...changes };
    this.#state = { ...base, ...this.derive(base) };
    for (const watcher of this.#watchers) watcher();
  }

  /**
   * Calls `draw` now, and whenever a named member is no longer the same value, until `signal` aborts.
   * `draw` gets a signal that aborts when what it drew is out of date.
   */
  watch<Name extends keyof (Base & Derived)>(
    signal: AbortSignal,
    names: Name[],
    draw: (state: Pick<Base & Derived, Name>, drawn: AbortSignal) => void,
  ) {
    if (signal.aborted) return;
    let last: (Base & Derived) | undefined;
    let drawn = new AbortController();
    const watcher = () => {
      if (names.every((name) => last && last[name] === this.#state[name])) return;
      last = this.#state;
      drawn.abort();
      drawn = new AbortController();
      draw(last, drawn.signal);
    };
    signal.addEventListener("abort", () => {
      this.#watchers.delete(watcher);
      drawn.abort();
    });
    this.#watchers.add(watcher);
    watcher();
  }
}
