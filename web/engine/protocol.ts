/** The messages between the client and the worker. The worker has one request at a time and never uses the network. */

import type { Block, Progress, Sentence, Summary } from "./types.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Wheel {
  name: string;
  bytes: Bytes;
}

export type Input = string | { name: string; bytes: Bytes };

/** Each ends in exactly one Outcome. */
export type Request =
  | { type: "start"; wasm: Bytes; stdlib: Bytes }
  | { type: "load"; images: Bytes[] }
  | { type: "install"; micropip: Bytes; wheels: Wheel[] }
  /** Without an input, the one before is used again. The options are JSON. */
  | { type: "summarize"; input?: Input; options: string };

/** About the summary that is under way. */
export type Interruption = { type: "cancel" } | { type: "stop" };

export type Outcome =
  | { type: "done"; summary?: PackedSummary }
  | { type: "cancelled" }
  /** The input or an option cannot be used. */
  | { type: "failed"; cause: "input"; message: string }
  /** The request will work once this Python module is installed. */
  | { type: "failed"; cause: "missing"; module: string }
  /** The worker must be replaced. */
  | { type: "failed"; cause: "runtime"; message: string };

export type Report =
  | Outcome
  | { type: "progress"; events: Progress[] }
  /** The worker holds this Web Lock for as long as it lives. */
  | { type: "alive"; lock: string };

type Columns<Row> = { [Field in keyof Row]: Row[Field][] };

/** A Summary with a list for each field in place of an object for each sentence, and no text twice. */
export interface PackedSummary extends Omit<Summary, "source" | "sentences" | "blocks"> {
  /** Null where it is the input itself. */
  source: string | null;
  /** A line is null where it is the sentence's text. */
  sentences: Columns<Omit<Sentence, "text" | "line"> & { line: string | null }>;
  blocks: Columns<Block>;
}
