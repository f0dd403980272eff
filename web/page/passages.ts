/** Divides a document into passages, each small enough to be built and laid out within a frame. */

import type { Block, Sentence, Summary } from "../engine/types.ts";

/** A block, or one part of a very long block. */
export interface Piece extends Block {
  sentences: Sentence[];
  continues: boolean;
}

export interface Passage {
  start: number;
  end: number;
  pieces: Piece[];
}

type Source = Pick<Summary, "source" | "blocks" | "sentences">;

export const MOST_CHARACTERS = 4_000;
const MOST_PIECES = 40;

export function passagesOf(document: Source): Passage[] {
  const passages: Passage[] = [];
  for (const piece of piecesOf(document)) {
    const last = passages.at(-1);
    if (last && piece.end - last.start <= MOST_CHARACTERS && last.pieces.length < MOST_PIECES) {
      last.pieces.push(piece);
      last.end = piece.end;
    } else passages.push({ start: piece.start, end: piece.end, pieces: [piece] });
  }
  return passages;
}

function* piecesOf({ source, blocks, sentences }: Source): Generator<Piece> {
  const depthOf = outline();
  let next = 0;
  for (const block of blocks) {
    const level = block.kind === "heading" ? depthOf(block.level) : block.level;
    for (let start = block.start; start < block.end; ) {
      let end = block.end - start > MOST_CHARACTERS ? breakAfter(start, source, MOST_CHARACTERS) : block.end;
      const first = next;
      while ((sentences[next]?.start ?? end) < end) next++;
      const within = sentences.slice(first, next);
      end = Math.max(end, within.at(-1)?.end ?? end);
      yield { ...block, level, start, end, sentences: within, continues: start > block.start };
      start = end;
    }
  }
}

/** The end of the last line that fits, or failing that of the last character. */
export function breakAfter(start: number, source: string, most: number): number {
  const fitting = source.slice(start, start + most).replace(/[\r\ud800-\udbff]$/, "");
  return start + (fitting.lastIndexOf("\n") + 1 || fitting.length);
}

/** Renumbers headings so that no level is skipped, as screen readers expect. */
function outline(): (level: number) => number {
  let open: number[] = [];
  return (level) => {
    open = [...open.filter((above) => above < level), level];
    return open.length;
  };
}
