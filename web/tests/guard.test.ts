// The rewriting that lets JavaScript be stopped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GUARD, guarded, SEE } from "../src/worker/guard.ts";

function run(source: string, seen: unknown[] = []) {
  let turns = 0;
  return new Function(GUARD, SEE, "require", guarded(source))(
    () => assert.ok(++turns < 100, "stopped"),
    (thrown: unknown) => seen.push(thrown),
    (name: string) => ({ name }),
  );
}

test("every kind of loop and of recursion meets the guard", () => {
  const endless = [
    "for (;;);",
    "do {} while (true)",
    "a: while (true) continue a",
    "const q = [0]; for (const x of q) q.push(x)",
    "while (true) try { for (;;); } catch {}",
    "const f = () => f(); f()",
    "function f(){f()} f()",
  ];
  for (const source of endless) assert.throws(() => run(source), /stopped/, source);
});

test("a guarded program means what it meant", () => {
  assert.deepEqual(run("const f = (a) => (b) => ({ a, b }); return f(1)(2)"), { a: 1, b: 2 });
  assert.equal(run("function f() { 'use strict'\n return this } return f()"), undefined);
  assert.equal(
    run("let n = 0\nif (n) for (;;) n--\nelse for (const a of [1, 2]) for (const b of [3]) n += a * b\nreturn n"),
    9,
  );
});

test("what a program catches is seen first", () => {
  const seen: unknown[] = [];
  assert.equal(run("const e = 1; try { try { throw e } finally {} } catch (it) { return e + it }", seen), 2);
  assert.deepEqual(seen, [1, 1]);
});

test("imports become requires, and no line moves", () => {
  const source = "import fs, {\n  name as other,\n} from 'fs';\nreturn [fs, other];";
  assert.deepEqual(run(source), [{ name: "fs" }, "fs"]);
  assert.equal(guarded(source).split("\n")[3], "return [fs, other];");
});
