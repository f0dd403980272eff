/** The public types. They mirror Python's `Options` and `Summary`, with offsets in UTF-16 units. */

export type Format = "text" | "markdown" | "html" | "pdf" | "docx";

export interface Options {
  /** The length: give at most one of `words`, `sentences` and `ratio`. */
  words?: number;
  sentences?: number;
  ratio?: number;
  /** By default from a file's name, else "text". */
  format?: Format;
  language?: string;
  title?: string;
  seed?: number;
  focus?: string;
  /** The `start` of each sentence to keep in, or out of, the extract. */
  pin?: number[];
  exclude?: number[];
  method?: "gist" | "paper" | "lead";
  topics?: number;
  criterion?: "F" | "F1" | "F2";
  population?: number;
  generations?: number;
  /** The paper's CR, MR and λ. */
  crossover?: number;
  mutation?: number;
  scale?: number;
  /** Stop the search after this many generations without a gain, or this many seconds. */
  stagnation?: number;
  seconds?: number;
  /** Fill in `Summary.search`. */
  explain?: boolean;
}

export type BlockKind =
  | "title"
  | "heading"
  | "paragraph"
  | "item"
  | "quote"
  | "code"
  | "table"
  | "caption"
  | "footnote"
  | "bibliography"
  | "aside";

export interface Block {
  kind: BlockKind;
  start: number;
  end: number;
  /** A heading's level or an item's depth, from 1. */
  level: number;
  /** A numbered item's label, such as "3." or "(b)". */
  marker: string;
}

export interface Sentence {
  /** Exactly `source.slice(start, end)`. */
  text: string;
  /** The text on one line, with words that were broken across lines mended. */
  line: string;
  start: number;
  end: number;
  words: number;
  rank: number;
  score: number;
  topic: number;
  selected: boolean;
}

export interface Topic {
  id: number;
  keywords: string[];
  size: number;
}

export interface Search {
  /** Fitness by generation. */
  best: number[];
  mean: number[];
  /** Indices into the sentences, sorted by topic, and the similarity between those. */
  sample: number[];
  similarity: number[][];
}

export interface Summary {
  version: number;
  text: string;
  sentences: Sentence[];
  topics: Topic[];
  source: string;
  blocks: Block[];
  title: string | null;
  language: string;
  notices: string[];
  /** The fewest sentences in an extract: one, or all that are pinned. */
  shortest: number;
  /** The most: excluded and repeated sentences rank from here on. */
  longest: number;
  search: Search | null;
}

export interface Generation {
  number: number;
  best: number;
  mean: number;
  /** The best clustering so far, one topic for each sentence in the search. */
  labels: number[];
}

export interface Progress {
  stage: "loading" | "installing" | "reading" | "sentences" | "terms" | "topics" | "ranking";
  /** Of this stage, from 0 to 1. */
  fraction: number;
  generation: Generation | null;
}

export interface SummarizeOptions extends Options {
  /** Cancels the run: the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Ends the search early: the promise resolves with the best result so far. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
