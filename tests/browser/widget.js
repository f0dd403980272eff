/** What the widget's tests share: a reader's view of it, and small pages to put it on. */

import { readFileSync } from "node:fs";

const DEMO = readFileSync(new URL("../../static/demo.html", import.meta.url), "utf8");
/** The content of a page that is long enough for the widget. */
export const ARTICLE = DEMO.match(/<main>(.*)<\/main>/s)[1];
export const TAG = '<script type="module" src="gistmark/widget.js"></script>';

export function html(body, head = TAG) {
  const title = '<meta charset="utf-8"><title>Test</title><link rel="icon" href="data:,">';
  return `<!doctype html><html lang="en"><head>${title}${head}</head><body>${body}</body></html>`;
}

/** Opens a tab that records the widget's events, and any error or request that goes to another host. */
export async function visit(context, browser, url, options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  context.after(() => page.close());
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /hydration/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()));
  await page.addInitScript(() => {
    window.heard = [];
    for (const name of ["open", "close", "result", "jump", "error"]) {
      addEventListener(`gistmark-${name}`, ({ detail }) => window.heard.push({ name, ...detail }));
    }
  });
  await page.goto(url);
  return new Reader(page, faults);
}

class Reader {
  constructor(page, faults) {
    this.page = page;
    this.faults = faults;
    this.widget = page.locator("gistmark-summary");
    this.opener = this.widget.locator("[part=button]");
    this.panel = this.widget.locator("[part=panel]");
    this.points = this.widget.locator("[part=point]");
    this.slider = this.widget.getByRole("slider");
    this.focusBox = this.widget.getByRole("searchbox");
  }

  /** Does something, and gives the event of that name, or the error, that follows. */
  async after(name, action) {
    await this.page.evaluate(() => window.heard.splice(0));
    await action();
    const heard = (name) => window.heard.find((event) => event.name === name || event.name === "error");
    return (await this.page.waitForFunction(heard, name, { timeout: 90_000 })).jsonValue();
  }

  open() {
    return this.after("result", () => this.opener.click());
  }

  showAll() {
    return this.after("result", () => this.slider.press("End"));
  }

  jumpTo(hasText) {
    return this.after("jump", () => this.points.filter({ hasText }).click());
  }

  highlighted(name = "gistmark") {
    const texts = (name) => [...(CSS.highlights.get(name) ?? [])].map((range) => `${range}`.replace(/\s+/g, " "));
    return this.page.evaluate(texts, name);
  }

  /** Whether both ends of the current sentence are on screen with nothing over them. */
  seesCurrent() {
    return this.page.evaluate(() => {
      const [range] = CSS.highlights.get("gistmark-current");
      const lines = [...range.getClientRects()];
      const top = ({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2);
      const block = range.startContainer.parentElement.closest("p, li, div");
      return lines.length > 0 && [lines[0], lines.at(-1)].every((line) => block.contains(top(line)));
    });
  }

  /** Waits until the panel's background is dark, or light. */
  async themed(dark) {
    await this.page.waitForFunction((dark) => {
      const panel = document.querySelector("gistmark-summary").shadowRoot.querySelector("[part=panel]");
      return Number(getComputedStyle(panel).backgroundColor.match(/[\d.]+/)[0]) < 0.3 === dark;
    }, dark);
  }

  /** Lets the widget's watch on the page catch up, to show that it then does nothing. */
  settle() {
    return this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  }
}

export const runtimeRequests = (server) =>
  server.requests.filter(({ url }) => /gistmark\/(runtime|chunks)\//.test(url));
