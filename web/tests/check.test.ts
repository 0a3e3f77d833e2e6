// "Check code", as a learner meets it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { check, codeIn, open, press, read, verdict, visit } from "./site.ts";

test("the first load is under 1 MB compressed, with both views and without Python", async (t) => {
  const { page, fetched } = await visit(t);
  await page.getByRole("link", { name: "Play a board" }).click();
  await page.locator(".player").waitFor();
  const files = [...new Set(fetched)].map((file) => `dist/${file || "index.html"}`);
  const bytes = files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(files.includes("dist/boards.wasm") && !files.some((file) => file.includes("python")));
  assert.ok(bytes < 1e6);
});

test("one click explains the example, and mending it in the editor makes it pass", async (t) => {
  const { page } = await visit(t);
  await press(page, "Try an example");
  assert.equal(await verdict(page), "Wrong answer");
  await page.locator(".cm-line.marked", { hasText: "visited.add(start)" }).waitFor();
  await page.locator(".result .player").waitFor();

  await page.locator(".cm-line", { hasText: "rainbows = [" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("; visited -= set(rainbows)");
  await page.getByText("before your last change").waitFor();
  for (const name of ["한국어", "English"]) await press(page, name);
  await page.locator(".cm-line.marked", { hasText: "visited.add(start)" }).click();
  await page.keyboard.press("Control+Enter");
  await page.locator(".verdict.passed").waitFor();
  assert.equal(await page.locator(".cm-line.marked").count(), 0);
});

test("a solution to the other problem is offered a check as that one", async (t) => {
  const { page } = await visit(t);
  await check(page, "shark", "a.js", read("benches/programs/cheese.js"));
  await press(page, "Check it as 2638 치즈");
  await page.locator(".verdict.passed").waitFor();
  assert.ok(await page.locator("[value=cheese]").isChecked());
  await check(page, "cheese", "a.js", "console.log(4);");
  assert.equal(await page.locator(".meant").count(), 0);
});

test("a Korean browser gets Korean, and the switch rewords a report and is remembered", async (t) => {
  const { page } = await visit(t, "", { locale: "ko-KR" });
  await open(page, "a.js", "console.log(0);");
  await press(page, "검사하기");
  assert.equal(await verdict(page), "틀렸습니다");
  await press(page, "English");
  assert.equal(await verdict(page), "Wrong answer");
  await page.reload();
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

test("a reload keeps the code, its language and its problem", async (t) => {
  const { page } = await visit(t);
  await page.locator("[value=cheese]").check();
  await open(page, "a.js", Buffer.from([0x2f, 0x2f, 0xc4, 0xa1, 0xc1, 0xee]));
  await page.reload();
  assert.equal(await page.locator(".cm-content").innerText(), "//치즈");
  assert.ok(
    (await page.locator("[value=cheese]").isChecked()) && (await page.locator("[value=javascript]").isChecked()),
  );
});

test("a new line gets the code's own indent", async (t) => {
  const { page } = await visit(t);
  // Enter is pressed at the bar.
  for (const [file, code, indent] of [
    ["a.py", "def f():|", "    "],
    ["a.py", "def f():\n\ta = 1|\n\treturn a", "\t"],
    ["a.py", "def f():\n\tif a:|", "\t\t"],
    ["a.py", "def f():\n  a = 1|\n  return a", "  "],
    ["a.py", "def f():  # why\n\n# note\n   for a in b:|", "      "],
    ["a.py", "a = [1,\n     2]\nif a:|\nif b:\n  c", "  "],
    ["a.py", "def f():\n    a\ndef g():\n  b|\n  c", "  "],
    ["a.py", "def f():\n  if a:\n      b|\n      c", "      "],
    ["a.py", "def f():\n    a\ndef g():|\n\tb", "\t"],
    ["a.js", "function f() {\n  if (a) {|\n  }\n}", "    "],
    ["a.js", "function f() {\n\ta();|\n}", "\t"],
  ]) {
    await open(page, file, code.replace("|", ""));
    const row = code.split("\n").findIndex((line) => line.endsWith("|"));
    await page.locator(".cm-line").nth(row).click();
    for (const key of ["End", "Enter", "x"]) await page.keyboard.press(key);
    assert.equal(await codeIn(page), code.replace("|", `\n${indent}x`));
  }
});

test("a dropped Java file is shown the way to the command", async (t) => {
  const { page } = await visit(t);
  await page.locator(".cm-content").evaluate((editor) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["class Main {}"], "Main.java"));
    editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.getByText("gridwhy check shark Main.java").waitFor();
  assert.equal(await page.locator(".cm-content").innerText(), "class Main {}");
});

test("markup from a program stays text", async (t) => {
  const { page } = await visit(t);
  await check(page, "shark", "a.js", "console.log('<img id=out>');\nthrow new Error('<img id=error>');");
  assert.match(await page.locator(".result").innerText(), /<img id=error>/);
  assert.equal(await page.locator("main img").count(), 0);
});

test("if Python cannot be fetched it says so, and a second try works", async (t) => {
  const { page } = await visit(t);
  await page.context().route("**/python_stdlib.zip", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await press(page, "Try an example");
  assert.equal(await verdict(page), "No verdict");
  assert.equal((await check(page, "shark", "a.py", read("examples/shark_wrong.py"))).verdict, "wrong-answer");
});

test("nothing is wider than a phone", async (t) => {
  const { page } = await visit(t, "", { viewport: { width: 340, height: 700 }, colorScheme: "dark" });
  const overflows = () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  await check(page, "cheese", "a.js", `console.log("${"9 ".repeat(200)}");`);
  assert.equal(await overflows(), false);
  await page.getByText("Edit this board").click();
  await page.locator(".outcome .player").waitFor();
  assert.equal(await overflows(), false);
});
