/** The extract as text, Markdown and JSON. */

import type { Summary } from "../engine/types.ts";
import type { Extract } from "./extract.ts";
import { escapeMarkdown } from "./markdown.ts";

export function asText({ sentences }: Extract): string {
  return sentences.map(({ line }) => line).join("\n");
}

export function asMarkdown({ sentences, summary }: Extract): string {
  const title = summary.title ? `# ${escapeMarkdown(summary.title)}\n\n` : "";
  return title + sentences.map(({ line }) => `- ${escapeMarkdown(line)}\n`).join("");
}

/** The engine's result, with the selection that is on show. */
export function asJson(extract: Extract): string {
  const sentences = extract.summary.sentences.map((each) => ({ ...each, selected: extract.has(each) }));
  return JSON.stringify({ ...extract.summary, text: asText(extract), sentences } satisfies Summary);
}

export function fileName(title: string | null, suffix: string): string {
  const words = title?.match(/[\p{L}\p{M}\p{N}]{1,24}/gu)?.slice(0, 6) ?? [];
  return `${[...words, "highlights"].join("-").toLowerCase()}.${suffix}`;
}
