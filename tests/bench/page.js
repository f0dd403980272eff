/**
 * How free the page's main thread stays with a book open.
 * Usage: node tests/bench/page.js [WORDS] [TEXT_FILE]. Without a file, the sample's words are shuffled into one.
 */

import { readFileSync } from "node:fs";
import { chromium, serve } from "../browser/harness.js";
import { openPage, PLAIN, result } from "../browser/page.js";

const [words = 100_000, file] = process.argv.slice(2);

function shuffledBook() {
  const vocabulary = PLAIN.toLowerCase().match(/[a-z]+/g);
  let state = 1;
  const word = () => {
    state = (state * 48_271) % 2_147_483_647;
    return vocabulary[state % vocabulary.length];
  };
  const several = (count, make, between) => Array.from({ length: count }, make).join(between);
  const sentence = () => `The ${several(18, word, " ")} bees.`;
  return several(words / 100, () => several(5, sentence, " "), "\n\n");
}

function opening(path) {
  const spaced = readFileSync(path, "utf8").match(/\S+\s*/g);
  return spaced.slice(0, words).join("");
}

/** Runs a step and reports its main-thread tasks, in CPU time too, since a busy machine stretches the clock's. */
async function measure(name, step) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await step();
  await page.waitForTimeout(500);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ tid, name }) => threads.includes(tid) && name === "RunTask");
  const longest = (field) => Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  rows[name] = { tasks: tasks.length, "longest, ms": longest("dur"), "longest, CPU ms": longest("tdur") };
}

/** Moves the slider a stop a frame, and gives the time that each move took with its layout. */
function slide() {
  return page.$eval("input[type=range]", async (slider) => {
    const times = [];
    for (let stop = 0; stop <= slider.max; stop++) {
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      slider.value = stop;
      slider.dispatchEvent(new Event("input"));
      slider.getBoundingClientRect();
      times.push(performance.now() - started);
    }
    return times.sort((a, b) => a - b);
  });
}

function scroll() {
  return page.evaluate(async () => {
    for (let frame = 1; frame <= 120; frame++) {
      await new Promise(requestAnimationFrame);
      scrollTo(0, (document.body.scrollHeight * frame) / 120);
    }
  });
}

const [server, browser] = await Promise.all([serve(), chromium()]);
const page = await openPage(browser, server.url, { permissions: ["clipboard-read", "clipboard-write"] });
const rows = {};
let moves = [];
try {
  await page.waitForSelector("#runtime", { state: "hidden" });
  await page.evaluate((text) => navigator.clipboard.writeText(text), file ? opening(file) : shuffledBook());
  await measure("paste and summarize", () => page.keyboard.press("ControlOrMeta+v").then(() => result(page)));
  await measure("pin", () => page.click("#extract .tool").then(() => result(page)));
  await measure("scroll", scroll);
  await measure("slide", async () => {
    moves = await slide();
  });
  await measure("scroll, all highlighted", scroll);
  await page.press("input[type=range]", "Home");
  for (const view of ["dim", "fold", "all"]) await measure(`view: ${view}`, () => page.click(`#view-${view}`));
  await measure("edit", () => page.click("#edit"));
  await measure("type", () => page.keyboard.type("A new sentence. "));
  await measure("summarize again", () => page.click("#summarize").then(() => result(page)));
  await measure("clear", () => page.click("#clear"));
} finally {
  await Promise.all([browser.close(), server.close()]);
}
console.table(rows);
const at = (share) => moves[Math.floor(share * (moves.length - 1))].toFixed(1);
console.log(`A slider move: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms.`);
