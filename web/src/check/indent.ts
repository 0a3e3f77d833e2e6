// A new line is indented as the code around it is.

import { indentUnit } from "@codemirror/language";

const USUAL = "    ";
/** Ends in `:` or `{`, but for a comment. */
const OPENS_BLOCK = /^[^#]*[:{]\s*((#|\/\/).*)?$/;
const SAYS_NOTHING = /^\s*($|#|\/\/)/;

export const ownIndent = indentUnit.compute(["doc", "selection"], ({ doc, selection }) =>
  unitAt(doc.toJSON(), doc.lineAt(selection.main.head).number - 1),
);

const indentOf = (line: string) => line.slice(0, line.search(/[^ \t]|$/));

/** That of the innermost block round a line, since code that was pasted together mixes them. Else that of any block. */
function unitAt(lines: string[], index: number) {
  /** How much further than a line its block is indented, if it has one. */
  function unitOf(line: string, at: number) {
    if (!OPENS_BLOCK.test(line)) return undefined;
    let next = at + 1;
    while (next < lines.length && SAYS_NOTHING.test(lines[next])) next++;
    const [outer, inner] = [indentOf(line), indentOf(lines[next] ?? "")];
    return inner.startsWith(outer) ? /^( +|\t+)$/.exec(inner.slice(outer.length))?.[0] : undefined;
  }

  let depth = Infinity;
  for (let at = index; at >= 0; at--) {
    const { length } = indentOf(lines[at]);
    if (SAYS_NOTHING.test(lines[at]) || length >= depth) continue;
    depth = length;
    const unit = unitOf(lines[at], at);
    if (unit) return unit;
  }
  return lines.map(unitOf).find(Boolean) ?? USUAL;
}
