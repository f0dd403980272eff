import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { FILES } from "./engine.js";
import { chromium, DIST, firefox, serve } from "./harness.js";

const scratch = mkdtempSync(join(tmpdir(), "gistmark-"));
after(() => rmSync(scratch, { recursive: true }));

const built = (name) => readFileSync(join(DIST, name), "utf8");
const VERSION = built("index.html").match(/main\.js\?v=(\w+)/)[1];

async function launch(context, start = chromium) {
  const browser = await start();
  context.after(() => browser.close());
  return browser;
}

/** Waits until the element shows the words. It works in Playwright and in Puppeteer, under any policy. */
function shows(page, selector, words) {
  const wait = ([selector, words]) =>
    new Promise((resolve, reject) => {
      const deadline = Date.now() + 120_000;
      const timer = setInterval(() => {
        const text = document.querySelector(selector)?.textContent;
        const problem = document.querySelector("#problem:not([hidden])")?.textContent;
        if (text?.includes(words)) resolve();
        else if (problem || Date.now() > deadline) reject(new Error(problem ?? `${selector} shows: ${text}`));
        else return;
        clearInterval(timer);
      }, 50);
    });
  return page.evaluate(wait, [selector, words]);
}

async function summarizes(page, files) {
  for (const file of files) {
    await page.evaluate(({ name, bytes }) => {
      document.querySelector("#clear").click();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    }, file);
    await shows(page, "#article:has(mark)", file.word);
  }
}

for (const start of [chromium, firefox]) {
  test(`in ${start.name}, after one visit everything works with the server stopped`, async (context) => {
    const server = await serve(DIST, { base: "/tools/gistmark/" });
    context.after(server.close);
    const page = await (await launch(context, start)).newPage();
    await page.goto(server.url);
    await shows(page, "#offline", "Ready to work offline");
    assert.ok(!server.requests.some(({ url }) => url.endsWith("gistmark.html")));
    await server.close();
    await summarizes(page, FILES.slice(3, 4));
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(`${server.url}?again`);
    await shows(page, "#offline", "Ready to work offline");
    await summarizes(page, FILES);
  });

  test(`in ${start.name}, the one file reads every format from disk`, async (context) => {
    const copy = join(scratch, `${start.name}.html`);
    writeFileSync(copy, built("gistmark.html"));
    assert.ok(statSync(copy).size <= 15_000_000);
    const page = await (await launch(context, start)).newPage();
    const requested = [];
    page.on("request", (request) => requested.push(request.url().slice(0, 200)));
    await page.goto(pathToFileURL(copy).href);
    await summarizes(page, FILES);
    assert.deepEqual(
      requested.filter((url) => !url.startsWith("data:") && !url.endsWith(`${start.name}.html`)),
      [],
    );
  });
}

test("with the server stopped, the page still offers the one file, and it works", async (context) => {
  const server = await serve();
  context.after(server.close);
  const page = await (await launch(context)).newPage();
  await page.goto(server.url);
  await shows(page, "#offline", "Ready to work offline");
  await server.close();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  assert.equal(download.suggestedFilename(), "gistmark.html");
  await download.saveAs(join(scratch, "saved.html"));
  await page.goto(pathToFileURL(join(scratch, "saved.html")).href);
  await summarizes(page, FILES.slice(0, 1));
});

test("a version is used only when it is whole, and only once the old one's tabs are closed", async (context) => {
  const pages = { "icon.svg": "<svg/>" };
  const server = await serve(DIST, { pages });
  context.after(server.close);
  const tabs = await (await launch(context)).newContext();
  let page = await tabs.newPage();
  const caches = () => page.evaluate(() => window.caches.keys());
  await page.goto(server.url);
  await shows(page, "#offline", "can’t save");
  assert.deepEqual(await caches(), []);

  delete pages["icon.svg"];
  await page.reload();
  await shows(page, "#offline", "Ready to work offline");
  await summarizes(page, FILES.slice(0, 1));

  for (const name of ["index.html", "service-worker.js"]) pages[name] = built(name).replaceAll(VERSION, "second");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await shows(page, "#offline", "new version");
  await shows(page, "#article:has(mark)", FILES[0].word);
  const other = await tabs.newPage();
  await other.goto(server.url);
  assert.ok((await other.content()).includes(VERSION));

  const next = tabs.serviceWorkers().at(-1);
  await Promise.all([page.close(), other.close()]);
  await next.evaluate(async () => {
    while (serviceWorker.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 50));
  });
  page = await tabs.newPage();
  await page.goto(server.url);
  assert.ok((await page.content()).includes("main.js?v=second"));
  assert.deepEqual(await caches(), [`gistmark ${server.url} second`]);
});

test("with storage full, the page says that it is not saved, and still summarizes", async (context) => {
  const server = await serve();
  context.after(server.close);
  const page = await (await launch(context)).newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.url).origin, quotaSize: 1_000_000 });
  await page.goto(server.url);
  await shows(page, "#offline", "can’t save");
  await summarizes(page, FILES.slice(0, 1));
});
