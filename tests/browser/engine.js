/** What the engine's tests share. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asDocx, asHtml, asMarkdown, asPdf } from "./engine-files.js";
import { ROOT } from "./harness.js";

export const BLANK = { "blank.html": "<!doctype html><title>Blank</title><link rel=icon href=data:,>" };

export const PARAGRAPHS = readFileSync(join(ROOT, "web/page/sample.md"), "utf8")
  .trim()
  .split(/\n\n+/)
  .filter((paragraph) => /^\w/.test(paragraph));
export const TEXT = PARAGRAPHS.join("\n\n");

export const FRENCH =
  "Les abeilles visitent les fleurs du verger dès que le soleil se lève. Elles rapportent le nectar à la ruche, où il " +
  "devient du miel. En hiver, la colonie se serre autour de la reine pour la tenir au chaud.";
const CHINESE = "蜜蜂每天早上飞到果园里采集花蜜。它们把花蜜带回蜂巢，酿成蜂蜜。冬天，蜂群聚在蜂王周围取暖。";

/** A file of each format, and in other languages and encodings: its name, its bytes and a word that it has. */
export const FILES = [
  ["bees.txt", TEXT, "colony"],
  ["bees.md", asMarkdown(PARAGRAPHS), "colony"],
  ["bees.html", asHtml(PARAGRAPHS), "colony"],
  ["bees.pdf", asPdf(PARAGRAPHS), "colony"],
  ["bees.docx", asDocx(PARAGRAPHS), "colony"],
  ["abeilles.txt", Buffer.from(FRENCH, "latin1"), "dès"],
  ["蜜蜂.txt", Buffer.from(`\ufeff${CHINESE}`, "utf16le"), "蜂王"],
].map(([name, content, word]) => ({ name, bytes: [...Buffer.from(content)], word }));

/** A search that runs until it is cancelled or stopped. */
export const ENDLESS = { method: "paper", generations: 100_000 };

/** A page on which `gistmark` is the API. */
export async function openApi(browser, server, script = `${server.url}gistmark.js`) {
  const page = await browser.newPage();
  await page.goto(`${server.url}blank.html`);
  await page.evaluate(async (url) => {
    window.gistmark = await import(url);
  }, script);
  return page;
}

/** The summary, or else `{ error }` with the message. */
export function summarize(page, input, options = {}) {
  const call = ([input, options]) =>
    gistmark
      .summarize(input.bytes ? new File([new Uint8Array(input.bytes)], input.name) : input, options)
      .catch((error) => ({ error: error.message }));
  return page.evaluate(call, [input, options]);
}

/** For `serve`: lets a test read the worker's WebAssembly memory as `memory`. */
export function exposingMemory(dist) {
  const spy = `{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const made = await instantiate(source, imports);
      globalThis.memory = made.instance.exports.memory ?? imports.env.memory;
      return made;
    };
  }`;
  return ({ url }, response) => url.includes("/worker-") && response.end(spy + readFileSync(join(dist, url), "utf8"));
}
