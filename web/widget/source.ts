/** Gets a page's key points and places them in it: the stored ones where they still fit, else computed ones. */

import type { SummarizeOptions } from "../engine/types.ts";
import { Cutoff } from "../shared/cutoff.ts";
import { Finder } from "./finder.ts";
import { compute, fetchStored, type Point, type Result } from "./results.ts";
import { storedUrl } from "./route.ts";
import type { Settings } from "./settings.ts";

export interface Placed extends Point {
  rank: number;
  range: Range | undefined;
  /** Of the range's text when it was found. */
  length: number;
}

export interface Extracts {
  cutoff: Cutoff<Placed>;
  /** The size of the extract to begin with. */
  count: number;
  notices: string[];
  stored: boolean;
}

/** It serves one page. */
export class Source {
  private stored: Promise<Result[]> | undefined;
  private computed: { focus: string; text: string | null; result: Result } | undefined;

  constructor(private readonly settings: Settings) {}

  prefetch(): Promise<Result[]> {
    const url = storedUrl(this.settings);
    this.stored ??= url ? fetchStored(url) : Promise.resolve([]);
    return this.stored;
  }

  async get(content: Element, focus: string, options: SummarizeOptions): Promise<Extracts> {
    const stored = focus ? undefined : await this.fitting(content);
    if (stored) return stored;
    options.signal?.throwIfAborted();
    const text = content.textContent;
    if (this.computed?.focus !== focus || this.computed.text !== text) {
      const result = await compute(content, this.settings, { ...options, ...(focus && { focus }) });
      this.computed = { focus, text, result };
    }
    return this.place(this.computed.result, new Finder(content), false);
  }

  private async fitting(content: Element): Promise<Extracts | undefined> {
    const results = await this.prefetch();
    // The fetch may have failed for now only.
    if (!results.length) this.stored = undefined;
    return results
      .filter((result) => result.content === this.settings.text("content"))
      .filter((result) => result.language === this.settings.text("language"))
      .map((result) => this.place(result, new Finder(content), true))
      .find(({ cutoff }) => cutoff.ranked.every(({ range }) => range));
  }

  private place(result: Result, finder: Finder, stored: boolean): Extracts {
    const sentences = result.points.map((point, rank) => {
      const range = finder.find(point.line, point.before);
      return { ...point, rank, range, length: range?.toString().length ?? 0 };
    });
    const cutoff = new Cutoff({ sentences, shortest: 1, longest: sentences.length });
    const { unit, size } = this.settings.length() ?? { unit: "sentences", size: result.count };
    const count = unit === "sentences" ? Math.floor(size) : cutoff.count(unit === "words" ? size : size * result.words);
    return { cutoff, count, notices: result.notices, stored };
  }
}
