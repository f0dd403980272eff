/** Text is compared by its letters and digits alone, so that quotes, dashes, spacing and accents may differ. */

export function letters(text: string): string {
  return text.normalize("NFKD").replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Where the character that gives letter number `index` of the text starts and ends. */
export function letterSpan(text: string, index: number): [start: number, end: number] {
  let [start, end, ahead] = [0, text.length, index];
  for (;;) {
    let middle = (start + end) >> 1;
    // A surrogate pair stays whole.
    if ((text.codePointAt(middle - 1) ?? 0) > 0xffff) middle += middle - 1 > start ? -1 : 1;
    if (middle <= start || middle >= end) return [start, end];
    const count = letters(text.slice(start, middle)).length;
    if (count > ahead) end = middle;
    else [start, ahead] = [middle, ahead - count];
  }
}

/** The marks before a sentence's first letter and after its last, without spaces. */
export function edges(line: string): [opening: string, closing: string] {
  const [start] = letterSpan(line, 0);
  const [, end] = letterSpan(line, letters(line).length - 1);
  return [line.slice(0, start).replace(/\s/g, ""), line.slice(end).replace(/\s/g, "")];
}

/** How many characters the two texts share at their ends. */
export function sharedEnding(one: string, other: string): number {
  let count = 0;
  while (count < one.length && one.at(-1 - count) === other.at(-1 - count)) count++;
  return count;
}
