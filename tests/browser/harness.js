/** What every browser test shares: the built site, a static server and the browsers. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium as playwright } from "playwright-core";
import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(process.env.GISTMARK_DIST ?? join(ROOT, "dist"));
export const PYTHON = join(ROOT, ".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder on a free port, below the path `base`.
 * `pages` maps more paths, relative to `base`, to their content.
 * `intercept(request, response)` sees each request first, and returns true if it has answered.
 * `requests` lists each request's method and url.
 */
export async function serve(folder = DIST, { base = "/", headers = {}, pages = {}, intercept } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ method: request.method, url: request.url });
    if (await intercept?.(request, response)) return;
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const name = path.slice(base.length);
    const body = path.startsWith(base) ? (pages[name] ?? (await readFile(join(folder, name)).catch(() => null))) : null;
    if (body === null) return response.writeHead(404, headers).end("Not found");
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": Buffer.byteLength(body), ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    const closed = new Promise((done) => server.close(done));
    server.closeAllConnections();
    return closed;
  };
  return { url: `http://127.0.0.1:${server.address().port}${base}`, requests, close };
}

const BROWSERS = {
  CHROMIUM: {
    commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:/Program Files/Google/Chrome/Application/chrome.exe",
      playwright.executablePath(),
    ],
    advice: "`sudo apt-get install chromium`, or `npx playwright-core install chromium`",
  },
  FIREFOX: {
    commands: ["firefox-esr", "firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:/Program Files/Mozilla Firefox/firefox.exe"],
    advice: "`sudo apt-get install firefox-esr`, or `brew install --cask firefox`",
  },
};

/** The path of "CHROMIUM" or "FIREFOX". If there is none, the error says how to get it. */
export function findBrowser(name) {
  const { commands, places, advice } = BROWSERS[name];
  const onPath = commands.flatMap((command) => process.env.PATH.split(delimiter).map((dir) => join(dir, command)));
  const found = process.env[`GISTMARK_${name}`] ?? [...onPath, ...places].find(existsSync);
  if (found) return found;
  throw new Error(
    `The tests need ${name.toLowerCase()}. Install it with ${advice}, or set GISTMARK_${name} to its path.`,
  );
}

/** A Playwright browser. */
export function chromium(options = {}) {
  return playwright.launch({ executablePath: findBrowser("CHROMIUM"), ...options });
}

/** A Puppeteer browser, since Playwright drives only its own build of Firefox. */
export function firefox(options = {}) {
  return puppeteer.launch({ browser: "firefox", executablePath: findBrowser("FIREFOX"), ...options });
}
