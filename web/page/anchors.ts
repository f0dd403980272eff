/** Pins and exclusions are offsets. They are found again by their wording when the text, or how it is read, changes. */

import type { Options, Sentence } from "../engine/types.ts";
import { countBefore } from "../shared/sorted.ts";
import type { Steer } from "./extract.ts";

type Located = Pick<Sentence, "start" | "line">;
type Steered = Pick<Options, Steer>;

/** The wording of each pinned or excluded sentence, by its offset. */
export type Anchors = Record<number, string>;

export function anchorsOf({ pin = [], exclude = [] }: Steered, sentences: readonly Located[]): Anchors {
  const lineAt = (start: number) => sentences[countBefore(sentences, start)]?.line ?? "";
  return Object.fromEntries([...pin, ...exclude].map((start) => [start, lineAt(start)]));
}

/** The same pins and exclusions among new sentences, and how many of them are gone. */
export function relocate(steered: Steered, anchors: Anchors, sentences: readonly Located[]) {
  const found = (starts: number[] = []) =>
    starts.map((start) => find({ start, line: anchors[start] ?? "" }, sentences));
  const [pins, exclusions] = [found(steered.pin), found(steered.exclude)];
  const pin = [...new Set(pins.flatMap((start) => start ?? []))];
  const exclude = [...new Set(exclusions.flatMap((start) => start ?? []))].filter((start) => !pin.includes(start));
  return { pin, exclude, lost: [...pins, ...exclusions].filter((start) => start === undefined).length };
}

/** The nearest sentence with the same wording, or else the one that it was joined into or that is most of it. */
function find(old: Located, sentences: readonly Located[]): number | undefined {
  if (!old.line) return undefined;
  const overlaps = ({ line }: Located) =>
    line.includes(old.line) || (2 * line.length >= old.line.length && old.line.includes(line));
  const same = sentences.filter(({ line }) => line === old.line);
  const distance = ({ start }: Located) => Math.abs(start - old.start);
  return (same.length ? same : sentences.filter(overlaps)).sort((a, b) => distance(a) - distance(b))[0]?.start;
}
