// The built site in Chromium, from a subfolder of a plain file server. Paths are from `web`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { after, type TestContext } from "node:test";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

const FOLDER = "/some/folder/";
/** A browser insists on these. Anything else goes without a type. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** Only so that a broken test ends. */
const PATIENCE_MS = 240_000;

const server = http.createServer(({ url = "" }, response) => {
  const file = path.join("dist", url.slice(FOLDER.length) || "index.html");
  if (!url.startsWith(FOLDER) || !fs.existsSync(file)) return void response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
  fs.createReadStream(file).pipe(response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;

const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  server.close();
});

/** A first visit. The test fails if the page throws, or asks for anything but the site's own files. */
export async function visit(test: TestContext, fragment = "", options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: "en-US", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const [fetched, faults]: string[][] = [[], []];
  context.on("request", (request) => {
    if (request.method() === "GET" && request.url().startsWith(address))
      fetched.push(request.url().slice(address.length));
    else if (!request.url().startsWith("blob:")) faults.push(request.url());
  });
  context.on("weberror", (thrown) => faults.push(`${thrown.error()}`));
  const page = await context.newPage();
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address + fragment);
  return { page, fetched };
}

/** Another tab of the same browser. */
export async function newTab(beside: Page, fragment = "") {
  const page = await beside.context().newPage();
  await page.goto(address + fragment);
  return page;
}

/** Puts what an earlier visit might have stored in the browser, and opens a tab that finds it. */
export async function tabAfterStoring(beside: Page, stored: Record<string, string>, fragment = "") {
  await beside.evaluate((values) => {
    localStorage.clear();
    Object.assign(localStorage, values);
  }, stored);
  return newTab(beside, fragment);
}

export const read = (file: string) => fs.readFileSync(path.join("..", file), "utf8");

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Drags a finger, which the browser may take for a scroll. The two points are shares of the element's sides. */
export async function swipe(over: Locator, from: [x: number, y: number], to: [x: number, y: number]) {
  const box = await over.boundingBox();
  assert.ok(box);
  const screen = await over.page().context().newCDPSession(over.page());
  const moves = 12;
  for (let move = 0; move <= moves; move++) {
    const [across, down] = from.map((start, axis) => start + ((to[axis] - start) * move) / moves);
    const touchPoints = [{ x: box.x + across * box.width, y: box.y + down * box.height }];
    await screen.send("Input.dispatchTouchEvent", { type: move ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function open(page: Page, name: string, text: string | Buffer) {
  await page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForFunction(() => !document.querySelector<HTMLInputElement>("[type=file]")?.value);
}

export const codeIn = async (page: Page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** Waits for a check to end, and returns its heading. */
export async function verdict(page: Page) {
  await page.locator(":is([data-state=done], [data-state=failed]) .result h2").waitFor();
  return (await page.locator(".result h2").innerText()).replace(/^[✓✗]\s*/, "");
}

export interface Result {
  verdict: string;
  line: number | null;
  steps: { step: string; state: string; lines?: number[][] }[];
  notes: { id: string; line: number | null }[];
}

/** Returns what "Save as JSON" holds, which is shaped like the command's `--json`. */
export async function check(page: Page, puzzle: string, name: string, text: string): Promise<Result> {
  await page.locator(`[value=${puzzle}]`).check();
  await open(page, name, text);
  await press(page, "Check");
  assert.notEqual(await verdict(page), "No verdict", await page.locator(".result").innerText());
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as JSON").click()]);
  return JSON.parse(fs.readFileSync(await download.path(), "utf8"));
}
