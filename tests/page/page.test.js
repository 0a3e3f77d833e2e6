// The replay page in real Chromium. GRIDWHY is the command to test; CHROMIUM, if set, is the browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const project = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "gridwhy-page-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs the command, whose last flag takes the page's path, then tests the page. */
function testPage(name, command, options, body) {
  test(name, async () => {
    const file = join(folder, `${name}.html`);
    const language = command.includes("--lang") ? [] : ["--lang", "en"];
    const ran = spawnSync(process.env.GRIDWHY, [...language, ...command, file], { cwd: project, encoding: "utf8" });
    assert.equal(ran.stderr, "");
    const page = await browser.newPage({ reducedMotion: "reduce", ...options });
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const shark = ["replay", "shark", "samples/shark/1.in", "-o"];
const texts = (page, selector) => page.locator(selector).allTextContents();
const picture = (page) => page.evaluate(() => document.querySelector("article > canvas").toDataURL());
const press = async (page, key, times = 1) => {
  for (let time = 0; time < times; time++) await page.keyboard.press(key);
};

testPage("the keys step through the game", shark, {}, async (page) => {
  assert.deepEqual(await texts(page, "h2 span"), ["Start", "Score 0"]);
  await press(page, "ArrowRight", 5);
  assert.deepEqual(await texts(page, "h2 span"), ["Round 2: remove", "Score 73"]);
  await press(page, "ArrowLeft");
  assert.deepEqual(await texts(page, ".tally"), ["Score 64"]);
  await press(page, "End");
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".notes p"), ["Answer: 77"]);
  await page.locator("#scrub").fill("9");
  assert.deepEqual(await texts(page, "h2 span"), ["Round 3: remove", "Score 77"]);
});

testPage("every board is the trace's", ["replay", "shark", "samples/shark/2.in", "-o"], {}, async (page) => {
  const trace = spawnSync(process.env.GRIDWHY, ["trace", "shark", "samples/shark/2.in", "--format", "jsonl"], { cwd: project });
  const boards = `${trace.stdout}`.trim().split("\n").slice(0, -1).map((line) => JSON.parse(line).board.flat());
  const drawn = await page.evaluate("data.story.scenes.map((_, index) => looksAt(data.story, index, 0))");
  // The looks are an emptied cell, then the blocks from -1.
  assert.deepEqual(drawn.slice(0, -1).map((looks) => looks.map((look) => (look ? look - 2 : null))), boards);
  assert.ok(boards.length > 16);
});

testPage("space plays and pauses", shark, {}, async (page) => {
  await page.clock.install();
  await page.click("#first");
  await press(page, "Space");
  await page.clock.runFor(1700);
  await press(page, "Space");
  const paused = await texts(page, "#position");
  await page.clock.runFor(5000);
  assert.ok(parseInt(paused[0]) >= 4);
  assert.deepEqual(await texts(page, "#position"), paused);
});

testPage("pointing at a candidate lights it up", shark, {}, async (page) => {
  await press(page, "ArrowRight", 5);
  assert.deepEqual(await texts(page, "tbody tr:nth-child(2) td"), ["", "3", "0", "2", "4"]);
  const plain = await picture(page);
  await page.hover("tbody tr:nth-child(2)");
  assert.notEqual(await picture(page), plain);
  await page.hover("h1");
  assert.equal(await picture(page), plain);
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  testPage(`blocks fall and turn unless motion is reduced (${reducedMotion})`, shark, { reducedMotion }, async (page) => {
    await press(page, "ArrowRight");
    for (const step of ["fall", "rotate"]) {
      const atOnce = await page.evaluate(() => {
        document.querySelector("#forward").click();
        return document.querySelector("article > canvas").toDataURL();
      });
      await page.waitForTimeout(900);
      assert.equal(atOnce === (await picture(page)), reducedMotion === "reduce", step);
    }
  });
}

const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
const report = ["--lang", "ko", "check", "shark", "examples/shark_wrong.py", "--report"];
testPage("a report opens where the readings part, and fits a phone", report, phone, async (page) => {
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  assert.deepEqual(await texts(page, "pre"), ["2 2\n0 2\n1 1", "9", "8"]);
  assert.deepEqual(await texts(page, ".tally"), ["점수 9", "점수 4"]);
  assert.match((await texts(page, "#remark"))[0], /갈라집니다/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

const markup = "<img src=x onerror=alert(1)><!--<script>{{data}}&amp;.in";
copyFileSync(join(project, "samples/cheese/1.in"), join(folder, markup));
testPage("a file name with markup stays text", ["replay", "cheese", join(folder, markup), "-o"], {}, async (page) => {
  assert.deepEqual(await texts(page, "#subject"), [markup]);
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, "h2 span"), ["Hour 1", "Cheese left 11"]);
});
