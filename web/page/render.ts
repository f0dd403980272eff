/** A passage as elements, for the page and for the downloaded document. Its text only ever becomes text nodes. */

import type { BlockKind, Sentence } from "../engine/types.ts";
import { element } from "../shared/dom.ts";
import type { Extract } from "./extract.ts";
import { hue } from "./parts.ts";
import type { Passage, Piece } from "./passages.ts";
import { topicLetter } from "./wording.ts";

const HEADINGS = ["h3", "h4", "h5", "h6"] as const;
const TAGS: Partial<Record<BlockKind, keyof HTMLElementTagNameMap>> = {
  title: "h2",
  item: "li",
  quote: "blockquote",
  code: "pre",
};
const RIGHT_TO_LEFT = ["Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm"];
const DEEPEST_INDENT = 4;

/** A right-to-left language sets the direction. Otherwise each block's first letter does. */
export function direction(language: string): "rtl" | "auto" {
  return RIGHT_TO_LEFT.includes(new Intl.Locale(language).maximize().script ?? "") ? "rtl" : "auto";
}

/** The classes that a sentence has under this extract. */
export function lookOf(sentence: Sentence, extract: Extract): string {
  if (extract.has(sentence)) {
    const pinned = extract.steered.pin.has(sentence.start) ? " pinned" : "";
    return `sentence ${hue(sentence.topic)}${pinned}`;
  }
  if (extract.steered.exclude.has(sentence.start)) return "sentence excluded";
  return sentence.topic === extract.topic ? `sentence related ${hue(sentence.topic)}` : "sentence";
}

export function renderSentence(sentence: Sentence, extract: Extract): HTMLElement {
  const chosen = extract.has(sentence);
  const attributes = {
    class: lookOf(sentence, extract),
    "data-start": sentence.start,
    "data-topic": chosen && topicLetter(sentence.topic),
  };
  return element(chosen ? "mark" : "span", attributes, sentence.line);
}

export function renderPassage({ pieces }: Passage, extract: Extract): HTMLElement[] {
  const dir = direction(extract.summary.language);
  const rendered: HTMLElement[] = [];
  for (const piece of pieces) {
    const block = renderPiece(piece, extract);
    block.dir = piece.kind === "code" ? "ltr" : dir;
    const last = rendered.at(-1);
    if (piece.kind !== "item") rendered.push(block);
    else if (last instanceof HTMLUListElement) last.append(block);
    else rendered.push(element("ul", {}, block));
  }
  return rendered;
}

function renderPiece(piece: Piece, extract: Extract): HTMLElement {
  const { source } = extract.summary;
  if (piece.kind === "table") return renderTable(source.slice(piece.start, piece.end));
  const tag = piece.kind === "heading" ? (HEADINGS[piece.level - 1] ?? "h6") : (TAGS[piece.kind] ?? "p");
  const block = element(tag, { class: `block ${piece.kind}` });
  if (piece.kind === "item") {
    block.dataset.depth = String(Math.min(piece.level, DEEPEST_INDENT));
    if (!piece.continues) block.dataset.marker = piece.marker || "•";
  }
  let offset = piece.start;
  for (const sentence of piece.sentences) {
    block.append(source.slice(offset, sentence.start), renderSentence(sentence, extract));
    offset = sentence.end;
  }
  block.append(source.slice(offset, piece.end));
  return block;
}

function renderTable(text: string): HTMLElement {
  const rows = text.split("\n").filter((line) => line.trim());
  const cells = (row: string) => row.split("\t").map((cell) => element("td", {}, cell));
  const body = element("tbody", {}, ...rows.map((row) => element("tr", {}, ...cells(row))));
  return element("div", { class: "block table" }, element("table", {}, body));
}
