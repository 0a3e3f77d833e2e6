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
  [
    "a loop that catches everything",
    "a.py",
    "n = 0\nwhile True:\n    try:\n        n = input()\n    except:\n        pass\n",
    "time-limit",
    2,
  ],
  [
    "two such loops",
    "a.py",
    "while True:\n    try:\n        while True:\n            try: input()\n            except: pass\n    except: pass\n",
    "time-limit",
    3,
  ],
  [
    "a flood that catches everything",
    "a.py",
    "while True:\n    try: print('x' * 99999)\n    except: pass\n",
    "output-limit",
    null,
  ],
  ["a limit that Python refuses", "a.py", "import sys\nsys.setrecursionlimit(sys.maxsize)\n", "runtime-error", 2],
  ["a misspelt member of a stream", "a.py", "import sys\nsys.stdin.buffer.readlien()\n", "runtime-error", 2],
  ["a flood of output", "a.py", "while True:\n    print('x' * 99999)\n", "output-limit", null],
  ["a flood of output", "a.js", "while (true) {\n  console.log('x'.repeat(99999));\n}\n", "output-limit", null],
  ["a syntax error", "a.py", "n = 1\nif n\n", "compile-error", 2],
  ["a syntax error", "a.js", "let n = 1;\nlet = = 2;\n", "compile-error", 2],
  ["a crash", "a.py", "a = []\nprint(a[1])\n", "runtime-error", 2],
  ["a crash", "a.js", "const a = [];\nconsole.log(a[1][1]);\n", "runtime-error", 2],
  ["a crash after an await", "a.js", "(async () => {\n  await 0;\n  [][1][1];\n})();\n", "runtime-error", 3],
  [
    "endless recursion",
    "a.py",
    "import sys\nsys.setrecursionlimit(20_000)\ndef f(n):\n    f(n + 1)\nf(0)\n",
    "runtime-error",
    4,
  ],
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

/** Right programs but for how they read, print or end. */
const CHEESE = read("examples/cheese.py");
const UNUSUAL: [what: string, file: string, source: string][] = [
  ["prints at exit", "a.py", `import atexit\ndef print(it, print=print): atexit.register(print, it)\n${CHEESE}`],
  ["reads a FileIO", "a.py", `import io\ninput = io.BufferedReader(io.FileIO(0)).readline\n${CHEESE}`],
  [
    "never flushes a buffer of its own",
    "a.py",
    `import io\nout = io.BufferedWriter(io.FileIO(1, "w"))\ndef print(it): out.write(b"%d" % it)\n${CHEESE}`,
  ],
  [
    "opens and writes descriptors",
    "a.py",
    `import os\ninput = os.fdopen(0).readline\ndef print(it): os.write(1, b"%d" % it)\n${CHEESE}`,
  ],
  [
    "asks for its stack's limit",
    "a.py",
    `from resource import *\nsetrlimit(RLIMIT_STACK, getrlimit(RLIMIT_STACK))\n${CHEESE}`,
  ],
  [
    "leaves an endless loop by os._exit",
    "a.py",
    `${CHEESE}import os, sys\nsys.stdout.flush()\nwhile True:\n    try: os._exit(0)\n    except: print("on")`,
  ],
  [
    "leaves an endless loop by process.exit",
    "a.js",
    `${read("benches/programs/cheese.js")}\nfor (;;) try { process.exit(); } catch {}`,
  ],
];

test("a right program passes, however it reads, prints and ends", async (all) => {
  const { page } = await visit(all);
  for (const [what, file, source] of UNUSUAL) {
    await all.test(what, async () => assert.equal((await check(page, "cheese", file, source)).verdict, "passed"));
  }
});

test("what os._exit leaves unflushed is lost, as at the judge", async (t) => {
  const { page } = await visit(t);
  assert.equal((await check(page, "cheese", "a.py", `${CHEESE}import os\nos._exit(0)`)).verdict, "wrong-answer");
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

const LACKS: [file: string, source: string, shown: string][] = [
  ["a.js", "require('child_process').execSync('ls');", "child_process"],
  ["a.js", "console.log(`${require('os').constants}`);", "os"],
  ["a.js", "require('fs').existsSync('input.txt');", "existsSync"],
  ["a.js", "console.time();", "time"],
  ["a.js", "try { process.nextTick(console.log); } catch {}", "nextTick"],
  ["a.js", "require('readline').createInterface({}).question('', console.log);", "question"],
  ["a.js", "setTimeout(() => console.log(0));", "timer"],
  ["a.js", "(async () => { await 0; setImmediate(() => console.log(0)); })();", "timer"],
  ["a.js", "global.setTimeout(() => console.log(0));", "setTimeout"],
  ["a.js", "console.log(require('fs').readFileSync(0)[0] - 48);", "Buffer"],
  ["a.js", "process.stdout.write(new Uint8Array([48]));", "Buffer"],
  ["a.js", "process.stdin.on('readable', () => console.log(0));", "readable"],
  ["a.py", "from turtle import color", "turtle"],
  ["a.py", "import sys\nsys.stdin.fileno()", "fileno"],
  ["a.py", "import sys\ntry: sys.stdin.buffer.peek()\nexcept: print(0)", "peek"],
  ["a.py", "import resource\nresource.getrusage(0)", "getrusage"],
  ["a.py", "import os\nos.read(os.dup(0), 9)", "stdin"],
  ["a.py", "import os\nos.write(os.dup(1), b'0')", "stdout"],
  ["a.py", "class Answer:\n    def __del__(self): print(0)\nanswer = Answer()", "stdout"],
  ["a.py", "import subprocess\nsubprocess.run('true')", "OSError"],
  ["a.py", "import _thread\n_thread.start_new_thread(print, (0,))", "thread"],
  ["a.py", "import asyncio\nasync def main(): print(0)\nasyncio.run(main())", "Error"],
  ["a.py", "print(len(range(2 ** 40)))", "OverflowError"],
];

test("a program that needs more than a browser has gets no verdict", async (all) => {
  const { page } = await visit(all);
  for (const [file, source, shown] of LACKS) {
    await all.test(source, async () => {
      await open(page, file, source);
      await press(page, "Check");
      assert.equal(await verdict(page), "No verdict");
      assert.match(await page.locator(".result pre").innerText(), new RegExp(shown));
    });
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
