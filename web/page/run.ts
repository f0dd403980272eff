/** One run of the engine on the work in hand. */

import { summarize } from "../engine/client.ts";
import type { Options, SummarizeOptions, Summary } from "../engine/types.ts";
import { relocate } from "./anchors.ts";
import type { Steer } from "./extract.ts";
import { request } from "./input.ts";
import { counted } from "./wording.ts";
import type { Work } from "./work.ts";

export interface Outcome {
  summary: Summary;
  /** The pins and exclusions, as offsets into this summary. */
  steered: Pick<Options, Steer>;
}

type Controls = Pick<SummarizeOptions, "signal" | "stop" | "onProgress">;

export async function runEngine({ input, options, settings }: Work, { stop, ...controls }: Controls): Promise<Outcome> {
  const { data, format } = request(input, options.format);
  let moved = { pin: options.pin ?? [], exclude: options.exclude ?? [], lost: 0 };
  if (settings.adrift && moved.pin.length + moved.exclude.length > 0) {
    // The lead is the quickest way to the sentences, and the engine keeps its reading for the run that follows.
    const { sentences } = await summarize(data, { format, language: options.language, method: "lead", ...controls });
    moved = relocate(moved, settings.anchors ?? {}, sentences);
  }
  const { lost, ...steered } = moved;
  const summary = await summarize(data, { ...options, ...steered, format, explain: true, stop, ...controls });
  if (lost) summary.notices.push(`${counted(lost, "pinned or excluded sentence")} could no longer be found.`);
  return { summary, steered };
}
