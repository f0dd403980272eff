/**
 * Times `gistmark site` on 1,000 pages, and then a click on a sample of them.
 * Usage: node tests/bench/site.js BUILT_SITE [PAGES_TO_CLICK]. The site is copied until there are enough pages.
 */

import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, serve } from "../browser/harness.js";
import { gistmarkSite } from "../browser/sites.js";

const PAGES = 1000;

const htmlIn = async (folder) => (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".html"));

async function fill(site, source) {
  for (let copy = 0; (await htmlIn(site)).length < PAGES; copy++) {
    await cp(source, join(site, `copy-${copy}`), { recursive: true, verbatimSymlinks: true });
  }
  for (const name of (await htmlIn(site)).sort().slice(PAGES)) await rm(join(site, name));
}

/** Runs in the page. The time is up to the frame that shows the highlights. */
function click() {
  const opener = document.querySelector("gistmark-summary")?.shadowRoot.querySelector(".opener");
  if (!opener?.checkVisibility()) return undefined;
  return new Promise((resolve) => {
    const start = performance.now();
    const painted = (stored) => resolve({ stored, ms: performance.now() - start });
    addEventListener("gistmark-error", () => painted(false));
    addEventListener("gistmark-result", ({ detail }) =>
      requestAnimationFrame(() => setTimeout(painted, 0, detail.stored)),
    );
    opener.click();
  });
}

async function measure(page, server, site, name) {
  const gzipped = async () => {
    const own = server.requests.splice(0).filter(({ url }) => url.startsWith("/gistmark/"));
    const files = await Promise.all(own.map(({ url }) => readFile(join(site, decodeURIComponent(url)))));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  };
  await page.goto(server.url + name);
  await page.evaluate(() => new Promise(requestIdleCallback));
  const before = await gzipped();
  const result = await page.evaluate(click);
  return result && { name, ...result, before, after: before + (await gzipped()) };
}

function report(clicks) {
  const stored = clicks.filter((each) => each.stored);
  console.log(`${stored.length} of ${clicks.length} clicks were served by the stored result`);
  for (const { name } of clicks.filter((each) => !each.stored)) console.log(`  not ${name}`);
  const rows = { "ms to highlights": "ms", "gzipped bytes before": "before", "gzipped bytes in all": "after" };
  for (const [title, key] of Object.entries(rows)) {
    const sorted = stored.toSorted((a, b) => a[key] - b[key]);
    const at = (share) => Math.round(sorted[Math.floor(share * (sorted.length - 1))][key]);
    console.log(`${title}: median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)} (${sorted.at(-1).name})`);
  }
}

const [source, sample = 100] = process.argv.slice(2);
if (!source || !(await htmlIn(source)).length) throw new Error("Give the folder of a built site.");
const site = await mkdtemp(join(tmpdir(), "gistmark-"));
await fill(site, source);
const start = performance.now();
process.stdout.write((await gistmarkSite(site, "--inject")).stdout);
console.log(
  `${PAGES} pages in ${((performance.now() - start) / 1000).toFixed(1)} s on ${availableParallelism()} cores`,
);

const names = (await htmlIn(site)).filter((name) => name.startsWith("copy-0")).sort();
const [server, browser] = await Promise.all([serve(site), chromium()]);
const page = await browser.newPage();
const clicks = [];
for (const name of names.filter((_, index) => index % Math.ceil(names.length / sample) === 0)) {
  clicks.push(await measure(page, server, site, name));
}
report(clicks.filter(Boolean));
await Promise.all([browser.close(), server.close()]);
await rm(site, { recursive: true });
