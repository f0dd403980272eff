/** The extract of any length, as a cut-off in the ranking that Python supplied. */

interface Ranked {
  rank: number;
  start: number;
  words: number;
}

export interface Ranking<S extends Ranked> {
  sentences: readonly S[];
  shortest: number;
  longest: number;
}

export class Cutoff<S extends Ranked> {
  /** Best first. */
  readonly ranked: readonly S[];
  readonly shortest: number;
  readonly longest: number;
  private readonly totals = [0];

  constructor({ sentences, shortest, longest }: Ranking<S>) {
    this.ranked = [...sentences].sort((a, b) => a.rank - b.rank);
    this.longest = Math.min(longest, sentences.length);
    this.shortest = Math.min(shortest, this.longest);
    let total = 0;
    for (const { words } of this.ranked) {
      total += words;
      this.totals.push(total);
    }
  }

  /** The words in the best `count` sentences. */
  words(count: number): number {
    return this.totals[count] ?? 0;
  }

  /** The size of the longest extract that fits in `words`. */
  count(words: number): number {
    let count = this.shortest;
    while (count < this.longest && this.words(count + 1) <= words) count++;
    return count;
  }

  /** The best `count` sentences, in document order. */
  extract(count: number): S[] {
    return this.ranked.slice(0, count).sort((a, b) => a.start - b.start);
  }
}
