/** The text area. Laying out a book in one would stall the page, so a long text is shown a part at a time. */

import { onClick, part } from "./parts.ts";
import { breakAfter } from "./passages.ts";

/** Arabic, the slowest script tried, takes some 80 ms to lay out at 50,000 characters. */
const MOST_SHOWN = 30_000;

export class Editor {
  readonly area = part<HTMLTextAreaElement>("text");
  private parts = [""];
  private index = 0;

  constructor(onEdit: () => void) {
    this.area.addEventListener("input", () => {
      this.parts[this.index] = this.area.value;
      onEdit();
    });
    onClick("part-before", () => this.turnTo(this.index - 1));
    onClick("part-after", () => this.turnTo(this.index + 1));
  }

  get text(): string {
    return this.parts.join("");
  }

  /** Whether the area is on show, with text that a paste would leave in place. */
  get hasDraftAroundCaret(): boolean {
    const { value, selectionStart, selectionEnd, offsetParent } = this.area;
    return offsetParent !== null && /\S/.test(value.slice(0, selectionStart) + value.slice(selectionEnd));
  }

  /** Shows the part that holds the offset, with the caret there. */
  show(text: string, offset = 0): void {
    const starts = [0];
    for (let start = 0; text.length - start > MOST_SHOWN; starts.push(start)) {
      start = breakAfter(start, text, MOST_SHOWN);
    }
    this.parts = starts.map((start, index) => text.slice(start, starts[index + 1]));
    const index = starts.findLastIndex((start) => start <= offset);
    this.turnTo(index, offset - (starts[index] ?? 0));
  }

  /** Puts the text in place of the selection. */
  insert(text: string): void {
    const { value, selectionStart, selectionEnd } = this.area;
    const before = this.parts.slice(0, this.index).join("") + value.slice(0, selectionStart) + text;
    this.show(before + value.slice(selectionEnd) + this.parts.slice(this.index + 1).join(""), before.length);
  }

  private turnTo(wanted: number, caret = 0): void {
    const { length } = this.parts;
    this.index = (wanted + length) % length;
    this.area.value = this.parts[this.index] ?? "";
    this.area.setSelectionRange(caret, caret);
    if (caret === 0) this.area.scrollTop = 0;
    part("pager").hidden = length === 1;
    part("part-number").textContent = `Part ${this.index + 1} of ${length}`;
  }
}
