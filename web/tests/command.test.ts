// The site against the command, on the Python and JavaScript programs in the examples and the tests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { check, read, type Result, visit } from "./site.ts";

const COMMAND = process.env.GRIDWHY ?? "../target/debug/gridwhy";

const PLAIN_FAILURE = /Wrong answer|Runtime error|never ends/;

const programs = ["examples", "tests/programs", "tests/corpus"]
  .flatMap((folder) => fs.readdirSync(`../${folder}`, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((program) => /\/(shark|cheese)\w*\.(py|js)$/.test(program))
  // The corpus's right programs and slow ones take long, and show nothing that the others do not.
  .filter((program) => !program.startsWith("tests/corpus") || PLAIN_FAILURE.test(read(`${program}.txt`)));

function blame({ verdict, line, steps, notes }: Result) {
  const wrong = steps.filter(({ state }) => state === "wrong").map(({ step, lines }) => ({ step, lines }));
  // Which limit a runaway program meets first depends on the machine.
  return {
    verdict: verdict.replace(/.*-limit/, "limit"),
    line,
    wrong,
    notes: notes.map((note) => [note.id, note.line]),
  };
}

test("the site blames the same steps and lines as the command", async (all) => {
  const { page } = await visit(all);
  for (const program of programs) {
    await all.test(program, async (t) => {
      const file = path.basename(program);
      const [puzzle] = file.split(/[._]/);
      const source = read(program);
      const isFaulty = source.includes("FAULT");
      // A right program passes on few boards as well as on many.
      const few = isFaulty ? [] : ["--tests=100"];
      const command = spawnSync(COMMAND, ["check", puzzle, `../${program}`, "--json", ...few]);
      assert.ifError(command.error);
      const expected = blame(JSON.parse(`${command.stdout}`));
      const isOnlySlow = expected.verdict === "limit" && !(isFaulty && expected.line);
      if (isOnlySlow) return t.skip("a browser does not judge a slow program");
      assert.deepEqual(blame(await check(page, puzzle, file, source)), expected);
    });
  }
});
