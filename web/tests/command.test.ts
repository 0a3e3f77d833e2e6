// The site against the command, on the Python and JavaScript programs in the examples and the tests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { check, read, type Result, visit } from "./site.ts";

/** A program with a few edits. Its file's name begins with its puzzle. */
interface Slip {
  name: string;
  program: string;
  edits: [from: string, to: string][];
}

const COMMAND = process.env.GRIDWHY ?? "../target/debug/gridwhy";

const slips: Slip[] = JSON.parse(read("tests/programs/slips/slips.json"));
const unedited: Slip[] = ["examples", "tests/programs"]
  .flatMap((folder) => fs.readdirSync(`../${folder}`, { recursive: true }).map((name) => `${folder}/${name}`))
  .map((program) => ({ name: "as it is", program, edits: [] }));
const programs = [...slips, ...unedited].filter(({ program }) => /\/(shark|cheese)\w*\.(py|js)$/.test(program));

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
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridwhy-"));
  all.after(() => fs.rmSync(folder, { recursive: true }));
  assert.ok(programs.some(({ edits }) => edits.length));
  for (const { name, program, edits } of programs) {
    await all.test(`${program}: ${name}`, async (t) => {
      const file = path.basename(program);
      const [puzzle] = file.split(/[._]/);
      const source = edits.reduce((text, [from, to]) => text.replace(from, () => to), read(program));
      fs.writeFileSync(path.join(folder, file), source);
      // A right program passes on few boards as well as on many.
      const few = edits.length ? [] : ["--tests=100"];
      const command = spawnSync(COMMAND, ["check", puzzle, path.join(folder, file), "--json", ...few]);
      assert.ifError(command.error);
      const expected = blame(JSON.parse(`${command.stdout}`));
      const isOnlySlow = expected.verdict === "limit" && !(edits.length && expected.line);
      if (isOnlySlow) return t.skip("a browser does not judge a slow program");
      assert.deepEqual(blame(await check(page, puzzle, file, source)), expected);
    });
  }
});
