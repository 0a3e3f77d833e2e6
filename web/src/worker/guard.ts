// Rewrites JavaScript so that it can be stopped, and so that a module runs as a script. Every line keeps its number.

import { type AnyNode, type ImportDeclaration, parse } from "acorn";
import { Unsupported } from "./runtime.ts";

/** The global function that each turn of a loop, and each call, begins with. */
export const GUARD = "gridwhyGuard_";
/** The global function that sees each error before a `catch` or a `finally` of the program's does. */
export const SEE = "gridwhySee_";

/** The host holds these only by their bare names. */
const TIMER = /^(setTimeout|setInterval|setImmediate|queueMicrotask)$/;

type Edit = [start: number, end: number, text: string];

/** Throws acorn's `SyntaxError`, which has the place. */
export function guarded(source: string) {
  const edits: Edit[] = [];
  const wrap = (node: AnyNode, before: string, after: string, inside: () => void) => {
    edits.push([node.start, node.start, before]);
    inside();
    edits.push([node.end, node.end, after]);
  };
  const replace = ({ start, end }: AnyNode, text: string) =>
    edits.push([start, end, text + source.slice(start, end).replace(/[^\n]/g, "")]);

  function visit(node: AnyNode, isInFunction: boolean) {
    if (node.type === "ImportDeclaration") return void replace(node, asRequire(node));
    if (node.type === "AwaitExpression" && node.argument.type === "ImportExpression") {
      const { start, end } = node.argument.source;
      return void replace(node, `require(${source.slice(start, end)})`);
    }
    if (node.type.startsWith("Export")) throw new Unsupported("export");
    if (node.type === "MetaProperty" && node.meta.name === "import") throw new Unsupported("import.meta");
    const member = node.type === "MemberExpression" && node.property.type === "Identifier" ? node.property.name : "";
    if (TIMER.test(member)) throw new Unsupported(member);
    const waits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    if (waits && !isInFunction) throw new Unsupported("top-level await");

    const [isFunction, isLoop] = [node.type.includes("Function"), /^(For|While|DoWhile)/.test(node.type)];
    for (const child of children(node)) {
      const inside = () => visit(child, isInFunction || isFunction);
      if (node.type === "TryStatement" && child === node.block) {
        wrap(child, "{try", `catch(e){${SEE}(e);throw e}}`, inside);
      } else if (!(isFunction || isLoop) || !("body" in node) || child !== node.body) {
        inside();
      } else if (isLoop) {
        wrap(child, `{${GUARD}();`, "}", inside);
      } else if (child.type === "BlockStatement") {
        // "use strict" must stay first.
        const at = child.body.findLast((statement) => "directive" in statement)?.end ?? child.start + 1;
        edits.push([at, at, `;${GUARD}();`]);
        inside();
      } else {
        wrap(child, `(${GUARD}(),`, ")", inside);
      }
    }
  }

  visit(parseEither(source), false);
  let [text, copied] = ["", 0];
  for (const [start, end, replacement] of edits.toSorted(([a], [b]) => a - b)) {
    text += source.slice(copied, start) + replacement;
    copied = end;
  }
  return text + source.slice(copied);
}

function parseEither(source: string) {
  const sourceType = /^import\b/m.test(source) ? "module" : "script";
  return parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
}

function children(node: AnyNode) {
  const found = Object.values(node).flat();
  return found.filter((value): value is AnyNode => typeof value?.type === "string").sort((a, b) => a.start - b.start);
}

function asRequire({ specifiers, source }: ImportDeclaration) {
  const declarations = specifiers.map((specifier) => {
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const member = imported?.type === "Identifier" ? `.${imported.name}` : "";
    return `const ${specifier.local.name} = require(${source.raw})${member};`;
  });
  return declarations.join("");
}
