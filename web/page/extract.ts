/** The sentences on show: a cut-off in the ranking, of the whole text or of one topic. */

import type { Options, Sentence, Summary } from "../engine/types.ts";
import { Cutoff } from "../shared/cutoff.ts";
import { countBefore } from "../shared/sorted.ts";

export type Steer = "pin" | "exclude";

export const UNSTEERED: Options = { pin: [], exclude: [] };

export class Extract {
  readonly summary: Summary;
  readonly topic: number | undefined;
  readonly cutoff: Cutoff<Sentence>;
  readonly steered: Record<Steer, Set<number>>;
  /** In document order. */
  sentences: Sentence[] = [];

  constructor(summary: Summary, { pin, exclude }: Options, topic?: number) {
    this.summary = summary;
    this.topic = topic;
    this.steered = { pin: new Set(pin), exclude: new Set(exclude) };
    this.cutoff = new Cutoff(topic === undefined ? summary : rankingOf(topic, summary));
  }

  get words(): number {
    return this.cutoff.words(this.sentences.length);
  }

  cut(count: number): void {
    this.sentences = this.cutoff.extract(count);
  }

  has({ rank, topic }: Sentence): boolean {
    const last = this.cutoff.ranked[this.sentences.length - 1];
    return last !== undefined && rank <= last.rank && (this.topic ?? topic) === topic;
  }

  /** How many of the extract's sentences start before the offset. */
  before(offset: number): number {
    return countBefore(this.sentences, offset);
  }
}

function rankingOf(topic: number, summary: Summary) {
  const sentences = summary.sentences.filter((each) => each.topic === topic && each.rank < summary.longest);
  return { sentences, shortest: 1, longest: sentences.length };
}

/** The options with a sentence's pin or exclusion switched. It cannot have both. */
export function toggled(options: Options, steer: Steer, start: number): Options {
  const without = (starts: number[] = []) => starts.filter((each) => each !== start);
  const changed = { ...options, pin: without(options.pin), exclude: without(options.exclude) };
  if (!options[steer]?.includes(start)) changed[steer].push(start);
  return changed;
}
