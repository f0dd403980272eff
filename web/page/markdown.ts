/** Writing Markdown in which the text stays text. */

import type { Block, BlockKind, Summary } from "../engine/types.ts";

/** Only marks that would be read as markup are escaped, so that "[3]" and "snake_case" stay readable. */
const INLINE_MARKUP = new RegExp(
  [
    /[\\`*~|]/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u, // emphasis
    /\[(?=\^|[ xX]\]|!)|\](?=[(:])/, // footnotes, tasks, alerts and links
    /\$(?!\d)/, // formulas
    /&(?=#?\w+;)|<(?=[a-zA-Z/!?]|[^\s<>]*>)/, // entities, tags and addresses
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** Markdown has no marks for these, and without any they would be read as prose. */
const WRAPPERS: Partial<Record<BlockKind, [open: string, close: string]>> = {
  caption: ["<figcaption>", "</figcaption>"],
  aside: ["<address>", "</address>"],
  footnote: ['<div class="footnote">', "</div>"],
  bibliography: ['<div class="references">', "</div>"],
};

export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(INLINE_MARKUP, "\\$&")
    .replace(/^[-+#>=:!?/{]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** The document in a form that can be edited in a text area without losing its structure. */
export function documentAsMarkdown({ source, blocks }: Pick<Summary, "source" | "blocks">): string {
  let depth = 0;
  const written = blocks.map((block) => {
    // An item that skipped a level would be indented as far as code.
    depth = block.kind === "item" ? Math.min(Math.max(block.level, 1), depth + 1) : 0;
    return "    ".repeat(Math.max(0, depth - 1)) + blockAsMarkdown(block, source.slice(block.start, block.end));
  });
  return `${written.join("\n\n")}\n`;
}

function blockAsMarkdown({ kind, level, marker }: Block, text: string): string {
  if (kind === "code") return fenced(text);
  if (kind === "table") return table(text);
  const wrapper = WRAPPERS[kind];
  if (wrapper) return wrapper.join(text.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  if (kind === "item" && !/^\d{1,2}[.)]$/.test(marker)) return `- ${escapeMarkdown(`${marker} ${text}`.trim())}`;
  const heading = `${"#".repeat(Math.min(Math.max(level, 2), 6))} `;
  const marks: Partial<Record<BlockKind, string>> = { title: "# ", heading, quote: "> ", item: `${marker} ` };
  return (marks[kind] ?? "") + escapeMarkdown(text);
}

function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

function table(text: string): string {
  const [head = [], ...body] = text.split("\n").map((row) => row.split("\t").map(escapeMarkdown));
  // Cells beyond the first row's width would be dropped.
  const width = body.reduce((most, row) => Math.max(most, row.length), head.length);
  const rows = [Array.from({ length: width }, (_, index) => head[index] ?? ""), Array(width).fill("---"), ...body];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
