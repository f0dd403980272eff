import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, serve } from "./harness.js";
import { listed, marked, PLAIN } from "./page.js";

test("in Firefox, a pasted article is highlighted, lengthened and stepped through", async (context) => {
  const [server, browser] = await Promise.all([serve(), firefox()]);
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.$eval("textarea", (area, value) => Object.assign(area, { value }).select(), PLAIN);
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  for (const key of "xv") await page.keyboard.press(key);
  await page.keyboard.up(modifier);

  await page.waitForSelector("#article mark", { timeout: 120_000 });
  const extract = await listed(page);
  assert.ok(extract.length > 3 && extract.every((sentence) => PLAIN.includes(sentence)));
  assert.deepEqual(await marked(page), extract);

  await page.focus("input[type=range]");
  await page.keyboard.press("ArrowRight");
  const longer = await listed(page);
  assert.equal(longer.length, extract.length + 1);
  await page.keyboard.press("j");
  assert.equal(await page.$eval("mark:focus", (mark) => mark.textContent), longer[0]);
});
