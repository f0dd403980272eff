import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as vite from "vite";
import { FRENCH, PARAGRAPHS } from "./engine.js";
import { asHtml } from "./engine-files.js";
import { chromium, DIST, PYTHON, ROOT, serve } from "./harness.js";

const scratch = mkdtempSync(join(tmpdir(), "gistmark-"));
const packed = join(scratch, "packed");
const app = join(scratch, "app");
const run = (program, given, options) => execFileSync(program, given, { encoding: "utf8", stdio: "pipe", ...options });
const MAIN = `
import { Cutoff, type Summary, summarize } from "gistmark";
import "gistmark/widget";

const summary: Summary = await summarize(${JSON.stringify(FRENCH)}, { sentences: 1 });
document.title = summary.language + new Cutoff(summary).extract(2).length;
// @ts-expect-error: a length is a number
export const wrong = () => summarize("", { words: "5" });
`;
let browser;

before(async () => {
  browser = await chromium();
  // Packed from a copy, as packing the checkout would rebuild the files that other tests are using.
  cpSync(DIST, join(packed, "dist"), { recursive: true });
  cpSync(join(ROOT, "package.json"), join(packed, "package.json"));
  const tarball = run("npm", ["pack", "--ignore-scripts", "--silent"], { cwd: packed }).trim();
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{"type": "module"}');
  writeFileSync(join(app, "main.ts"), MAIN);
  const script = '<script type="module" src="./main.ts"></script>';
  writeFileSync(join(app, "index.html"), `<!doctype html><meta charset="utf-8">${script}${asHtml(PARAGRAPHS)}`);
  run("npm", ["install", "--offline", "--no-audit", join(packed, tarball)], { cwd: app });
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

async function assertWorks(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await page.waitForFunction(() => document.title === "fr2");
  await page.getByRole("button", { name: "Key points" }).click();
  await page.waitForFunction(() => [...CSS.highlights.values()].some(({ size }) => size));
  assert.equal(page.workers().length, 1);
  await page.close();
}

test("the npm package's types check", () => {
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "main.ts"];
  assert.equal(run(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd: app }), "");
});

test("the npm package works in Vite's development server", async (context) => {
  const server = await vite.createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await assertWorks((await server.listen()).resolvedUrls.local[0]);
});

test("the npm package works in a Vite build", async (context) => {
  await vite.build({ root: app, logLevel: "error", base: "/app/" });
  const server = await serve(join(app, "dist"), { base: "/app/" });
  context.after(server.close);
  await assertWorks(server.url);
});

/** Builds a wheel, and unpacks it outside the checkout. */
function unpackedWheel(name, env) {
  const folder = join(scratch, name);
  run(PYTHON, ["-m", "hatchling", "build", "--target", "wheel", "--directory", folder], { cwd: ROOT, env });
  run(PYTHON, ["-m", "zipfile", "--extract", readdirSync(folder)[0], "."], { cwd: folder });
  return folder;
}

test("the wheel carries the page, the widget and the runtime", () => {
  const folder = unpackedWheel("with-node");
  mkdirSync(join(folder, "site"));
  writeFileSync(join(folder, "site/index.html"), asHtml(PARAGRAPHS));
  run(PYTHON, ["-m", "gistmark", "site", "site"], { cwd: folder, env: { PATH: "" } });
  const copied = readdirSync(join(folder, "site"), { recursive: true }).join();
  assert.match(copied, /widget\.js/);
  assert.match(copied, /pyodide-\w+\.wasm/);
  assert.ok(existsSync(join(folder, "gistmark/assets/index.html")));
});

test("a wheel built without Node still summarizes, and says what serve needs", () => {
  const options = { cwd: unpackedWheel("without-node", { PATH: "" }), input: "The bees fly at dawn." };
  assert.equal(run(PYTHON, ["-m", "gistmark"], options).trim(), options.input);
  assert.throws(() => run(PYTHON, ["-m", "gistmark", "serve", "--no-open"], { ...options, timeout: 30_000 }), /Node/);
});
