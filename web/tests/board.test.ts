// "Play a board", and its links.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { linkTo, readLink } from "../src/board/link.ts";
import { PHONE, press, swipe, visit } from "./site.ts";

const answerIs = (page: Page, answer: number, kind = "answer") =>
  page.locator(`.${kind} strong`, { hasText: new RegExp(`^${answer}$`) }).waitFor();
const emptyCheese = (side: number) => `${side} ${side}\n${`${Array(side).fill(0).join(" ")}\n`.repeat(side)}`;

test("a pasted board gets its answer, with a mistake's beside it", async (t) => {
  const { page } = await visit(t, "#board");
  await answerIs(page, 77);
  await page.locator("textarea").fill("예제 입력 1\n2 2\n\n0  2\n1 1");
  await answerIs(page, 9);
  await page.getByLabel("Compare with a mistake").selectOption("rainbow-stays-visited");
  await answerIs(page, 8, "mistaken");
  assert.equal(await page.locator(".player .run").count(), 2);
});

test("bad input is pointed at, as text", async (t) => {
  const { page } = await visit(t, "#board");
  await page.locator("textarea").fill("2 2\n0 2\n1 <img>");
  assert.equal(await page.locator(".refusal mark").innerText(), "<img>");
  assert.match(await page.locator(".setup .refusal").innerText(), /line 3/i);
});

test("cheese on the border can be padded", async (t) => {
  const { page } = await visit(t, "#v=1&puzzle=cheese&board=1.1.1");
  await press(page, "Put a border of 0 round it");
  await answerIs(page, 1);
  assert.equal(await page.locator("textarea").inputValue(), "3 3\n0 0 0\n0 1 0\n0 0 0\n");
});

test("cells are painted by pointer and by keyboard, and the border is left empty", async (t) => {
  const { page } = await visit(t, linkTo({ puzzle: "cheese", text: emptyCheese(5), mistakes: [] }));
  await answerIs(page, 0);
  const cells = page.locator(".cells");
  await cells.dragTo(cells, { sourcePosition: { x: 5, y: 130 }, targetPosition: { x: 255, y: 130 } });
  await answerIs(page, 1);
  for (const key of ["ArrowLeft", "ArrowUp", "Space"]) await cells.press(key);
  await page.waitForURL(/board=5\.5\.00000\.00010\.01110\.00000\.00000/);
});

test("a swipe over the board scrolls the page, and neither it nor a tap paints", async (t) => {
  const link = linkTo({ puzzle: "cheese", text: emptyCheese(5), mistakes: [] });
  const { page } = await visit(t, link, PHONE);
  await answerIs(page, 0);
  await page.locator(".cells").tap();
  await swipe(page.locator(".cells"), [0.5, 0.7], [0.5, 0.1]);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await page.locator("textarea").inputValue(), emptyCheese(5));
  assert.equal(new URL(page.url()).hash, link);
});

test("a finger paints once that is turned on, and the page stays still", async (t) => {
  const { page } = await visit(t, linkTo({ puzzle: "cheese", text: emptyCheese(5), mistakes: [] }), PHONE);
  await page.getByRole("button", { name: "Paint by touch" }).tap();
  await swipe(page.locator(".cells"), [0.5, 0.7], [0.5, 0.1]);
  await page.waitForURL(/board=5\.5\.00000\.00100\.00100\.00100\.00000/);
  await page.locator(".cells").tap();
  await page.waitForURL(/board=5\.5\.00000\.00100\.00000\.00100\.00000/);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a random board has the chosen size, and shows the chosen mistake", async (t) => {
  const { page } = await visit(t, "#v=1&puzzle=shark&board=1.1.1&mistake=rainbow-stays-visited");
  await answerIs(page, 0);
  await page.getByLabel("Size").fill("6");
  await press(page, "Random");
  await page.waitForURL(/board=6\.\d\.(?!100000(\.000000){5})/);
  assert.notEqual(await page.locator(".answer strong").innerText(), await page.locator(".mistaken strong").innerText());
});

test("a link reopens the same board, mistake and step", async (t) => {
  const { page } = await visit(t, "#board");
  await page.getByLabel("Compare with a mistake").selectOption("rainbow-stays-visited");
  await page.locator(".mistaken").waitFor();
  await press(page, "Last step");
  await page.waitForURL(/step=/);
  const { page: reopened } = await visit(t, new URL(page.url()).hash);
  await answerIs(reopened, 77);
  for (const part of [".answers", ".player .position"]) {
    assert.equal(await reopened.locator(part).innerText(), await page.locator(part).innerText());
  }
});

test("a link that cannot be read says why, and stays text", async (t) => {
  const { page } = await visit(t, "#v=2");
  await page.getByText("does not know").waitFor();
  await page.evaluate(() => (location.hash = "#v=1&puzzle=shark&board=1.1.1&mistake=<img>"));
  await page.getByText("damaged").waitFor();
  assert.equal(await page.locator("main img").count(), 0);
});

test("the largest contest board fits in a link, and a longer link is neither made nor read", () => {
  const setup = { puzzle: "cheese" as const, text: emptyCheese(100), mistakes: ["a", "b"] };
  assert.deepEqual(readLink(linkTo(setup) ?? ""), setup);
  assert.equal(linkTo({ ...setup, text: emptyCheese(110) }), undefined);
  assert.equal(readLink(`#v=1&puzzle=cheese&board=1.1.${"0".repeat(12_000)}`), "badLink");
});
