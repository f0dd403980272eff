/** What the page's tests do as its users would. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { ROOT } from "./harness.js";

export const SAMPLE = readFileSync(join(ROOT, "web/page/sample.md"), "utf8");
export const PLAIN = SAMPLE.replace(/^#+ /gm, "");
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 780 };

/** A page that records its requests, and the errors that no one caught. */
export async function openPage(browser, url, { before, ...options } = {}) {
  const context = await browser.newContext({ viewport: DESKTOP, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  const seen = { requests: [], errors: [] };
  context.on("request", (request) => seen.requests.push(request));
  page.on("pageerror", (error) => seen.errors.push(error.message));
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return Object.assign(page, { seen });
}

/** Pastes or drops `{"text/plain": …, "text/html": …}`, or `{files: {name: content}}`. */
export function transfer(page, type, data) {
  const dispatch = ([type, { files = {}, ...flavours }]) => {
    const carried = new DataTransfer();
    for (const [flavour, text] of Object.entries(flavours)) carried.setData(flavour, text);
    for (const [name, content] of Object.entries(files)) carried.items.add(new File([content], name));
    const init = { bubbles: true, cancelable: true, clipboardData: carried, dataTransfer: carried };
    document.activeElement.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
  };
  return page.evaluate(dispatch, [type, data]);
}

export const paste = (page, text) => transfer(page, "paste", { "text/plain": text });

/** Waits for the run's result, and fails with the page's message if there is none. */
export async function result(page) {
  await page.waitForFunction(() => document.querySelector("#working").hidden, undefined, { timeout: 120_000 });
  const problem = await page.evaluate(() => document.querySelector("#problem:not([hidden]) p")?.textContent);
  assert.ok(!problem, problem);
  return listed(page);
}

export async function summarizeAnew(page, text) {
  if (await page.isVisible("#clear")) await page.click("#clear");
  await paste(page, text);
  return result(page);
}

export const texts = (page, selector) => page.$$eval(selector, (found) => found.map((each) => each.textContent));
export const listed = (page) => texts(page, "#extract .text");
export const marked = (page) => texts(page, "#article mark");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function setParameter(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press("Tab");
}

export async function assertAccessible(page, state) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
    assert.deepEqual(found, [], `${state}, ${colorScheme}: ${found.join("\n")}`);
  }
}
