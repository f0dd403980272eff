import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { chromium, DIST, firefox, serve } from "./harness.js";
import { gistmarkSite, serveClean } from "./sites.js";
import { ARTICLE, html, runtimeRequests, TAG, visit } from "./widget.js";

const MAIN = `<main>${ARTICLE}</main>`;
const tagWith = (attributes) => TAG.replace("src=", `${attributes} src=`);
const TRICKY = `<main><h1>Tides</h1><h2>The moon pulls the sea.</h2>
<p hidden>The moon pulls the sea.</p>
<p>Some say that the moon pulls the sea. <span id="real">The moon pulls the sea.</span></p>
<p>“Spring tides<sup><a href="#n">[12]</a></sup> come <span data-gistmark-ignore>(buy our charts)</span> twice a
month<sup><a href="#n">[3]</a></sup>.” <code>Neap</code> tides are <span hidden>very</span> much <em>weaker</em>.</p>
<p>A tide 🌊 of \\(h^2\\) metres floods the harbour 𠀋 wall.</p>
<p data-pagefind-ignore>Tide tables are on sale here.</p>
<div><div role="tablist"><button role="tab">A</button><button role="tab">B</button></div>
<div><div role="tabpanel">Boats rest on the mud at low water.</div>
<div role="tabpanel" hidden><p>Ferries wait for the flood before they sail.</p></div></div></div>
<div hidden="until-found"><p>Old charts give depths in fathoms.</p></div></main>`;

const PAGES = {
  "plain.html": html(MAIN),
  "tricky.html": html(TRICKY, tagWith('data-min-words="0" data-sentences="40"')),
  "book.html": html(`<main>${Array.from({ length: 150 }, (_, n) => ARTICLE.replaceAll(" a ", ` a ${n} `)).join("")}`),
  "owned.html": html(
    `<gistmark-summary content="#one" sentences="2" label="Kurz"></gistmark-summary><div id="one">${ARTICLE}</div>
     <gistmark-summary content="#two" min-words="0"></gistmark-summary><div id="two">${TRICKY}</div>`,
    tagWith('data-words="30" data-label="In brief"'),
  ),
  "ignored.html": html(`<div data-pagefind-ignore>${MAIN}</div>`),
  "wrong.html": html(MAIN, tagWith('data-content="main >"')),
  "a b/ü/index.html": html(`<article>${ARTICLE}</article>`, ""),
  "scroller.html": html(`<main style="height: 95vh; overflow: auto">${ARTICLE}</main>`),
};

let browser;
let site;
let server;
before(async () => {
  site = await mkdtemp(join(tmpdir(), "gistmark-"));
  for (const [name, text] of Object.entries(PAGES)) {
    await mkdir(dirname(join(site, name)), { recursive: true });
    await writeFile(join(site, name), text);
  }
  [browser, server] = await Promise.all([chromium(), serveClean(site), gistmarkSite(site, "--inject")]);
});
after(() => Promise.all([browser.close(), server.close(), rm(site, { recursive: true })]));

function open(context, path, options) {
  server.requests.length = 0;
  return visit(context, browser, server.url + path, options);
}

async function host(context, folder, options) {
  const other = await serve(folder, options);
  context.after(other.close);
  return other;
}

test("a book costs at most 15 KB before the click, and 30 KB after", async (context) => {
  const gzipped = async () => {
    const names = server.requests.map(({ url }) => url.slice("/docs/".length)).filter((name) => name !== "book.html");
    const files = await Promise.all(names.map((name) => readFile(join(site, name))));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  };
  const reader = await open(context, "book.html");
  await reader.settle();
  assert.equal(server.requests.length, 2);
  assert.ok((await gzipped()) <= 15_000);
  assert.equal((await reader.open()).stored, true);
  assert.ok((await gzipped()) <= 30_000);
});

test("an injected tag works from a sub-path, in a folder with an awkward name", async (context) => {
  assert.equal((await (await open(context, "a b/ü/")).open()).stored, true);
});

test("sentences are found across dropped elements, changed quotes and copies", async (context) => {
  const reader = await open(context, "tricky");
  await reader.page.evaluate(() => {
    const main = document.querySelector("main");
    main.innerHTML = main.innerHTML.replace(/[“”]/g, '"').replace("\\(h^2\\)", "<mjx-container>h²</mjx-container>");
  });
  assert.equal((await reader.open()).stored, true);
  const highlighted = await reader.highlighted();
  for (const expected of [
    '"Spring tides[12] come (buy our charts) twice a month[3]."',
    "Neap tides are very much weaker.",
    "A tide 🌊 of h² metres floods the harbour 𠀋 wall.",
  ]) {
    assert.ok(highlighted.includes(expected), `${expected} among ${highlighted}`);
  }
  assert.doesNotMatch(await reader.panel.innerText(), /on sale|buy our/);
  await reader.jumpTo(/^The moon pulls the sea/);
  const holder = () => [...CSS.highlights.get("gistmark-current")][0].startContainer.parentElement.id;
  assert.equal(await reader.page.evaluate(holder), "real");
});

test("a jump opens an unlabelled tab and a hidden section, and scrolls a scrolling box", async (context) => {
  const reader = await open(context, "tricky");
  await reader.page.getByRole("tab", { name: "B" }).evaluate((tab) => {
    tab.onclick = () => document.querySelector("[role=tabpanel][hidden]").removeAttribute("hidden");
  });
  await reader.open();
  for (const text of ["Ferries", "Old charts"]) {
    await reader.jumpTo(text);
    assert.ok(await reader.seesCurrent(), text);
  }
  const boxed = await open(context, "scroller", { viewport: { width: 500, height: 500 } });
  await boxed.open();
  await boxed.after("jump", () => boxed.widget.getByTitle("Previous key point").click());
  assert.ok(await boxed.seesCurrent());
});

test("the page's nodes and globals are left alone, its layout until the click, and removal leaves nothing", async (context) => {
  const reader = await open(context, "plain");
  const state = () => ({
    html: document.documentElement.outerHTML,
    height: document.documentElement.scrollHeight,
    nodes: [...document.querySelectorAll("p")].map((each) => each.childNodes.length),
    globals: Object.keys(window).filter((name) => !name.startsWith("__")),
  });
  const withoutWidget = async () => {
    const now = await reader.page.evaluate(state);
    return { ...now, html: now.html.replace('<gistmark-summary floating=""></gistmark-summary>', "") };
  };
  await reader.opener.waitFor();
  const closed = await withoutWidget();
  await reader.open();
  await reader.showAll();
  assert.deepEqual({ ...(await withoutWidget()), height: closed.height }, closed);
  await reader.widget.evaluate((widget) => widget.remove());
  await reader.settle();
  assert.deepEqual(await reader.page.evaluate(state), closed);
  const traces = async () => [
    CSS.highlights.size,
    document.getAnimations().length,
    document.adoptedStyleSheets.length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ];
  assert.deepEqual(await reader.page.evaluate(traces), [0, 0, 0, 0]);
  await reader.page.route("**/widget.js", (route) => route.abort());
  await reader.page.reload();
  assert.deepEqual(await reader.page.evaluate(state), closed);
});

test("making room for the panel, and giving it back, keep the reader's place", async (context) => {
  const reader = await open(context, "book.html");
  const paragraph = reader.page.locator("main > p").nth(300);
  await paragraph.evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - 5));
  const before = await paragraph.boundingBox();
  await reader.open();
  await reader.page.waitForFunction(() => document.getAnimations().length);
  const during = await paragraph.boundingBox();
  assert.ok(during.width < before.width && Math.abs(during.y - before.y) < 2, JSON.stringify([before, during]));
  await reader.after("close", () => reader.page.keyboard.press("Escape"));
  assert.ok(Math.abs((await paragraph.boundingBox()).y - before.y) < 2);
});

test("it returns after a router swaps the body, and remove() is final", async (context) => {
  const reader = await open(context, "plain");
  const swap = (main) => document.body.replaceWith(new DOMParser().parseFromString(main, "text/html").body);
  await reader.open();
  await reader.page.evaluate(swap, MAIN);
  assert.equal((await reader.open()).stored, true);
  await reader.page.evaluate((main) => document.body.setHTMLUnsafe(main), MAIN);
  assert.equal((await reader.open()).stored, true);
  await reader.page.evaluate("import('./gistmark/widget.js').then((widget) => widget.remove())");
  await reader.page.evaluate(swap, MAIN);
  await reader.settle();
  assert.deepEqual([await reader.widget.count(), await reader.highlighted()], [0, []]);
});

test("highlights survive a re-render, and an edited sentence is computed afresh", async (context) => {
  const reader = await open(context, "plain");
  const { sentences } = await reader.open();
  const edit = ([from, to]) => {
    const main = document.querySelector("main");
    main.innerHTML = main.innerHTML.replace(/\s+/g, " ").replace(from, to);
  };
  assert.equal((await reader.after("result", () => reader.page.evaluate(edit, ["", ""]))).stored, true);
  assert.deepEqual([await reader.highlighted(), runtimeRequests(server)], [sentences, []]);
  const negated = sentences[0].replace(" ", " <em>never</em> ");
  const fresh = await reader.after("result", () => reader.page.evaluate(edit, [sentences[0], negated]));
  assert.equal(fresh.stored, false);
  assert.ok(!fresh.sentences.includes(sentences[0]));
  assert.deepEqual(await reader.highlighted(), fresh.sentences);
});

test("a site's own elements take their attributes, and share one worker for a focus", async (context) => {
  const reader = await open(context, "owned");
  const [one, two] = [reader.widget.first(), reader.widget.last()];
  const first = await reader.after("result", () => one.getByRole("button", { name: "Kurz" }).click());
  const second = await reader.after("result", () => two.getByRole("button", { name: "In brief" }).click());
  assert.deepEqual([await reader.widget.count(), first.sentences.length, first.stored], [2, 2, true]);
  assert.ok(second.stored && second.sentences.length > 1 && second.sentences.join(" ").split(" ").length <= 31);
  assert.equal((await reader.highlighted()).length, 2 + second.sentences.length);

  const focused = await reader.after("result", () => one.getByRole("searchbox").fill("sill"));
  assert.match(focused.sentences.join(), /sill/);
  await reader.after("result", () => two.getByRole("searchbox").fill("xylophone"));
  assert.match(await two.getByRole("status").first().innerText(), /xylophone|focus/i);
  assert.equal(reader.page.workers().length, 1);
  assert.deepEqual(await reader.after("result", () => one.getByRole("searchbox").fill("")), first);
  const longer = await reader.after("result", () => one.evaluate((each) => each.setAttribute("sentences", "3")));
  assert.equal(longer.sentences.length, 3);
});

test("ignored content has no button, and a bad selector is reported once", async (context) => {
  for (const [path, errors] of [
    ["ignored", 0],
    ["wrong", 1],
  ]) {
    const reader = await open(context, path);
    await reader.page.evaluate(() => document.body.append("more"));
    await reader.settle();
    assert.equal(await reader.opener.isVisible(), false);
    assert.equal(await reader.page.evaluate(() => window.heard.length), errors);
  }
});

test("a keyboard can do everything, and typing sets off none of the site's shortcuts", async (context) => {
  const reader = await open(context, "plain");
  const press = async (...keys) => {
    for (const key of keys) await reader.page.keyboard.press(key);
  };
  const { sentences } = await reader.after("result", () => reader.opener.press("Enter"));
  assert.equal((await reader.after("jump", () => press("Tab", "Tab", "Enter"))).sentence, sentences[0]);
  await press("Tab", "Tab", "Tab", "Tab", "Enter");
  assert.ok((await reader.page.locator("main :focus").innerText()).includes(sentences[0]));
  const more = await reader.after("result", () => reader.slider.press("ArrowRight"));
  assert.equal(more.sentences.length, sentences.length + 1);
  await reader.page.evaluate(() => addEventListener("keydown", (event) => event.preventDefault()));
  await press("Tab", "s");
  assert.equal(await reader.focusBox.inputValue(), "s");
  await reader.after("close", () => press("Backspace", "Escape"));
  assert.ok(await reader.opener.evaluate((button) => button.matches(":focus")));
  assert.deepEqual(await reader.highlighted(), []);
});

test("axe finds no violation, closed or open, light or dark", async (context) => {
  for (const scheme of ["light", "dark"]) {
    const reader = await open(context, "plain");
    await reader.page.evaluate(axe.source);
    await reader.page.evaluate((scheme) => {
      document.documentElement.style.cssText = `color-scheme: ${scheme}; background: Canvas`;
    }, scheme);
    await reader.settle();
    const violations = async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
    assert.deepEqual(await reader.page.evaluate(violations), []);
    await reader.open();
    await reader.themed(scheme === "dark");
    await reader.jumpTo(await reader.points.first().innerText());
    assert.deepEqual(await reader.page.evaluate(violations), []);
  }
});

test("from another origin under the documented policy, it tells that origin nothing of the page", async (context) => {
  const cdn = await host(context, site, { headers: { "Access-Control-Allow-Origin": "*" } });
  const { origin } = new URL(cdn.url);
  const manual = await readFile(new URL("../../docs/widget.md", import.meta.url), "utf8");
  const policy = manual.match(/^script-src 'self' https.*$/m)[0].replaceAll("https://cdn.example.org", origin);
  const tag = (attributes) => html(MAIN, tagWith(attributes).replace("gistmark/widget", `${origin}/gistmark/widget`));
  const pages = { "secret.html": tag(""), "plain.html": tag('data-results="/gistmark/"') };
  const headers = { "Content-Security-Policy": `default-src 'none'; img-src data:; ${policy}` };
  const docs = await host(context, site, { pages, headers });

  const reader = await visit(context, browser, `${docs.url}secret.html`);
  const live = await reader.open();
  assert.equal(live.stored, false);
  assert.deepEqual(await reader.highlighted(), live.sentences);
  assert.doesNotMatch(JSON.stringify(cdn.requests), /secret|pages/);
  await reader.page.goto(`${docs.url}plain.html`);
  assert.deepEqual(await reader.open(), { ...live, stored: true });
});

test("a policy that blocks the runtime is named, and stored points still work", async (context) => {
  const docs = await host(context, site, { headers: { "Content-Security-Policy": "default-src 'self'" } });
  const reader = await visit(context, browser, `${docs.url}plain.html`);
  const { sentences } = await reader.open();
  await reader.after("error", () => reader.focusBox.fill("sill"));
  assert.match(await reader.panel.innerText(), /Content Security Policy/);
  assert.deepEqual(await reader.highlighted(), sentences);
});

test("after a lost connection, Try again works", async (context) => {
  const reader = await open(context, "plain");
  await reader.opener.waitFor();
  await reader.page.context().setOffline(true);
  assert.match((await reader.open()).message, /connection/);
  await reader.page.context().setOffline(false);
  const retry = reader.widget.getByRole("button", { name: "Try again" });
  assert.equal((await reader.after("result", () => retry.click())).stored, true);
  assert.match((await reader.after("result", () => reader.focusBox.fill("sill"))).sentences.join(), /sill/);
});

test("a stored file that is damaged or of another version is passed over", async (context) => {
  const good = JSON.parse(await readFile(join(site, "gistmark/pages/plain.json")));
  const damaged = { ...good, results: [{ ...good.results[0], points: [{ line: 5 }] }] };
  const reader = await open(context, "plain");
  await reader.page.route("**/runtime/**", (route) => route.fulfill({ status: 404 }));
  for (const body of ["<!doctype html>", JSON.stringify({ ...good, version: 99 }), JSON.stringify(damaged)]) {
    await reader.page.route("**/pages/**", (route) => route.fulfill({ body }));
    await reader.page.reload();
    assert.match((await reader.open()).message, /runtime.*HTTP 404/);
  }
});

test("the demo page works in Firefox", async (context) => {
  const [demo, fox] = await Promise.all([host(context, DIST), firefox()]);
  context.after(() => fox.close());
  const page = await fox.newPage();
  await page.goto(`${demo.url}demo.html`);
  await page.locator("gistmark-summary >>> [part=button]").click();
  await page.waitForFunction(() => CSS.highlights.get("gistmark")?.size > 1, { timeout: 90_000 });
});
