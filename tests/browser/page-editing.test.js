import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium, serve } from "./harness.js";
import * as user from "./page.js";

const { assertAccessible, button, listed, result, summarizeAnew, texts, PLAIN, SAMPLE } = user;
const RICH = `<h1>Hives</h1><h2>Frames</h2><p>A *frame* costs $5 or $x$, as &lt;b&gt; and [a](b) say of __wax__ &amp;amp; wood.</p>
  <h3>Steps</h3><ol><li>Lift each frame out slowly.<ul><li>Hold it over the hive.</li></ul></li></ol>
  <blockquote>1. Bees do not read manuals.</blockquote><pre>bees = 1\n\n  wasps = 0</pre>
  <table><tr><th>Caste</th><th>Days</th></tr><tr><td>Queen | mother</td><td>16</td></tr></table>
  <figure><figcaption>A frame &amp; its wax.</figcaption></figure><p># Smoke calms the colony.</p>`;

let server, browser, page;

before(async () => {
  [server, browser] = await Promise.all([serve(), chromium()]);
  page = await user.openPage(browser, server.url);
});
after(() => Promise.all([browser.close(), server.close()]));

const blocks = () =>
  page.$$eval("#article .block", (found) =>
    found.map((each) => [each.tagName, each.className, each.dataset.depth, each.dataset.marker, each.textContent]),
  );
const steered = async () => [await texts(page, "mark.pinned"), await texts(page, ".excluded")];

async function edit(change) {
  await button(page, "Edit").click();
  await page.fill("textarea", change(await page.inputValue("textarea")));
  await button(page, "Summarize").click();
  return result(page);
}

test("rich text and files keep their structure and wording through an edit", async () => {
  for (const data of [{ "text/plain": "Hives", "text/html": RICH }, { files: { "hives.html": RICH } }]) {
    await user.transfer(page, "drop", data);
    await result(page);
    const original = await blocks();
    assert.equal(original.length, 11);
    await edit((text) => `${text}\nWear a veil.`);
    assert.deepEqual((await blocks()).slice(0, -1), original);
    assert.equal((await blocks()).at(-1).at(-1), "Wear a veil.");
    assert.ok(await page.isVisible("#format"));
  }
});

test("pins and exclusions outlast a change of language or format, an edit and a reload", async () => {
  await summarizeAnew(page, SAMPLE);
  await button(page, "Exclude").nth(1).click();
  await result(page);
  await page.locator("#article span.sentence").last().click();
  await page.keyboard.press("p");
  await result(page);
  const chosen = await steered();
  assert.equal(chosen.flat().length, 2);
  for (const [field, value] of [
    ["#language", "de"],
    ["#format", "text"],
  ]) {
    await page.selectOption(field, value);
    await result(page);
    assert.deepEqual(await steered(), chosen, field);
  }
  await button(page, "Edit").click();
  await page.keyboard.type("A new first sentence moves all the others.\n\n");
  await page.reload();
  await button(page, "Summarize").click();
  await result(page);
  assert.deepEqual(await steered(), chosen);

  await edit((text) => text.replace(chosen[1][0], ""));
  assert.deepEqual(await steered(), [chosen[0], []]);
  assert.match(await page.innerText("#notices"), /1 pinned or excluded sentence could no longer be found/);
});

test("a long text is edited a part at a time, and no part is lost", async () => {
  const book = Array.from({ length: 15 }, (_, copy) => PLAIN.replaceAll(". ", ` in year ${copy}. `)).join("\n\n");
  await summarizeAnew(page, book);
  await button(page, "Edit").click();
  assert.equal(await page.innerText("#part-number"), "Part 1 of 3");
  await assertAccessible(page, "in parts");
  const first = await page.inputValue("textarea");
  await button(page, "Next part").click();
  await page.focus("textarea");
  await page.keyboard.type("Typed. ");
  await user.paste(page, "Pasted. ");
  await result(page);
  await page.reload();
  await result(page);
  await button(page, "Edit").click();
  let whole = "";
  for (let turn = 0; turn < 3; turn++) {
    whole += await page.inputValue("textarea");
    await button(page, "Next part").click();
  }
  assert.equal(whole, `${first}Typed. Pasted. ${book.slice(first.length)}`);
});

test("of several dropped files, the page says which it took", async () => {
  await user.transfer(page, "drop", {
    files: { "a.txt": "Bees dance.", "b.txt": "Wasps sting.", "c.txt": "Ants dig." },
  });
  assert.deepEqual(await result(page), ["Bees dance."]);
  assert.match(await page.innerText("#notes"), /took a\.txt and left 2 others/);
  await summarizeAnew(page, SAMPLE);
  assert.equal((await page.innerText("#notes")).trim(), "");
});

test("dismissing an unreadable file goes back to the result that was on show", async () => {
  await button(page, "Exclude").first().click();
  const extract = await result(page);
  await user.transfer(page, "drop", { files: { "broken.docx": "not a Word file" } });
  await button(page, "Dismiss").click();
  await result(page);
  assert.deepEqual(await listed(page), extract);
  assert.deepEqual(page.seen.errors, []);
});
