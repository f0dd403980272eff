/** What the user gave, and the format to read it in. */

import type { Format } from "../engine/types.ts";

export interface Text {
  text: string;
  /** The same text with its structure, where it was pasted as rich text. */
  html?: string;
  /** The format of `text`, where it is known and need not be guessed. */
  format?: Format;
}

export type Input = Text | File;

const SNIFFED_CHARACTERS = 20_000;
const HTML_SOURCE = /^\s*<(!doctype html|!--|\?xml|(html|head|body|main|article|section|div|h[1-6]|p|ul|ol)[\s>])/i;
const MARKDOWN_BLOCK = /^(#{1,6} \S|```|~~~\w|\|? ?:?-{3,}:? ?\|)/m;
const MARKDOWN_INLINE = /(?:^|\s)(\*\*|`)\w[^*`\n]*\1(?!\w)|\[[^[\]\n]+\]\([^()\s]+\)/;
const INDENTED = /^(\t| {4})\p{Lu}/mu;

export function guessFormat(text: string): Format {
  const opening = text.slice(0, SNIFFED_CHARACTERS);
  // A README may well open with an HTML banner, but a web page has no "# " headings.
  if (HTML_SOURCE.test(opening) && !/^#{1,6} \S/m.test(opening)) return "html";
  // Markdown takes an indented paragraph for code, which is too much to lose for a stray mark.
  const isMarkdown = MARKDOWN_BLOCK.test(opening) || (MARKDOWN_INLINE.test(opening) && !INDENTED.test(opening));
  return isMarkdown ? "markdown" : "text";
}

/** Keeps a clipboard's HTML where it has structure. Editors and terminals add only colours, line by line. */
export function fromClipboard(text: string, html: string): Text {
  const hasHeadings = /<h[1-6][\s>]/i.test(html);
  const hasParagraphs = /<(p|li)[\s>]/i.test(html) && !html.includes("Cocoa HTML Writer");
  return hasHeadings || (hasParagraphs && guessFormat(text) === "text") ? { text, html } : { text };
}

/** The engine's input. A file's format comes from its name. */
export function request(input: Input, chosen?: Format): { data: string | File; format?: Format } {
  if (input instanceof File) return { data: input };
  if (input.html && (chosen ?? "html") === "html") return { data: input.html, format: "html" };
  return { data: input.text, format: chosen ?? input.format ?? guessFormat(input.text) };
}

export function isBlank(input: Input): boolean {
  return !(input instanceof File || input.html || /\S/.test(input.text));
}

export function isWebAddress(input: Input): boolean {
  return !(input instanceof File) && /^\s*https?:\/\/\S+\s*$/.test(input.text);
}
