// No code is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { codeIn, newTab, visit } from "./site.ts";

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
