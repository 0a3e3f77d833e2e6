// No code is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { codeIn, newTab, open, press, tabAfterStoring, verdict, visit } from "./site.ts";

const earlier = (page: Page) => page.getByLabel("Earlier code");

async function write(page: Page, text: string) {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(text);
}

test("two tabs keep their own code and problem through a reload", async (t) => {
  const { page: first } = await visit(t);
  await write(first, "first");
  const [second, idle] = [await newTab(first), await newTab(first)];
  assert.equal(await codeIn(second), "first");
  await write(second, "second");
  await second.locator("[value=cheese]").check();
  for (const page of [first, second, idle]) await page.reload();
  assert.deepEqual(await Promise.all([first, second, idle].map(codeIn)), ["first", "second", "first"]);
  assert.ok(await first.locator("[value=shark]").isChecked());
});

test("the code of two tabs outlasts them, even if one began as a copy of the other", async (t) => {
  const { page: first } = await visit(t);
  await write(first, "first");
  // A tab that a page opens gets a copy of its storage, as a duplicated tab does.
  const [second] = await Promise.all([
    first.waitForEvent("popup"),
    first.evaluate(() => void window.open(location.href)),
  ]);
  await write(second, "second");
  await earlier(first).waitFor();
  const later = await newTab(first);
  for (const page of [first, second]) await page.close();
  assert.equal(await codeIn(later), "second");
  await earlier(later).selectOption({ index: 1 });
  assert.equal(await codeIn(later), "first");
  await earlier(later).selectOption({ index: 1 });
  assert.equal(await codeIn(later), "second");
});

const isChosen = (page: Page, value: string) => page.locator(`[value=${value}]`).isChecked();

test("code that a file replaces comes back by undo, with its language, or later from the menu", async (t) => {
  const { page } = await visit(t);
  await write(page, "mine = 1");
  await open(page, "a.js", "file();");
  await page.getByText("The code that was here").waitFor();
  await page.getByRole("button", { name: "Open a file" }).press("Control+z");
  assert.deepEqual([await codeIn(page), await isChosen(page, "python")], ["mine = 1", true]);
  await press(page, "Redo");
  assert.deepEqual([await codeIn(page), await isChosen(page, "javascript")], ["file();", true]);

  const later = await newTab(page);
  await earlier(later).selectOption({ index: 1 });
  assert.deepEqual([await codeIn(later), await isChosen(later, "python")], ["mine = 1", true]);
});

test("code that the example replaces comes back with its problem", async (t) => {
  const { page } = await visit(t);
  await page.locator("[value=cheese]").check();
  await write(page, "mine = 1");
  await press(page, "Try an example");
  await press(page, "Stop");
  await press(page, "Undo");
  assert.deepEqual([await codeIn(page), await isChosen(page, "cheese")], ["mine = 1", true]);
});

test("a paste sets the language, and undoing it sets that back", async (t) => {
  const { page } = await visit(t);
  await page.locator(".cm-content").evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "console.log(0);");
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  assert.ok(await isChosen(page, "javascript"));
  await page.locator(".cm-content").press("Control+z");
  assert.ok(await isChosen(page, "python"));
});

test("code that came from another tab is kept when a file replaces it", async (t) => {
  const { page: first } = await visit(t);
  await write(first, "shared");
  const second = await newTab(first);
  await write(first, "changed");
  await open(second, "a.py", "file");
  await earlier(second).selectOption({ index: 1 });
  assert.equal(await codeIn(second), "shared");
});

test("the code that the first release stored opens whole, and outlasts an edit", async (t) => {
  const { page: blank } = await visit(t);
  const text = '// 치즈\nconsole.log("0");\n';
  const page = await tabAfterStoring(blank, {
    "gridwhy.puzzle": "cheese",
    "gridwhy.language": "javascript",
    "gridwhy.text": text,
    "gridwhy.locale": "ko",
  });
  assert.equal(await codeIn(page), text);
  assert.ok((await isChosen(page, "cheese")) && (await isChosen(page, "javascript")));
  await press(page, "검사하기");
  assert.equal(await verdict(page), "틀렸습니다");
  await write(page, "other");
  await page.getByLabel("이전 코드").selectOption({ index: 1 });
  assert.equal(await codeIn(page), text);
});

test("the oldest code makes room, and what cannot be read is passed over", async (t) => {
  const { page: blank } = await visit(t);
  const old = Array.from({ length: 40 }, (_, at) => [`gridwhy.drafts.${at}`, JSON.stringify({ text: `${at}`, at })]);
  const unreadable = { "gridwhy.drafts.a": "{", "gridwhy.drafts.b": "null", "gridwhy.drafts.c": '{"text":1}' };
  const page = await tabAfterStoring(blank, { ...Object.fromEntries(old), ...unreadable });
  assert.equal(await codeIn(page), "39");
  await write(page, "new");
  await earlier(page).selectOption({ index: 30 });
  assert.equal(await codeIn(page), "10");
  assert.equal(await page.evaluate(() => localStorage.getItem("gridwhy.drafts.9")), null);
});

test("a browser that stores nothing says so, and the site still works", async (t) => {
  const { page } = await visit(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await write(page, "mine = 1");
  await page.getByText("cannot store your code").waitFor();
  await page.getByRole("link", { name: "Play a board" }).click();
  await page.locator(".player").waitFor();
});
