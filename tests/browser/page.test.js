import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { chromium, serve } from "./harness.js";
import * as user from "./page.js";

const { assertAccessible, button, listed, marked, result, summarizeAnew, texts, PLAIN, SAMPLE } = user;
const ARABIC = `يعيش نحل العسل في مستعمرات كبيرة تضم آلاف العاملات. تجمع العاملات الرحيق من الأزهار وتحوله إلى عسل.

يتجمع النحل في الشتاء ليحافظ على دفء الخلية. وتضع الملكة البيض في فصل الربيع من كل عام.`;

let server, browser, page;

before(async () => {
  [server, browser] = await Promise.all([serve(undefined, { base: "/tools/gist/" }), chromium()]);
  page = await user.openPage(browser, server.url, { permissions: ["clipboard-read", "clipboard-write"] });
});
after(() => Promise.all([browser.close(), server.close()]));

const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
const focused = () => page.evaluate(() => document.activeElement.textContent);

async function download(name) {
  await page.getByText("Export").click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFile(await file.path(), "utf8");
}

test("the sample is highlighted in place, listed, mapped and announced", async () => {
  await assertAccessible(page, "empty");
  await button(page, "Try a sample").click();
  const extract = await result(page);
  assert.ok(extract.length >= 4 && extract.every((sentence) => SAMPLE.includes(sentence)));
  assert.deepEqual(await marked(page), extract);
  assert.equal((await texts(page, "#article h3")).length, 4);
  assert.ok((await page.locator("#map-marks path").count()) > 1);
  assert.match(await page.textContent("#announcer"), new RegExp(`^Key sentences: ${extract.length}, in \\d+ words`));
  assert.match(await page.innerText(".saving"), /3 min\s+8\d\d words.*\d+ sec\s+1\d\d words/s);
  await assertAccessible(page, "result");
});

test("choosing a sentence jumps between the list and the text, and keys step on", async () => {
  const extract = await summarizeAnew(page, SAMPLE);
  await page.locator("#extract .text").last().click();
  assert.equal(await focused(), extract.at(-1));
  assert.ok(await page.evaluate(() => scrollY > 0 && document.activeElement.matches("mark")));
  await page.keyboard.press("k");
  assert.equal(await focused(), extract.at(-2));
  await page.keyboard.press("j");
  await page.keyboard.press("j");
  assert.equal(await focused(), extract[0]);
  await page.locator("#article mark").nth(2).click();
  assert.deepEqual(await texts(page, "#extract [aria-current] .text:focus"), [extract[2]]);
});

test("the slider lengthens the extract at once, keeping what it had", async () => {
  const shorter = await summarizeAnew(page, SAMPLE);
  await page.getByRole("slider").press("ArrowRight");
  const longer = await listed(page);
  assert.equal(longer.length, shorter.length + 1);
  assert.ok(shorter.every((sentence) => longer.includes(sentence)));
  await page.getByRole("slider").press("Home");
  assert.equal((await listed(page)).length, 1);
});

test("a topic's chip shows what the text says on it", async () => {
  const whole = await summarizeAnew(page, SAMPLE);
  await page.locator(".chip").nth(1).click();
  assert.deepEqual(new Set(await texts(page, "#extract .badge")), new Set(["B"]));
  assert.ok((await listed(page)).some((sentence) => !whole.includes(sentence)));
  await page.locator(".chip").nth(1).click();
  assert.deepEqual(await listed(page), whole);
});

test("the rest of the text can be dimmed or folded", async () => {
  await summarizeAnew(page, SAMPLE);
  const plain = page.locator("#article span.sentence").first();
  const colour = () => plain.evaluate((node) => getComputedStyle(node).color);
  const ink = await colour();
  await page.getByRole("radio", { name: "Dim" }).check();
  assert.notEqual(await colour(), ink);
  await assertAccessible(page, "dimmed");
  await page.getByRole("radio", { name: "Fold" }).check();
  assert.deepEqual(await texts(page, "#article .sentence:visible"), await listed(page));
  await assertAccessible(page, "folded");
  await page.getByRole("radio", { name: "Show" }).check();
  assert.ok(await plain.isVisible());
});

test("pins, exclusions and a focus steer the extract, keep the reader's place, and survive a reload", async () => {
  const [first] = await summarizeAnew(page, SAMPLE);
  await button(page, "Exclude").first().click();
  assert.ok(!(await result(page)).includes(first));

  const paragraph = await page.$("#article p");
  await page.locator("#article span.sentence").last().click();
  await page.keyboard.press("ArrowLeft");
  const [wanted, place] = [await focused(), await page.evaluate(() => scrollY)];
  await page.keyboard.press("p");
  assert.ok((await result(page)).includes(wanted));
  assert.deepEqual([await focused(), await page.evaluate(() => scrollY)], [wanted, place]);
  assert.ok(await paragraph.evaluate((node) => node.isConnected));

  const onWinter = (extract) => extract.filter((sentence) => /winter|cluster|heat/.test(sentence)).length;
  const general = await listed(page);
  await page.getByRole("searchbox").fill("winter cluster heat");
  await page.keyboard.press("Enter");
  assert.ok(onWinter(await result(page)) > onWinter(general));

  await page.getByRole("slider").press("ArrowRight");
  const steered = await listed(page);
  await page.reload();
  assert.deepEqual(await result(page), steered);
  assert.equal(await page.getByRole("searchbox").inputValue(), "winter cluster heat");
});

test("Clear removes the text, and all that was asked about it, from the page and from storage", async () => {
  await summarizeAnew(page, SAMPLE);
  await page.getByRole("searchbox").fill("swarm");
  await page.keyboard.press("Enter");
  await result(page);
  await button(page, "Clear").click();
  const left = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]) + document.body.textContent);
  assert.doesNotMatch(left, /swarm|bee/);
  assert.equal(await page.inputValue("textarea"), "");
});

test("typed text waits for the button, and can be edited again", async () => {
  await page.fill("textarea", "Bees dance. Bees dance to show where the flowers are.");
  assert.ok(await page.isHidden("#gist"));
  await button(page, "Summarize").click();
  assert.equal((await result(page)).length, 1);
  await button(page, "Edit").click();
  assert.match(await page.inputValue("textarea"), /^Bees dance\. Bees/);
});

test("a paste that replaces the text can be undone", async () => {
  await page.fill("textarea", "A draft about bees.");
  await button(page, "Summarize").click();
  await result(page);
  await user.paste(page, "Something else.");
  assert.deepEqual(await result(page), ["Something else."]);
  await button(page, "Undo").click();
  assert.deepEqual(await result(page), ["A draft about bees."]);
});

test("rich text keeps its structure, and its markup neither runs nor loads", async () => {
  const html = `<h1>Hives</h1><h2>Frames &lt;/title&gt;</h2><img src="probe.png" onerror="window.ran = 1">
    <script>window.ran = 1</script><ol><li>Lift each frame out of the hive slowly.</li></ol>
    <p>Bees ignore &lt;img src=probe.png onerror="window.ran = 1"&gt; and <a href="probe.html">links</a> alike.</p>
    <table><tr><th>Caste</th><th>Days</th></tr><tr><td>Queen</td><td>16</td></tr></table><pre>bees = 1</pre>`;
  await button(page, "Clear").click();
  await user.transfer(page, "paste", { "text/plain": "Hives", "text/html": html });
  await result(page);
  assert.deepEqual(await texts(page, "#article :is(h2, h3, li, td, pre)"), [
    ...["Hives", "Frames </title>", "Lift each frame out of the hive slowly."],
    ...["Caste", "Days", "Queen", "16", "bees = 1"],
  ]);
  await assertAccessible(page, "structured");

  const saved = await page.context().newPage();
  await saved.setContent(await download(/HTML/));
  for (const shown of [page, saved]) {
    assert.match(await shown.innerText(".document"), /Bees ignore <img src=probe\.png/);
    assert.equal(await shown.locator(".document :is(img, script, a)").count(), 0);
    assert.equal(await shown.evaluate(() => window.ran), undefined);
  }
  assert.deepEqual(await texts(saved, "mark"), await listed(page));
  await saved.close();
});

test("a dropped or opened file is read in its own format", async () => {
  await user.transfer(page, "drop", { files: { "bees.md": SAMPLE } });
  const extract = await result(page);
  await page.setInputFiles("#file", {
    name: "bees.md",
    mimeType: "",
    buffer: Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
  });
  await page.waitForSelector("#extract li");
  assert.deepEqual(await result(page), extract);
  await page.reload();
  assert.deepEqual(await result(page), extract);
});

test("copies and JSON hold the extract that is on show", async () => {
  await summarizeAnew(page, SAMPLE);
  await page.getByRole("slider").press("ArrowLeft");
  const extract = await listed(page);
  await button(page, "Copy").click();
  assert.equal(await clipboard(), extract.join("\n"));
  await page.evaluate(() => {
    navigator.clipboard.writeText = undefined; // as on a host without HTTPS
  });
  await page.getByText("Export").click();
  await button(page, "Copy as Markdown").click();
  assert.equal(await clipboard(), `${SAMPLE.split("\n")[0]}\n\n- ${extract.join("\n- ")}\n`);
  const { version, text, sentences } = JSON.parse(await download(/JSON/));
  assert.deepEqual([version, text], [1, extract.join("\n")]);
  assert.deepEqual(
    sentences.filter(({ selected }) => selected).map(({ line }) => line),
    extract,
  );
});

test("print has the highlights without the controls", async () => {
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("mark"), await page.isVisible("#copy")], [true, false]);
  await assertAccessible(page, "print");
  await page.emulateMedia({ media: "screen" });
});

test("on a phone, right-to-left text reads from the right, and its language can be overridden", async () => {
  await page.setViewportSize(user.PHONE);
  await summarizeAnew(page, ARABIC);
  assert.equal(await page.locator("#article[lang=ar] p:dir(rtl)").count(), 2);
  assert.equal(await page.textContent("#language option:checked"), "Arabic (detected)");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), user.PHONE.width);
  await assertAccessible(page, "phone");
  await page.selectOption("#language", "fa");
  await result(page);
  assert.equal(await page.getAttribute("#article", "lang"), "fa");
  await page.setViewportSize(user.DESKTOP);
});

test("the paper's search is plotted live, and a stop keeps its best for later steering", async () => {
  await summarizeAnew(page, PLAIN);
  await page.getByText("How it was chosen").click();
  await page.selectOption("#method", "F1");
  await user.setParameter(page, "Generations", 100_000);
  await page.waitForFunction(() => document.querySelector("#best-line").points.length > 3);
  await button(page, "Stop and keep the best").click();
  assert.ok((await result(page)).length > 0);
  await page.waitForFunction(() => document.querySelector("#matrix").width > 40);
  await assertAccessible(page, "how it was chosen");

  const topics = await texts(page, ".chip");
  await button(page, "Pin").first().click();
  await result(page);
  assert.deepEqual(await texts(page, ".chip"), topics);
});

test("cancelling goes back to the result on show and to its settings", async () => {
  const extract = await listed(page);
  await user.setParameter(page, "Seed", 7);
  await page.waitForSelector("#cancel");
  await assertAccessible(page, "running");
  await button(page, "Cancel").click();
  assert.deepEqual(await result(page), extract);
  assert.equal(await page.getByLabel("Seed").inputValue(), "0");
});

test("no request left the origin or carried the text, and nothing threw", () => {
  const sent = page.seen.requests.filter((request) => !/^(blob|data):/.test(request.url()));
  assert.ok(sent.length > 5);
  for (const request of sent) {
    assert.ok(request.url().startsWith(server.url), request.url());
    assert.deepEqual([request.method(), request.postData()], ["GET", null]);
    assert.match(new URL(request.url()).search, /^(\?v=[0-9a-f]{10})?$/);
    assert.doesNotMatch(request.url() + JSON.stringify(request.headers()), /honey|swarm|probe/i);
  }
  assert.deepEqual(page.seen.errors, []);
});
