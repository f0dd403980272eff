import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { BLANK, ENDLESS, exposingMemory, FILES, openApi, PARAGRAPHS, summarize, TEXT } from "./engine.js";
import { chromium, DIST, PYTHON, serve } from "./harness.js";

const EMOJI = PARAGRAPHS.map((text, index) => text.replace(" ", index % 2 ? " 🐝 " : " 👩‍🌾𝔅 ")).join("\n\n");
let browser, server, page;

before(async () => {
  browser = await chromium();
  server = await serve(DIST, { pages: BLANK, intercept: exposingMemory(DIST) });
  page = await openApi(browser, server);
});
after(() => Promise.all([browser.close(), server.close()]));

const fetched = () => server.requests.map(({ url }) => url).filter((url) => url !== "/blank.html");

/** Starts an endless search, which `cancel` and `stop` in the page can end, and waits for its first generation. */
function startEndless() {
  const start = ([text, options]) =>
    new Promise((resolve) => {
      Object.assign(window, { cancel: new AbortController(), stop: new AbortController() });
      const onProgress = ({ generation }) => generation && resolve();
      const given = { ...options, signal: cancel.signal, stop: stop.signal, onProgress };
      window.endless = gistmark.summarize(text, given).catch((error) => ({ error: `${error}` }));
    });
  return page.evaluate(start, [TEXT, ENDLESS]);
}

test("the first English summary shows its progress, needs no wheel and downloads at most 8.5 MB", async () => {
  const events = await page.evaluate(async (text) => {
    const events = [];
    await gistmark.summarize(text, { onProgress: (event) => events.push(event) });
    return events;
  }, TEXT);
  const loading = events.filter(({ stage }) => stage === "loading").map(({ fraction }) => fraction);
  assert.deepEqual(
    loading,
    loading.toSorted((a, b) => a - b),
  );
  assert.ok(new Set(loading).size > 5 && loading[0] === 0 && loading.at(-1) > 0.8);
  const stages = [...new Set(events.map(({ stage }) => stage))];
  assert.deepEqual(stages, ["loading", "reading", "sentences", "terms", "topics", "ranking"]);
  assert.deepEqual(
    fetched().filter((url) => url.endsWith(".whl")),
    [],
  );
  assert.ok(fetched().reduce((sum, url) => sum + gzipSync(readFileSync(join(DIST, url))).length, 0) <= 8_500_000);
});

test("each format and language installs its own wheels, once", async () => {
  for (const file of FILES) {
    const earlier = fetched().length;
    const summary = await summarize(page, file);
    assert.ok(
      summary.sentences?.some(({ text }) => text.includes(file.word)),
      summary.error ?? file.name,
    );
    assert.equal(fetched().slice(earlier).join().includes("pypdf"), file.name.endsWith(".pdf"));
  }
  assert.equal(new Set(fetched()).size, fetched().length);
});

test("the same input and seed give the same result natively and in the browser", async () => {
  const file = (name) => FILES.find((each) => each.name === name);
  const cases = [
    [file("bees.txt"), {}],
    [file("bees.txt"), { seed: 7, topics: 4, words: 120, focus: "winter heat" }],
    ...["F", "F1", "F2"].map((criterion) => [
      file("bees.txt"),
      { method: "paper", criterion, generations: 30, seed: 3 },
    ]),
    [file("bees.pdf"), { format: "pdf" }],
    [file("abeilles.txt"), {}],
    [file("蜜蜂.txt"), {}],
  ];
  const script = `
import json, sys, gistmark
print(json.dumps([gistmark.summarize(bytes(file["bytes"]), **given).to_dict() for file, given in json.load(sys.stdin.buffer)]))`;
  const native = JSON.parse(execFileSync(PYTHON, ["-c", script], { input: JSON.stringify(cases) }));
  // Scores may differ in their last digits.
  const unscored = (summary) => ({ ...summary, sentences: summary.sentences.map(({ score, ...rest }) => rest) });
  for (const [index, [input, options]] of cases.entries()) {
    assert.deepEqual(unscored(await summarize(page, input, options)), unscored(native[index]));
  }
});

test("offsets, pins and exclusions count UTF-16 units", async () => {
  for (const format of ["text", "markdown"]) {
    const { sentences, source, blocks } = await summarize(page, EMOJI, { format });
    for (const { start, end, text } of sentences) {
      assert.equal(source.slice(start, end), text);
      assert.match(text, /^[A-Z“"].*[.!?”"]$/su);
    }
    assert.equal(source.slice(blocks.at(-1).start, blocks.at(-1).end), EMOJI.split("\n\n").at(-1));
    const [best, worst] = [0, sentences.length - 1].map((rank) => sentences.find((each) => each.rank === rank));
    await summarize(page, "Another text comes between.");
    const steered = await summarize(page, EMOJI, { format, sentences: 1, pin: [worst.start], exclude: [best.start] });
    assert.equal(steered.text, worst.line);
  }
});

test("lone surrogates and NULs make the round trip", async () => {
  const whole = await page.evaluate(async () => {
    const text = "The first \ud83d sentence is here. The 🐝 second \udc1d one has a \0 in it. The third is plain.";
    const { source, sentences } = await gistmark.summarize(text);
    return source === text && sentences.at(-1).text;
  });
  assert.equal(whole, "The third is plain.");
});

test("calls at the same time each get their own result, though one fails and one is cancelled", async () => {
  const outcomes = await page.evaluate(async () => {
    const cancel = new AbortController();
    const options = [{}, { words: Number.NaN }, { signal: cancel.signal }, {}, {}];
    const calls = options.map((given, index) => gistmark.summarize(`This is text ${index} of five.`, given));
    cancel.abort();
    return Promise.all(calls.map((call) => call.then(({ text }) => text).catch(({ name }) => name)));
  });
  const own = (index) => `This is text ${index} of five.`;
  assert.deepEqual(outcomes, [own(0), "GistmarkError", "AbortError", own(3), own(4)]);
});

test("bad input gets a plain message", async () => {
  assert.match((await summarize(page, TEXT, { wrods: 5 })).error, /^There is no option 'wrods'/);
  assert.match((await summarize(page, TEXT, { pin: "0" })).error, /^pin must be a list/);
  assert.match((await summarize(page, 42)).error, /a string or a File/);
  assert.match((await summarize(page, { name: "a.pdf", bytes: FILES[3].bytes.slice(0, 300) })).error, /damaged/);
  assert.equal((await summarize(page, "")).notices.length, 1);
  const huge = () => gistmark.summarize(new File([new Uint8Array(100_000_001)], "huge.txt")).catch(String);
  assert.match(await page.evaluate(huge), /100 MB/);
});

test("a cancel rejects before the next task and keeps the worker; a stop gives the best so far", async () => {
  const [worker] = page.workers();
  await startEndless();
  const cancelled = await page.evaluate(() => {
    cancel.abort();
    return Promise.race([endless, new Promise((resolve) => setTimeout(resolve, 0, {}))]);
  });
  assert.match(cancelled.error, /^AbortError/);
  await startEndless();
  assert.ok((await page.evaluate(() => stop.abort() ?? endless)).text);
  assert.deepEqual(page.workers(), [worker]);
});

test("memory stays flat over 200 runs", async () => {
  const run = async ([text, from, to]) => {
    for (let index = from; index < to; index++) await gistmark.summarize(`${text} Run ${index} ends here.`);
  };
  const bytes = () => page.workers()[0].evaluate(() => memory.buffer.byteLength);
  await page.evaluate(run, [TEXT, 0, 20]);
  const early = await bytes();
  await page.evaluate(run, [TEXT, 20, 200]);
  assert.equal(await bytes(), early);
});

test("a stuck worker is replaced after a cancel, without the network", async () => {
  const earlier = fetched().length;
  await startEndless();
  await page.workers()[0].evaluate(() => setTimeout("for (;;);"));
  await page.waitForTimeout(200);
  assert.match((await page.evaluate(() => cancel.abort() ?? endless)).error, /^AbortError/);
  assert.ok((await summarize(page, TEXT)).text);
  assert.equal(fetched().length, earlier);
});

test("a worker that dies mid-run says so, and the next call works", async () => {
  await startEndless();
  await page
    .workers()
    .at(-1)
    .evaluate(() => setTimeout(close));
  assert.match((await page.evaluate(() => endless)).error, /worker stopped unexpectedly/);
  assert.ok((await summarize(page, FILES[1])).text);
});

test("a text just under the limit can be cancelled, and finishes well within 1 GB", async () => {
  const outcome = await page.evaluate(async (text) => {
    // Numbered, so that the copies differ.
    const copies = Math.floor(980_000 / text.split(/\s+/).length);
    const book = Array.from({ length: copies }, (_, copy) => text.replaceAll(" the ", ` the${copy} `)).join("\n\n");
    const cancel = new AbortController();
    const onProgress = ({ stage }) => stage === "sentences" && cancel.abort();
    const cancelled = await gistmark.summarize(book, { signal: cancel.signal, onProgress }).catch(({ name }) => name);
    return [cancelled, (await gistmark.summarize(book)).sentences.at(-1).end === book.length];
  }, TEXT);
  assert.deepEqual(outcome, ["AbortError", true]);
  assert.ok(
    (await page
      .workers()
      .at(-1)
      .evaluate(() => memory.buffer.byteLength)) < 600e6,
  );
});
