// A finished check: the library's report, and what the site adds to it.

import { button, element } from "#page/dom.js";
import { mountReport } from "#page/report/report.js";
import { linkTo } from "../board/link.ts";
import type { Checked, Puzzle } from "../worker/protocol.ts";
import { locale, say } from "../words.ts";
import { limitsNote } from "./panels.ts";

export function mountResult(
  host: HTMLElement,
  puzzle: Puzzle,
  checked: Checked,
  checkMore: () => void,
  signal: AbortSignal,
) {
  const { report, json } = checked[locale()];
  const file = URL.createObjectURL(new Blob([JSON.stringify(json, null, 2)], { type: "application/json" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(file));
  const link = report.case && linkTo({ puzzle, text: report.case.board, mistakes: [] });
  const reportHost = element("div");
  const more = element(
    "div",
    { class: "more" },
    checked.excused > 0 && element("p", {}, say("excused", { count: checked.excused })),
    limitsNote(),
    element(
      "div",
      { class: "row" },
      checked.hasMore && button("", checkMore, say("thorough")),
      link && element("a", { href: link }, say("playCase")),
      element("a", { href: file, download: "gridwhy.json" }, say("saveJson")),
    ),
  );
  host.replaceChildren(reportHost, more);
  mountReport(reportHost, report, { signal });
}
