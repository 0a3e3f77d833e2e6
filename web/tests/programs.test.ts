// Programs that are hard on a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, open, press, read, verdict, visit } from "./site.ts";

/** A right answer to cheese, as `solve(text)`. It recurses too deep for a browser on a large board. */
const SOLVE = read("tests/programs/cheese.js").replace(/^console\.log.*/m, "");
/** It reaches its logic, which is wrong, only if the rest works. */
const SHARK = read("examples/shark_wrong.py");

const FAULTS: [what: string, file: string, source: string, verdict: string, line: number | null][] = [
  ["an endless loop", "a.py", "n = 0\nwhile True:\n    n += 1\n", "time-limit", 2],
  ["an endless loop", "a.js", "let n = 0;\nfor (;;) {\n  try { n++; } catch {}\n}\n", "time-limit", 2],
  ["a flood of output", "a.py", "while True:\n    print('x' * 99999)\n", "output-limit", null],
  ["a flood of output", "a.js", "while (true) {\n  console.log('x'.repeat(99999));\n}\n", "output-limit", null],
  ["a syntax error", "a.py", "n = 1\nif n\n", "compile-error", 2],
  ["a syntax error", "a.js", "let n = 1;\nlet = = 2;\n", "compile-error", 2],
  ["a crash", "a.py", "a = []\nprint(a[1])\n", "runtime-error", 2],
  ["a crash", "a.js", "const a = [];\nconsole.log(a[1][1]);\n", "runtime-error", 2],
  ["a crash after an await", "a.js", "(async () => {\n  await 0;\n  [][1][1];\n})();\n", "runtime-error", 3],
  ["endless recursion", "a.js", "const f = (n) => f(n + 1) + 1;\nf(0);\n", "runtime-error", 1],
];

test("a program that misbehaves gets its verdict and its line", async (all) => {
  const { page } = await visit(all);
  for (const [what, file, source, expected, line] of FAULTS) {
    await all.test(`${what} in ${file}`, async () => {
      const result = await check(page, "cheese", file, source);
      assert.deepEqual([result.verdict, result.line], [expected, line]);
    });
  }
});

test("Python may read a file, use a thread or read its descriptor", async (t) => {
  const { page } = await visit(t);
  const blamed = async (source: string) => {
    const { verdict: found, notes } = await check(page, "shark", "a.py", source);
    await page.getByText("rainbow", { exact: false }).first().waitFor();
    return [found, ...notes.map(({ id }) => id)];
  };
  assert.deepEqual(await blamed(`import sys\nsys.stdin = open("C:/in.txt")\n${SHARK}`), ["wrong-answer", "reads-file"]);
  const threaded = `import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=exec, args=(${JSON.stringify(SHARK)}, {})).start()`;
  assert.deepEqual(await blamed(threaded), ["wrong-answer"]);
  const raw = `import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\n${SHARK}`;
  assert.deepEqual(await blamed(raw), ["wrong-answer"]);
});

test("a right module that awaits its lines passes, and is told of boards too deep for a browser", async (t) => {
  const { page } = await visit(t);
  const source = `import { createInterface } from "node:readline";\n${SOLVE}
    (async () => {
      const lines = [];
      for await (const line of createInterface({ input: process.stdin })) lines.push(line);
      console.log(solve(lines.join("\\n")));
    })();`;
  assert.equal((await check(page, "cheese", "a.mjs", source)).verdict, "passed");
  assert.match(await page.locator(".more").innerText(), /Large boards left out[^]*time and memory limits/);
});

test("a right program is not failed for being slow", async (t) => {
  const { page } = await visit(t);
  const source = `${SOLVE}const text = require("fs").readFileSync(0, "utf8");
    const end = Date.now() + (text.startsWith("8 9") && text.includes("0 0 0 1 1 0 1 1 0") ? 1500 : 0);
    while (Date.now() < end) Math.random();
    console.log(solve(text));`;
  assert.match(read("samples/cheese/1.in"), /^8 9[^]*0 0 0 1 1 0 1 1 0/);
  assert.equal((await check(page, "cheese", "a.js", source)).verdict, "passed");
});

test("a right program is not failed for a long loop before its game", async (t) => {
  const { page } = await visit(t);
  const source = `${SOLVE}const end = Date.now() + 700;
    while (Date.now() < end) Math.random();
    console.log(solve(require("fs").readFileSync(0, "utf8")));`;
  assert.equal((await check(page, "cheese", "a.js", source)).verdict, "passed");
});

test("a program that needs more than a browser has gets no verdict", async (t) => {
  const { page } = await visit(t);
  for (const [file, source, lacked] of [
    ["a.js", "require('child_process').execSync('ls');", "child_process"],
    ["a.js", "console.log(`${require('os').constants}`);", "os"],
    ["a.js", "require('fs').existsSync('input.txt');", "existsSync"],
    ["a.js", "console.time();", "time"],
    ["a.js", "require('readline').createInterface({}).question('', console.log);", "question"],
    ["a.py", "from turtle import color", "turtle"],
    ["a.py", "import sys\nsys.stdin.fileno()", "fileno"],
  ]) {
    await open(page, file, source);
    await press(page, "Check");
    await page.locator("[data-state=failed] .result pre", { hasText: lacked }).waitFor();
    assert.equal(await verdict(page), "No verdict");
  }
});

test("an import of Node's that nothing uses does no harm, and one that the judge lacks is a crash", async (t) => {
  const { page } = await visit(t);
  const source = `const { BADFLAGS } = require("dns");\n${read("benches/programs/cheese.js")}`;
  assert.equal((await check(page, "cheese", "a.js", source)).verdict, "passed");
  assert.equal((await check(page, "cheese", "a.js", "require('lodash');")).verdict, "runtime-error");
  assert.equal((await check(page, "cheese", "a.py", "import numpy")).verdict, "runtime-error");
});

test("Stop ends a program that nothing else can, and the next check works", async (t) => {
  const { page } = await visit(t);
  await open(page, "a.js", "/(a*)*b/.test('a'.repeat(99));");
  await Promise.all([page.waitForEvent("worker"), press(page, "Check")]);
  await press(page, "Stop");
  await page.getByText("Stopped.").waitFor();
  assert.equal((await check(page, "shark", "a.js", "console.log(0);")).verdict, "wrong-answer");
});
