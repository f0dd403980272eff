import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { anchorsOf, relocate } from "../../web/page/anchors.ts";
import { asMarkdown, fileName } from "../../web/page/exports.ts";
import { toggled } from "../../web/page/extract.ts";
import { fromClipboard, guessFormat, request } from "../../web/page/input.ts";
import { documentAsMarkdown, escapeMarkdown } from "../../web/page/markdown.ts";
import { MOST_CHARACTERS, passagesOf } from "../../web/page/passages.ts";
import { readingTime, topicLetter } from "../../web/page/wording.ts";

/** A document from blocks, each a list of sentences. Code has text but no candidates. */
function documentOf(given) {
  const document = { source: "", blocks: [], sentences: [] };
  for (const { kind, texts, level = 0 } of given) {
    const start = document.source.length;
    for (const text of texts) {
      const at = document.source.length;
      if (kind === "paragraph") document.sentences.push({ start: at, end: at + text.length });
      document.source += `${text} `;
    }
    document.blocks.push({ kind, start, end: document.source.length - 1, level, marker: "" });
  }
  return document;
}

test("passages hold every character and sentence once, and never cut a sentence or an emoji", () => {
  const text = fc
    .tuple(fc.constantFrom("word ", "line\n", "x😀"), fc.integer({ min: 1, max: 1_500 }))
    .map(([unit, times]) => unit.repeat(times));
  const block = fc.record({ kind: fc.constantFrom("paragraph", "code"), texts: fc.array(text, { minLength: 1 }) });
  const property = fc.property(fc.array(block).map(documentOf), (document) => {
    const pieces = passagesOf(document).flatMap((passage) => passage.pieces);
    const textOf = ({ start, end }) => document.source.slice(start, end);
    assert.equal(pieces.map(textOf).join(""), document.blocks.map(textOf).join(""));
    assert.deepEqual(
      pieces.flatMap((piece) => piece.sentences),
      document.sentences,
    );
    for (const piece of pieces) {
      assert.ok(textOf(piece).isWellFormed());
      assert.ok(piece.sentences.every(({ start, end }) => start >= piece.start && end <= piece.end));
      assert.ok((piece.sentences.at(-1)?.start ?? piece.end) - piece.start <= MOST_CHARACTERS);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("headings skip no level", () => {
  const headings = documentOf([2, 4, 4, 3, 1, 6].map((level) => ({ kind: "heading", texts: ["A"], level })));
  assert.deepEqual(
    passagesOf(headings)[0].pieces.map(({ level }) => level),
    [1, 2, 2, 2, 1, 2],
  );
});

for (const [text, format] of [
  ["Plain prose, with 2 * 3 ** 4 and a #hashtag [1](see below).", "text"],
  ["\tIt was **very** cold.\n\n\tThey left.", "text"],
  ["- a bullet\n- another", "text"],
  ["Title\n~~~~~\n\nIn ``reStructuredText''.", "text"],
  ["<ann> hello\n<bob> hi", "text"],
  ["Intro\n\n## Install\n\nRun it.", "markdown"],
  ["See [the docs](https://example.org/a).", "markdown"],
  ["This is **important** to know.", "markdown"],
  ["```js\nlet a\n```", "markdown"],
  ['<p align="center">Logo</p>\n\n# Project', "markdown"],
  ["<!DOCTYPE html>\n<p>Hello.</p>", "html"],
  ["<article><p>Hello.</p></article>", "html"],
]) {
  test(`${JSON.stringify(text)} is read as ${format}`, () => assert.equal(guessFormat(text), format));
}

test("a clipboard's HTML is used for its structure, not for an editor's colours", () => {
  const formatOf = (text, html) => request(fromClipboard(text, html)).format;
  assert.equal(formatOf("Bees\nThey fly.", "<h2>Bees</h2><p>They fly.</p>"), "html");
  assert.equal(formatOf("They fly.", '<p class="a">They fly.</p>'), "html");
  assert.equal(formatOf("# Bees", '<div style="white-space: pre"><div><span># Bees</span></div></div>'), "markdown");
  assert.equal(formatOf("# Bees", "<p># Bees</p>"), "markdown");
  assert.equal(formatOf("They fly.", "<pre><span>They fly.</span></pre>"), "text");
  assert.equal(formatOf("They\nfly.", '<meta content="Cocoa HTML Writer"><p>They</p><p>fly.</p>'), "text");
  assert.deepEqual(request({ text: "Bees", html: "<h1>Bees</h1>" }, "text"), { data: "Bees", format: "text" });
});

test("copied Markdown keeps the text as text", () => {
  const extract = { summary: { title: "C# <b>" }, sentences: [{ line: "1. ![a](b) *c*" }, { line: "- d &amp; `e`" }] };
  assert.equal(asMarkdown(extract), "# C# \\<b>\n\n- 1\\. ![a\\](b) \\*c\\*\n- \\- d \\&amp; \\`e\\`\n");
  assert.equal(escapeMarkdown("R&D paid $5 for max_size [3], p < 0.05."), "R&D paid $5 for max_size [3], p < 0.05.");
  const marks = fc.string({ unit: fc.constantFrom(..."a1 \\`*_[]()<>&;:#-!/") });
  const property = fc.property(marks, (text) => {
    const escaped = escapeMarkdown(text);
    assert.equal(escaped.replace(/\\(.)/g, "$1"), text.replace(/\s+/g, " "));
    assert.doesNotMatch(escaped.replace(/\\./g, "%"), /[*`]|\][(:]|<[a/!]|&\w+;|^[#>_-]| _|_ /);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

test("a document as Markdown keeps its levels, code and ragged tables", () => {
  const document = documentOf([
    { kind: "heading", level: 3, texts: ["Hives"] },
    { kind: "item", level: 3, texts: ["Deep"] },
    { kind: "item", level: 2, texts: ["Deeper"] },
    { kind: "code", texts: ["```\na"] },
    { kind: "table", texts: ["a\nb|c\td"] },
    { kind: "caption", texts: ["A <b> & c"] },
  ]);
  assert.deepEqual(documentAsMarkdown(document).trim().split("\n\n"), [
    ...["### Hives", "- Deep", "    - Deeper", "````\n```\na\n````"],
    ...["| a |  |\n| --- | --- |\n| b\\|c | d |", "<figcaption>A &lt;b> &amp; c</figcaption>"],
  ]);
});

test("pins and exclusions follow their sentences through a join, a split and a move, or are counted as lost", () => {
  const located = (lines) => lines.map((line, index) => ({ line, start: 100 * index }));
  const steered = { pin: [0, 200], exclude: [100, 300, 400] };
  const anchors = anchorsOf(steered, located(["Ask Dr.", "Gone.", "See Nr. 5 of the list.", "Again.", "Who knows."]));
  const now = located(["Again.", "Ask Dr. Who knows.", "See Nr.", "5 of the list.", "Again."]);
  assert.deepEqual(relocate(steered, anchors, now), { pin: [100, 300], exclude: [400], lost: 1 });
});

test("a sentence is never both pinned and excluded", () => {
  assert.deepEqual(toggled({ pin: [0, 7] }, "exclude", 7), { pin: [0], exclude: [7] });
  assert.deepEqual(toggled({ pin: [0, 7] }, "pin", 7), { pin: [0], exclude: [] });
});

test("times, letters and file names are worded for people", () => {
  assert.deepEqual([0, 3, 180, 236, 900, 100_000].map(readingTime), [
    "0 sec",
    "5 sec",
    "45 sec",
    "1 min",
    "4 min",
    "7 hr",
  ]);
  assert.deepEqual([0, 25, 26, 99].map(topicLetter), ["A", "Z", "AA", "CV"]);
  assert.equal(fileName("../Über: bees?", "html"), "über-bees-highlights.html");
  assert.equal(fileName(null, "json"), "highlights.json");
});
