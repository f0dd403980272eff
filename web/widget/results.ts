/** A page's key points, stored by `gistmark site` or computed here. Both take the form that `results.py` writes. */

import rules from "../../py/gistmark/site/rules.json" with { type: "json" };
import type { SummarizeOptions, Summary } from "../engine/types.ts";
import { readable } from "./content.ts";
import type { Settings } from "./settings.ts";

export interface Point {
  line: string;
  /** The text that leads up to it. */
  before: string;
  start: number;
  words: number;
}

export interface Result {
  /** The settings that it was made with. */
  content: string | null;
  language: string | null;
  /** In all the page's sentences. */
  words: number;
  /** How many points make the default extract. */
  count: number;
  /** Best first. */
  points: Point[];
  notices: string[];
}

/** A file that is missing, damaged or of another version holds no results. */
export async function fetchStored(url: string): Promise<Result[]> {
  try {
    const { version, results } = await (await fetch(url, { cache: "no-cache" })).json();
    return version === rules.version ? results.filter(isResult) : [];
  } catch {
    return [];
  }
}

function isResult({ words, count, points, notices }: Result): boolean {
  const texts = [...notices, ...points.flatMap(({ line, before }) => [line, before])];
  const numbers = [words, count, ...points.flatMap((point) => [point.start, point.words])];
  return texts.every((text) => typeof text === "string") && numbers.every(Number.isInteger);
}

export async function compute(content: Element, settings: Settings, options: SummarizeOptions): Promise<Result> {
  const { summarize } = await import("../engine/client.ts").catch(() => {
    const { origin } = new URL(settings.origin.url);
    throw new Error(
      `The summarizer could not be loaded from ${origin}. Check the connection and reload the page. ` +
        "If that does not help, the site must publish the chunks folder, and allow it in its Content Security Policy.",
    );
  });
  const language = settings.text("language");
  const summary = await summarize(readable(content), { ...options, format: "html", ...(language && { language }) });
  return { content: settings.text("content"), language, ...keyPoints(summary) };
}

function keyPoints({ sentences, source, longest, notices }: Summary): Omit<Result, "content" | "language"> {
  const points = sentences
    .filter(({ rank }) => rank < Math.min(longest, rules.mostPoints))
    .sort((a, b) => a.rank - b.rank)
    .map(({ line, start, words }) => {
      return { line, before: source.slice(Math.max(0, start - rules.context), start), start, words };
    });
  const words = sentences.reduce((sum, sentence) => sum + sentence.words, 0);
  return { words, count: sentences.filter(({ selected }) => selected).length, points, notices };
}
