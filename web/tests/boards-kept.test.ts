// No board is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { newTab, press, read, tabAfterStoring, visit } from "./site.ts";

const OWN = "2 2\n0 2\n1 1\n";
const LINKED = "3 2\n1 1 -1\n0 2 2\n1 0 2\n";
const LINK = "#v=1&puzzle=shark&board=3.2.11x.022.102";

const textIn = (page: Page) => page.locator("textarea").inputValue();
const mistakeIn = (page: Page) => page.getByLabel("Compare with a mistake");
const follow = (page: Page, link: string) => page.evaluate((hash) => (location.hash = hash), link);

/** Waits until the text is there and has been played, which the address shows. */
async function shows(page: Page, text: string) {
  await page.waitForFunction((wanted) => document.querySelector("textarea")?.value === wanted, text);
  const cells = text.replaceAll("-1", "x").replace(/\s/g, "");
  await page.waitForURL(({ hash }) => new URLSearchParams(hash).get("board")?.replaceAll(".", "") === cells);
}

async function type(page: Page, text: string) {
  await page.locator("textarea").fill(text);
  await shows(page, text);
}

async function setSize(page: Page, side: number) {
  await page.getByLabel("Size").fill(`${side}`);
  await page.getByLabel("Size").press("Enter");
}

test("one history undoes and redoes every kind of change, wherever the focus is", async (t) => {
  const { page } = await visit(t, "#board");
  const texts = [read("samples/shark/1.in")];
  await shows(page, texts[0]);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  for (const change of [
    () => type(page, LINKED),
    () => page.locator(".cells").click(),
    () => setSize(page, 2),
    () => press(page, "Clear"),
    () => setSize(page, 9),
    () => press(page, "Random"),
    () => press(page, "Sample"),
    () => page.locator("[value=cheese]").check(),
  ]) {
    await change();
    await page.waitForFunction((last) => document.querySelector("textarea")?.value !== last, texts.at(-1));
    texts.push(await textIn(page));
    await shows(page, await textIn(page));
  }
  for (const [index, text] of texts.slice(0, -1).toReversed().entries()) {
    await page
      .locator(["textarea", ".cells", "[type=number]"][index % 3])
      .first()
      .press("Control+z");
    await shows(page, text);
  }
  for (const [index, text] of texts.slice(1).entries()) {
    await (index % 2 ? press(page, "Redo") : page.keyboard.press("Control+Shift+z"));
    await shows(page, text);
  }
});

test("Ctrl+Z works on a Korean keyboard, and takes back a mistake", async (t) => {
  const { page } = await visit(t, "#board");
  await mistakeIn(page).selectOption("rainbow-stays-visited");
  await page.locator(".mistaken").waitFor();
  await page.dispatchEvent("body", "keydown", { key: "ㅋ", code: "KeyZ", ctrlKey: true });
  await page.locator(".mistaken").waitFor({ state: "detached" });
  assert.equal(await mistakeIn(page).inputValue(), "");
});

test("a board that is made smaller and then larger has its cells again", async (t) => {
  const { page } = await visit(t, LINK);
  await shows(page, LINKED);
  await setSize(page, 1);
  await shows(page, "1 2\n1\n");
  await setSize(page, 3);
  await shows(page, LINKED);
});

test("a linked board and one's own are both kept", async (t) => {
  const { page } = await visit(t, "#board");
  await type(page, OWN);
  await follow(page, LINK);
  await shows(page, LINKED);
  await mistakeIn(page).selectOption("rainbow-stays-visited");
  await page.locator(".mistaken").waitFor();
  await press(page, "Last step");
  await page.waitForURL(/step=/);
  const left = page.url();

  await page.getByRole("link", { name: "Check code" }).click();
  await page.getByRole("link", { name: "Play a board" }).click();
  await page.waitForURL(left);
  await page.locator("[value=cheese]").check();
  await shows(page, read("samples/cheese/1.in"));
  await page.reload();
  await page.locator("[value=shark]").check();
  await page.waitForURL(left);

  await type(page, "1 1\n1\n");
  await shows(await newTab(page, "#board"), OWN);
  await page.getByLabel("My board").check();
  await shows(page, OWN);
  await page.reload();
  await shows(page, OWN);
  await page.getByLabel("Linked board").check();
  await shows(page, "1 1\n1\n");
});

test("a link that replaces another can be undone", async (t) => {
  const { page } = await visit(t, LINK);
  await shows(page, LINKED);
  await follow(page, "#v=1&puzzle=shark&board=2.2.02.11");
  await shows(page, OWN);
  await press(page, "Undo");
  await shows(page, LINKED);
});

test("two tabs keep their own boards, even half typed, and a later tab finds both", async (t) => {
  const { page: first } = await visit(t, "#board");
  await first.locator("textarea").fill("2 2\n0");
  const second = await newTab(first, "#board");
  await type(second, LINKED);
  await first.reload();
  assert.equal(await textIn(first), "2 2\n0");

  const later = await newTab(first, "#board");
  await shows(later, LINKED);
  await later.getByLabel("Earlier boards").selectOption({ index: 1 });
  assert.equal(await textIn(later), "2 2\n0");
});

test("the boards that the first release stored, and its links, open whole", async (t) => {
  const { page: blank } = await visit(t);
  const cheese = "3 3\n0 0 0\n0 1 0\n0 0 0\n";
  const stored = { "gridwhy.boardPuzzle": "cheese", "gridwhy.board.cheese": cheese, "gridwhy.board.shark": LINKED };
  const page = await tabAfterStoring(blank, stored, "#board");
  await shows(page, cheese);
  await page.locator("[value=shark]").check();
  await shows(page, LINKED);

  const link = "#v=1&puzzle=shark&board=2.2.02.11&mistake=rainbow-stays-visited&step=2";
  const linked = await newTab(page, link);
  await linked.locator(".mistaken").waitFor();
  await shows(linked, OWN);
  assert.equal(await mistakeIn(linked).inputValue(), "rainbow-stays-visited");
  assert.match(await linked.locator(".player .position").innerText(), /^2\b/);
  assert.equal(new URL(linked.url()).hash, link);
});
