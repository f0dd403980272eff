/** Numbers and names as the page words them. */

import type { Topic } from "../engine/types.ts";

const WORDS_PER_MINUTE = 238;
const LONGEST_NAME = 44;
const digits = new Intl.NumberFormat("en");

export function counted(count: number, noun: string): string {
  return `${digits.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function readingTime(words: number): string {
  const seconds = Math.max(words && 5, Math.round((words / WORDS_PER_MINUTE) * 12) * 5);
  if (seconds < 60) return `${seconds} sec`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.round(minutes / 6) / 10} hr`;
}

export function fileSize(bytes: number): string {
  return bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1e3))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** A, B, … Z, AA, AB, …: what tells topics apart without colour. */
export function topicLetter(id: number): string {
  return (id < 26 ? "" : topicLetter(Math.floor(id / 26) - 1)) + String.fromCharCode(65 + (id % 26));
}

/** As many keywords as fit on a phone's line, and one at least. */
export function topicName({ keywords }: Topic): string {
  const names = keywords.map((_, index) => keywords.slice(0, index + 1).join(", "));
  return names.findLast(({ length }) => length <= LONGEST_NAME) ?? names[0] ?? "other";
}
