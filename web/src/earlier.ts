// A menu of the work on a shelf.

import { element } from "#page/dom.js";
import type { Shelf, Shelved } from "./shelf.ts";
import { locale } from "./words.ts";

interface Options<Work> {
  name: string;
  describe(work: Work): string[];
  choose(work: Work): void;
}

/** It is hidden while it has nothing to offer. */
export function earlierMenu<Work extends { text: string }>(
  shelf: Shelf<Work>,
  { name, describe, choose }: Options<Work>,
  signal: AbortSignal,
) {
  const root = element("select", { class: "earlier", "aria-label": name });
  const dates = new Intl.DateTimeFormat(locale(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  let offered: Shelved<Work>[] = [];
  let current = "";

  function draw() {
    const seen = new Set([current]);
    offered = shelf.list().filter(({ work: { text } }) => text.trim() && !seen.has(text) && seen.add(text));
    const labels = offered.map(({ work, at }) => [...(at ? [dates.format(at)] : []), ...describe(work)].join(" · "));
    root.replaceChildren(...[name, ...labels].map((label) => element("option", {}, label)));
    root.hidden = !offered.length;
  }

  root.addEventListener("change", () => choose(offered[root.selectedIndex - 1].work));
  addEventListener("storage", draw, { signal });
  return {
    root,
    /** `text` is what is open now, which is not offered. */
    show(text: string) {
      current = text;
      draw();
    },
  };
}
