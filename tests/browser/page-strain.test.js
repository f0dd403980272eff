import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium, serve } from "./harness.js";
import * as user from "./page.js";

const { assertAccessible, button, listed, paste, result, summarizeAnew, PLAIN } = user;

let server, browser, page;
/** Stands in for the server's answer to the request for the runtime. */
let answerRuntime;

before(async () => {
  const intercept = (request, response) => request.url.includes("wasm") && answerRuntime?.(response);
  [server, browser] = await Promise.all([serve(undefined, { intercept }), chromium()]);
});
after(() => Promise.all([browser.close(), server.close()]));

const problem = async () => (await page.waitForSelector("#problem-text")).textContent();

test("a download that is cut short keeps the text, and can be tried again", async () => {
  const held = [];
  answerRuntime = (response) => held.push(response.writeHead(200, { "Content-Length": 1e7 }));
  page = await user.openPage(browser, server.url);
  await page.waitForSelector("#runtime");
  await assertAccessible(page, "loading");
  await paste(page, PLAIN);
  for (const response of held) response.write("partial", () => response.destroy());
  assert.match(await problem(), /cut short|could not load/);
  assert.equal(await page.inputValue("textarea"), PLAIN);
  await assertAccessible(page, "error");
  answerRuntime = undefined;
  await button(page, "Try again").click();
  assert.ok((await result(page)).length > 3);
});

test("of rapid pastes, only the last one's result shows", async () => {
  await button(page, "Clear").click();
  await page.evaluate(() => {
    window.shown = new Set();
    const list = document.querySelector("#extract");
    new MutationObserver(() => list.textContent && window.shown.add(list.textContent)).observe(list, {
      childList: true,
    });
    for (let round = 1; round <= 20; round++) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `This is text number ${round}.`);
      document.querySelector("textarea").select();
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }
  });
  await result(page);
  assert.deepEqual(await page.evaluate(() => [...window.shown]), ["AThis is text number 20."]);
});

test("an edit, a cancel or a dead worker ends an endless search, and keeps the text", async () => {
  await summarizeAnew(page, PLAIN);
  await page.getByText("How it was chosen").click();
  await page.selectOption("#method", "F");
  await user.setParameter(page, "Generations", 100_000);
  await button(page, "Edit").click();
  const search = async () => {
    await button(page, "Summarize").click();
    await page.waitForSelector("#stop");
  };

  await search();
  await page.fill("textarea", `${PLAIN} More.`);
  assert.ok(await page.isHidden("#working"));
  await search();
  await button(page, "Cancel").click();
  await search();
  await page
    .workers()
    .at(-1)
    .evaluate(() => void setTimeout(() => self.close()));
  assert.match(await problem(), /worker stopped/);
  assert.deepEqual([await page.inputValue("textarea"), await listed(page)], [`${PLAIN} More.`, []]);
  await page.selectOption("#method", "gist");
  assert.ok((await result(page)).length > 3);
});

test("an unreadable file, a web address or no words get a message, and the text stays", async () => {
  await button(page, "Clear").click();
  await button(page, "Summarize").click();
  assert.match(await problem(), /Paste or type/);
  for (const [text, message] of [
    ["https://example.org/bees", /doesn’t fetch/],
    ["… --- …", /no words/],
  ]) {
    await page.fill("textarea", text);
    await button(page, "Summarize").click();
    assert.match(await problem(), message);
  }
  await user.transfer(page, "drop", { files: { "broken.docx": "not a Word file" } });
  assert.match(await problem(), /^broken\.docx: /);
  assert.ok(await page.isHidden("#retry"));
  assert.equal(await page.inputValue("textarea"), "… --- …");
});

test("a long extract is listed a window at a time, which follows the reader", async () => {
  const text = Array.from({ length: 20 }, (_, copy) => PLAIN.replaceAll(". ", ` in year ${copy}. `)).join("\n\n");
  await summarizeAnew(page, text);
  await page.getByRole("slider").press("End");
  assert.equal((await listed(page)).length, 50);
  await page.click("#later");
  assert.equal((await listed(page)).length, 100);
  await page.keyboard.press("k");
  assert.deepEqual(await user.texts(page, "#extract [aria-current] .text"), await user.texts(page, "mark:focus"));
  assert.ok(await page.isVisible("#earlier"));
});

test("dimming, folding and unfolding a long text keep the reader's place", async () => {
  await page.getByRole("slider").press("Home");
  for (let step = 0; step < 25; step++) await page.keyboard.press("ArrowRight");
  await page.locator("#extract .text").nth(15).click();
  const top = async () => (await page.locator("mark[aria-current]").boundingBox()).y;
  const place = await top();
  for (const name of ["Dim", "Fold", "Show"]) {
    await page.getByRole("radio", { name }).check();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    assert.ok(Math.abs((await top()) - place) < 100, `${name} moved it from ${place} to ${await top()}`);
  }
});

test("with storage full or denied, the page says so and still summarizes", async () => {
  await button(page, "Clear").click();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size > 500; size /= 2) {
      try {
        sessionStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  assert.ok((await summarizeAnew(page, PLAIN)).length > 3);
  assert.match(await page.innerText("#keeping"), /too large to keep/);

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "sessionStorage", { get });
  });
  await page.reload();
  assert.ok((await summarizeAnew(page, PLAIN)).length > 3);
  assert.match(await page.innerText("#keeping"), /denies storage/);
  assert.deepEqual(page.seen.errors, []);
});
