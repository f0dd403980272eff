import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { chromium } from "./harness.js";
import { buildSite, GENERATORS } from "./sites.js";
import { runtimeRequests, visit } from "./widget.js";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };
const CLIENT_SIDE = ["mkdocs", "vitepress"];

let browser;
let scratch;
before(async () => {
  [browser, scratch] = await Promise.all([chromium(), mkdtemp(join(tmpdir(), "gistmark-"))]);
});
after(() => Promise.all([browser.close(), rm(scratch, { recursive: true })]));

for (const [name, generator] of Object.entries(GENERATORS)) {
  describe(name, () => {
    let server;
    const open = (context, options, path = generator.page) => {
      server.requests.length = 0;
      return visit(context, browser, server.url + path, options);
    };
    before(async () => {
      server = await buildSite(name, join(scratch, name));
    });
    after(() => server?.close());

    test("stored points are highlighted without the runtime, and the live ones are the same", async (context) => {
      const reader = await open(context);
      const first = await reader.open();
      assert.equal(first.stored, true);
      assert.ok(first.sentences.length > 1);
      const { sentences } = await reader.showAll();
      assert.deepEqual(await reader.highlighted(), sentences);
      assert.doesNotMatch(sentences.join(), /newsletter|¶|cache\.write/);
      assert.deepEqual(runtimeRequests(server), []);

      await reader.page.route("**/gistmark/pages/**", (route) => route.fulfill({ status: 404 }));
      await reader.page.reload();
      assert.deepEqual(await reader.open(), { ...first, stored: false });
      assert.deepEqual((await reader.showAll()).sentences, sentences);
      assert.deepEqual(await reader.highlighted(), sentences);
      assert.deepEqual(reader.faults, []);
    });

    test("the open panel covers none of the text, and closing it gives the room back", async (context) => {
      const reader = await open(context, { viewport: { width: 1100, height: 700 } });
      const edge = () => {
        const paragraphs = [...document.querySelectorAll("p")].filter((each) =>
          /Larder removes/.test(each.textContent),
        );
        return paragraphs[0].getBoundingClientRect().right;
      };
      const before = await reader.page.evaluate(edge);
      await reader.open();
      await reader.after("jump", () => reader.points.first().click());
      assert.ok((await reader.page.evaluate(edge)) <= (await reader.panel.boundingBox()).x);
      await reader.after("close", () => reader.page.keyboard.press("Escape"));
      assert.equal(await reader.page.evaluate(edge), before);
    });

    test("on a phone, a jump opens what hides the sentence and keeps the points in reach", async (context) => {
      const reader = await open(context, PHONE);
      await reader.open();
      await reader.showAll();
      for (const text of ["Windows users", "A lock would", "Larder removes an entry"]) {
        const unfold = reader.widget.getByRole("button", { name: "Show or hide the list", expanded: false });
        if (await unfold.count()) await unfold.click();
        await reader.jumpTo(text);
        assert.ok(await reader.seesCurrent(), text);
      }
    });

    test("a short page has no button", async (context) => {
      const reader = await open(context, {}, "");
      await reader.opener.waitFor({ state: "attached" });
      await reader.settle();
      assert.equal(await reader.opener.isVisible(), false);
    });

    test("it follows the site's colours", async (context) => {
      const reader = await open(context, { colorScheme: "dark" });
      await reader.open();
      await reader.themed(name !== "rtd");
      await reader.page.emulateMedia({ colorScheme: "light" });
      if (name === "mkdocs") await reader.page.getByTitle("Light").click();
      await reader.themed(false);
    });

    if (!CLIENT_SIDE.includes(name)) return;
    test("it follows client-side navigation, forwards and back", async (context) => {
      const reader = await open(context);
      await reader.page.waitForLoadState("networkidle");
      const first = await reader.open();
      await reader.page.evaluate(() => Object.assign(window, { sameDocument: true }));
      await reader.after("close", () => reader.page.locator("p a", { hasText: "replication" }).click());
      await reader.page.locator("h2", { hasText: "Failover" }).waitFor();
      assert.deepEqual(await reader.highlighted(), []);
      const second = await reader.open();
      assert.match(second.sentences.join(), /replica/i);
      assert.deepEqual(await reader.highlighted(), second.sentences);

      await reader.after("close", () => reader.page.goBack());
      await reader.page.locator("h2", { hasText: "Stampedes" }).waitFor();
      assert.deepEqual(await reader.open(), first);
      assert.equal(await reader.page.evaluate(() => window.sameDocument), true);
      assert.deepEqual([runtimeRequests(server), reader.faults], [[], []]);
    });
  });
}
