/**
 * The browser half of the benchmark: `node tests/bench/browser.js CORPORA [PART…]`, after a build.
 * CORPORA is a folder of .jsonl.gz corpora. The parts are start, warm, paper, formats and limit.
 */

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { BLANK, exposingMemory } from "../browser/engine.js";
import { asDocx, asHtml, asMarkdown, asPdf } from "../browser/engine-files.js";
import { chromium, DIST, PYTHON, ROOT, serve } from "../browser/harness.js";

const TEXTRANK = "ts-textrank@1.0.3";

const [corpora, ...asked] = process.argv.slice(2);
const python = (code, input) => execFileSync(PYTHON, ["-c", code], { input, encoding: "utf8", cwd: ROOT });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (time) => `${Math.round(time).toLocaleString("en")} ms`;
const row = (what, ...figures) => console.log([what.padEnd(36), ...figures].join("  "));

const paragraphs = ["plos", "peps", "keps", "eips", "squality"]
  .map((name) => join(corpora ?? "", `${name}.jsonl.gz`))
  .filter(existsSync)
  .flatMap((path) => gunzipSync(readFileSync(path)).toString().trim().split("\n").map(JSON.parse))
  .filter(({ split }) => split === "train")
  .flatMap(({ text }) => text.split(/\n\n+/));
const unseen = paragraphs.values();

/** Paragraphs of real text that no earlier call has had. */
function fresh(words, from = unseen) {
  const taken = [];
  for (let count = 0; count < words; count += taken.at(-1).split(/\s+/).length) {
    const { value, done } = from.next();
    if (done) throw new Error("Name a folder with enough text in plos, peps, keps, eips or squality.jsonl.gz.");
    taken.push(value);
  }
  return taken;
}

async function inNewBrowser(server, use) {
  const browser = await chromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}blank.html`);
    await page.waitForTimeout(1_000); // The browser is still busy with its own start.
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** Runs in the page: how long a summary takes, loading included. */
async function timeSummary({ text, name, base64, options }) {
  const input = name ? new File([Uint8Array.fromBase64(base64)], name) : text;
  const began = performance.now();
  await (await import("./gistmark.js")).summarize(input, options);
  return performance.now() - began;
}

/** The usual way: Pyodide as published, with micropip installing the same wheels, and Gistmark's source. */
async function stockSite() {
  const list = "from builder.pins import wheels; print(*wheels().values(), sep='\\n')";
  const wheels = python(list).trim().split(/\r?\n/);
  const pages = Object.fromEntries(wheels.map((path) => [path.split(/[\\/]/).at(-1), readFileSync(path)]));
  const wheel = (prefix) => `new URL("${Object.keys(pages).find((name) => name.startsWith(prefix))}", location).href`;
  const pack = `
import sys, zipfile
from builder.runtime import own_files
with zipfile.ZipFile(sys.stdout.buffer, "w", zipfile.ZIP_DEFLATED) as archive:
    for name, path in own_files().items():
        archive.write(path, name)`;
  pages["source.zip"] = execFileSync(PYTHON, ["-c", pack]);
  Object.assign(pages, BLANK);
  pages["worker.js"] = `
    import { loadPyodide } from "./pyodide.mjs";
    onunhandledrejection = ({ reason }) => reportError(reason);
    onmessage = async ({ data }) => {
      const python = await loadPyodide();
      await python.loadPackage(${wheel("micropip")});
      await python.pyimport("micropip").install([${["numpy", "snowball", "python_rake"].map(wheel)}]);
      python.unpackArchive(await (await fetch("source.zip")).arrayBuffer(), "zip");
      postMessage(python.pyimport("gistmark").summarize(data).text);
    };`;
  const folder = join(ROOT, "node_modules", "pyodide");
  return { server: await serve(folder, { pages }), read: (name) => pages[name] ?? readFileSync(join(folder, name)) };
}

function timeStock(text) {
  const began = performance.now();
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage(text);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(performance.now() - began);
    worker.onerror = (event) => reject(new Error(`Stock Pyodide failed: ${event.message}`));
  });
}

function megabytes(server, read) {
  const names = new Set(server.requests.map(({ url }) => url.slice(1)).filter((name) => name !== "blank.html"));
  return `${([...names].reduce((sum, name) => sum + gzipSync(read(name)).length, 0) / 1e6).toFixed(2)} MB`;
}

async function start(server) {
  const stock = await stockSite();
  const [ours, theirs] = [[], []];
  for (let run = 0; run < 5; run++) {
    const text = fresh(1_000).join("\n\n");
    ours.push(await inNewBrowser(server, (page) => page.evaluate(timeSummary, { text })));
    theirs.push(await inNewBrowser(stock.server, (page) => page.evaluate(timeStock, text)));
  }
  await stock.server.close();
  const ratio = median(theirs) / median(ours);
  row("First summary, cold", ms(median(ours)), `stock Pyodide ${ms(median(theirs))}`, `${ratio.toFixed(1)}× sooner`);
  const size = megabytes(server, (name) => readFileSync(join(DIST, name)));
  row("Download before it, gzipped", size, `stock Pyodide ${megabytes(stock.server, stock.read)}`);
}

function textRankScript() {
  const folder = join(ROOT, ".cache", "peers");
  if (!existsSync(join(folder, "node_modules", "ts-textrank"))) {
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", TEXTRANK]);
  }
  const stdin = { contents: 'export * from "ts-textrank"', resolveDir: folder };
  return buildSync({ stdin, bundle: true, globalName: "textRank", write: false }).outputFiles[0].text;
}

function timeTextRank(text) {
  const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } = textRank;
  const began = performance.now();
  const config = new AbsoluteSummarizerConfig(
    10,
    new SorensenDiceSimilarity(),
    new DefaultTextParser(),
    0.85,
    Summarizer.SORT_OCCURENCE,
  );
  if (!new Summarizer(config, new NullLogger()).summarize(text, "en").length) throw new Error("No summary");
  return performance.now() - began;
}

async function warm(page) {
  await page.addScriptTag({ content: textRankScript() });
  for (const words of [10_000, 30_000]) {
    const [ours, theirs, focused] = [[], [], []];
    // The first of each warms up the compilers.
    for (let run = 0; run < 6; run++) {
      const text = fresh(words).join("\n\n");
      ours.push(await page.evaluate(timeSummary, { text, options: { sentences: 10 } }));
      focused.push(await page.evaluate(timeSummary, { text, options: { sentences: 10, focus: "results" } }));
      theirs.push(await page.evaluate(timeTextRank, text));
    }
    const [own, peer, focus] = [ours, theirs, focused].map((times) => median(times.slice(1)));
    const what = `Warm, ${words.toLocaleString("en")} words`;
    row(what, ms(own), `ts-textrank ${ms(peer)}`, `${(peer / own).toFixed(1)}× faster`, `a new focus ${ms(focus)}`);
  }
}

async function paper(page) {
  const first =
    "import sys, gistmark; print(*[s.line for s in gistmark.summarize(sys.stdin.buffer.read()).sentences[:50]], sep='\\n\\n')";
  const text = python(first, fresh(2_500).join("\n\n"));
  const timed = `
import sys, time, gistmark
text = sys.stdin.buffer.read().decode()
gistmark.summarize(text, method="paper", generations=1)
began = time.perf_counter()
gistmark.summarize(text, method="paper")
print(1000 * (time.perf_counter() - began))`;
  const [ours, native] = [[], []];
  for (let seed = 0; seed < 3; seed++) {
    native.push(Number(python(timed, text)));
    ours.push(await page.evaluate(timeSummary, { text, options: { method: "paper", seed } }));
  }
  const ratio = median(ours) / median(native);
  row(
    "The paper's method, 50 sentences",
    ms(median(ours)),
    `native ${ms(median(native))}`,
    `${ratio.toFixed(1)}× as long`,
  );
}

async function formats(page) {
  const writers = { txt: (parts) => parts.join("\n\n"), md: asMarkdown, html: asHtml, pdf: asPdf, docx: asDocx };
  for (const [suffix, write] of Object.entries(writers)) {
    const times = [];
    for (const words of [1_000, 1_000, 10_000, 100_000]) {
      const base64 = Buffer.from(write(fresh(words))).toString("base64");
      times.push(await page.evaluate(timeSummary, { name: `file.${suffix}`, base64 }));
    }
    const [first, small, middle, large] = times.map(ms);
    const growth = `${(times[3] / times[2]).toFixed(1)}× for ten times the words`;
    row(`.${suffix}: 1,000, 10,000, 100,000 words`, small, middle, large, growth, `first use ${first}`);
  }
}

/** A text just under the limit, in a new worker: its memory, and the longest wait for a sign of progress. */
async function limit(server) {
  const text = fresh(970_000, paragraphs.values()).join("\n\n");
  const measure = async (page) => {
    const times = await page.evaluate(async (text) => {
      const { preload, summarize } = await import("./gistmark.js");
      await preload();
      const times = [performance.now()];
      await summarize(text, { onProgress: () => times.push(performance.now()) });
      return [...times, performance.now()];
    }, text);
    const silence = Math.max(...times.slice(1).map((time, index) => time - times[index]));
    const bytes = await page.workers()[0].evaluate(() => memory.buffer.byteLength);
    const figures = [`Python's memory ${Math.round(bytes / 1e6)} MB`, `longest step ${ms(silence)}`];
    row("970,000 words", ms(times.at(-1) - times[0]), ...figures);
  };
  await inNewBrowser(server, measure);
}

const wanted = (name) => !asked.length || asked.includes(name);
const server = await serve(DIST, { pages: BLANK, intercept: exposingMemory(DIST) });
try {
  if (wanted("start")) await start(server);
  await inNewBrowser(server, async (page) => {
    await page.evaluate(timeSummary, { text: fresh(1_000).join("\n\n") });
    for (const part of [warm, paper, formats]) if (wanted(part.name)) await part(page);
  });
  if (wanted("limit")) await limit(server);
} finally {
  await server.close();
}
