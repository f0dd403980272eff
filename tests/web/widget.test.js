import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import fc from "fast-check";
import { edges, letterSpan, letters, sharedEnding } from "../../web/widget/letters.ts";
import { route } from "../../web/widget/route.ts";

const awkward = fc.string({
  unit: fc.constantFrom("a", "7", " ", ".", "é", "\u0301", "ﬁ", "😀", "𠀋", "한", "\u00ad"),
});

test("typography does not change a text's letters", () => {
  assert.equal(letters("It’s “ﬁne” — café…\u00a0re\u00adally"), letters('It\'s "fine" -- cafe\u0301... really'));
  assert.notEqual(letters("It is fine"), letters("It is not fine"));
});

test("a letter's span is the one character that gives it", () => {
  const property = fc.property(awkward, (text) => {
    const expected = [...text.matchAll(/./gu)].flatMap(({ 0: character, index }) =>
      Array(letters(character).length).fill([index, index + character.length]),
    );
    assert.deepEqual(
      expected.map((_, index) => letterSpan(text, index)),
      expected,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a sentence's edges are its outer marks", () => {
  assert.deepEqual(edges("(« Oui, dit-il ! »)"), ["(«", "!»)"]);
  assert.deepEqual(edges("Plain"), ["", ""]);
});

test("a shared ending stops at the first difference, or at either start", () => {
  assert.deepEqual([sharedEnding("xabc", "yabc"), sharedEnding("bc", "abc"), sharedEnding("abc", "")], [3, 2, 0]);
});

test("the widget looks for a page's results where the site command puts them", async () => {
  for (const { page, addresses, file } of JSON.parse(
    await readFile(new URL("../sites/routes.json", import.meta.url)),
  )) {
    for (const address of [page, ...addresses]) assert.equal(`pages/${route(address)}.json`, file);
  }
});
