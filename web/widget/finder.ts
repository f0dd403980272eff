/** Finds sentences again in the live page, by their text. It changes nothing there. */

import { countBefore } from "../shared/sorted.ts";
import { textNodes } from "./content.ts";
import { edges, letterSpan, letters, sharedEnding } from "./letters.ts";

const BLOCK = "p, li, dd, blockquote, td, div, section, article, main, body";
const NOT_PROSE = "h1, h2, h3, h4, h5, h6, pre, nav, table, figcaption, summary";
const UNREAD = `${NOT_PROSE}, [aria-hidden=true], [hidden]:not([role=tabpanel], [hidden=until-found])`;
// The reader drops citation marks, anchors and hidden elements, but never bare emphasis or code.
const DROPPABLE = ":not(em, strong, b, i, u, code), [class], [style], [hidden], [aria-hidden]";
// MathJax and KaTeX replace these with elements after the page loads.
const TEX = /\\\(.*?\\\)|\\\[.*?\\\]|\$.*?\$/g;
const REACH = 40; // characters, in which to look for a sentence's outer marks

/** A text node, and where its letters lie among all the content's. */
interface Piece {
  node: Text;
  start: number;
  end: number;
}
type Match = [start: number, end: number];

export class Finder {
  private readonly pieces: Piece[] = [];
  private readonly text: string = "";

  constructor(private readonly content: Element) {
    for (const node of textNodes(content)) {
      const start = this.text.length;
      this.text += letters(node.data);
      this.pieces.push({ node, start, end: this.text.length });
    }
  }

  /** Where the sentence is. The text `before` it tells copies apart. */
  find(line: string, before: string): Range | undefined {
    for (const form of new Set([line, line.replace(TEX, "")])) {
      const wanted = letters(form);
      if (!wanted) continue;
      const matches = [...this.whole(wanted)];
      if (!matches.some((match) => this.isProse(match))) matches.push(...this.interrupted(wanted));
      if (matches.length) return this.range(this.likeliest(matches, letters(before)), form);
    }
    return undefined;
  }

  private *whole(wanted: string): Generator<Match> {
    for (let at = this.text.indexOf(wanted); at >= 0; at = this.text.indexOf(wanted, at + wanted.length)) {
      yield [at, at + wanted.length];
    }
  }

  /** The matches that step over elements which the reader dropped. */
  private *interrupted(wanted: string): Generator<Match> {
    const initial = wanted.charAt(0);
    let index = 0;
    for (let at = this.text.indexOf(initial); at >= 0; at = this.text.indexOf(initial, at + 1)) {
      while (this.piece(index).end <= at) index++;
      const length = this.piece(index).end - at;
      if (length >= wanted.length || !wanted.startsWith(this.text.slice(at, at + length))) continue;
      const end = this.follow(wanted, index, length);
      if (end) yield [at, end];
    }
  }

  /** Where the sentence ends, if it goes on in the block of the piece that holds its first `matched` letters. */
  private follow(wanted: string, first: number, matched: number): number | undefined {
    const opening = this.piece(first).node;
    const block = opening.parentElement?.closest(BLOCK);
    let reached = new Set([matched]);
    for (let index = first + 1; index < this.pieces.length && reached.size; index++) {
      const { node, start, end } = this.piece(index);
      if (!block?.contains(node)) break;
      const text = this.text.slice(start, end);
      const next = new Set(isDroppable(node, opening) ? reached : []);
      for (const count of reached) {
        if (text.startsWith(wanted.slice(count))) return start + wanted.length - count;
        if (wanted.startsWith(text, count)) next.add(count + text.length);
      }
      reached = next;
    }
    return undefined;
  }

  private isProse([start]: Match): boolean {
    const unread = this.piece(this.indexAt(start)).node.parentElement?.closest(UNREAD);
    return !unread || unread.contains(this.content);
  }

  private likeliest(matches: Match[], before: string): Match {
    const prose = matches.filter((match) => this.isProse(match));
    const fit = ([start]: Match) => sharedEnding(before, this.text.slice(Math.max(0, start - before.length), start));
    return (prose.length ? prose : matches).reduce((best, match) => (fit(match) > fit(best) ? match : best));
  }

  private range([start, end]: Match, line: string): Range {
    const [opening, closing] = edges(line);
    const range = new Range();
    range.setStart(...this.widen(start, [...opening].reverse(), -1));
    range.setEnd(...this.widen(end - 1, [...closing], 1));
    return range;
  }

  /** The boundary beside a letter, moved outwards over the sentence's quotes, brackets and stop. */
  private widen(letter: number, marks: string[], step: 1 | -1): [Text, number] {
    const index = this.indexAt(letter);
    const { node: origin, start } = this.piece(index);
    const [before, after] = letterSpan(origin.data, letter - start);
    let boundary: [Text, number] = [origin, step > 0 ? after : before];
    const block = origin.parentElement?.closest(BLOCK);
    for (let at = index; marks.length; at += step) {
      const node = this.pieces[at]?.node;
      if (!node || !block?.contains(node)) break;
      const characters = outwards(node.data, step, node === origin ? boundary[1] : undefined);
      if (characters[0]?.text !== marks[0] && isDroppable(node, origin)) continue;
      for (const { text, edge } of characters) {
        if (letters(text) || !marks.shift()) return boundary;
        boundary = [node, edge];
      }
    }
    return boundary;
  }

  private piece(index: number): Piece {
    return this.pieces[index] as Piece;
  }

  private indexAt(letter: number): number {
    return countBefore(this.pieces, letter + 1) - 1;
  }
}

function isDroppable(node: Text, sentenceNode: Text): boolean {
  return !node.parentElement?.closest(DROPPABLE)?.contains(sentenceNode);
}

/** The characters other than spaces just to one side of an offset, nearest first, each with its far edge. */
function outwards(data: string, step: 1 | -1, from = step > 0 ? 0 : data.length): { text: string; edge: number }[] {
  const start = step > 0 ? from : Math.max(0, from - REACH);
  const side = [...data.slice(start, step > 0 ? from + REACH : from).matchAll(/\S/gu)];
  if (step < 0) return side.reverse().map((match) => ({ text: match[0], edge: start + match.index }));
  return side.map((match) => ({ text: match[0], edge: start + match.index + match[0].length }));
}
