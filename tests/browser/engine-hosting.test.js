import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { BLANK, FRENCH, openApi, summarize } from "./engine.js";
import { chromium, DIST, serve } from "./harness.js";

const SENTENCE = "The bees fly at dawn.";
const POLICY = "default-src 'none'; script-src A 'wasm-unsafe-eval'; worker-src blob:; connect-src A";
let browser;

before(async () => {
  browser = await chromium();
});
after(() => browser.close());

async function site(context, options) {
  const server = await serve(DIST, { pages: BLANK, ...options });
  context.after(server.close);
  return server;
}

async function open(context, server, script) {
  const page = await openApi(browser, server, script);
  context.after(() => page.close());
  return page;
}

const withPolicy = (policy, origin = "'self'") => ({
  headers: { "Content-Security-Policy": policy.replace(/\bA\b/g, origin) },
});

test("it works from a sub-path of another origin, under the documented policy, whatever the MIME types", async (context) => {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const intercept = ({ url }, response) =>
    url.includes("/runtime/") &&
    response.writeHead(200, { ...headers, "Content-Type": "text/plain" }).end(readFileSync(join(DIST, url.slice(5))));
  const files = await site(context, { base: "/a/b/", headers, intercept });
  const host = await site(context, withPolicy(POLICY, new URL(files.url).origin));
  const page = await open(context, host, `${files.url}gistmark.js`);
  assert.equal((await summarize(page, FRENCH)).language, "fr");
});

for (const [part, advice] of [
  [" 'wasm-unsafe-eval'", /Add 'wasm-unsafe-eval'/],
  ["; worker-src blob:", /worker-src blob:/],
  ["; connect-src A", /connect-src 'self'/],
]) {
  test(`a policy without${part.replace(";", "")} is named as the cause`, async (context) => {
    const page = await open(context, await site(context, withPolicy(POLICY.replace(part, ""))));
    assert.match((await summarize(page, SENTENCE)).error, advice);
  });
}

test("another origin without CORS is named as the cause", async (context) => {
  const intercept = ({ url }, response) =>
    void (!url.includes("/runtime/") && response.setHeader("Access-Control-Allow-Origin", "*"));
  const files = await site(context, { intercept });
  const page = await open(context, await site(context), `${files.url}gistmark.js`);
  assert.match((await summarize(page, SENTENCE)).error, /Access-Control-Allow-Origin/);
});

test("each bad download says what to fix, and a retry gets further", async (context) => {
  const missing = (response) => response.writeHead(404).end();
  const webPage = (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Home</h1>");
  const cutShort = (response, bytes) =>
    response
      .writeHead(200, { "Content-Length": bytes.length })
      .write(bytes.subarray(0, 9_999), () => response.destroy());
  const damaged = (response, bytes) =>
    response.writeHead(200, { "Cache-Control": "max-age=999" }).end(bytes.fill(7, 0, 999));
  const faults = [
    ["pyodide-", cutShort, /pyodide-\w+\.wasm was cut short/],
    ["pyodide-", damaged, /WebAssembly/],
    ["stdlib-", damaged, /stdlib-.* damaged/],
    ["worker-", missing, /worker-\w+\.js \(HTTP 404\)/],
    ["worker-", webPage, /something else for .*worker-/],
    ["packages-", webPage, /something else for .*packages-/],
    ["stopwordsiso-", missing, /stopwordsiso-.* \(HTTP 404\)/],
    ["stopwordsiso-", cutShort, /cut short/],
  ];
  let fault;
  const intercept = ({ url }, response) => {
    if (!fault || !url.includes(fault[0])) return false;
    fault[1](response, readFileSync(join(DIST, url)));
    return true;
  };
  const page = await open(context, await site(context, { intercept }));
  for (fault of faults) assert.match((await summarize(page, FRENCH)).error ?? `no error for ${fault[0]}`, fault[2]);
  fault = undefined;
  assert.equal((await summarize(page, FRENCH)).language, "fr");
});

test("a download that stalls can be cancelled, and ends by itself", async (context) => {
  const intercept = ({ url }, response) => url.endsWith(".wasm") && (response.writeHead(200).write("\0asm") || true);
  const page = await open(context, await site(context, { intercept }));
  await page.clock.install();
  const cancelled = () => gistmark.summarize("Bees.", { signal: AbortSignal.timeout(300) }).catch(({ name }) => name);
  assert.equal(await page.evaluate(cancelled), "TimeoutError");
  const stalled = summarize(page, SENTENCE);
  await page.clock.fastForward(31_000);
  assert.match((await stalled).error, /Check the connection/);
});
