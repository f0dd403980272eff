/** Getting text in: typing, pasting, dropping, opening a file, or the sample. */

import { fromClipboard, type Input, isBlank, type Text } from "./input.ts";
import { onClick, part } from "./parts.ts";
import sample from "./sample.md";
import { counted, fileSize } from "./wording.ts";

/** A text area takes over 100 ms to lay out much more, so a longer text waits behind a card until it is wanted. */
const MOST_SHOWN = 30_000;
const PREVIEW = 600;

interface Handlers {
  /** The text was changed by hand. */
  onEdit: (input: Text) => void;
  /** A whole new document came in. */
  onNew: (input: Input) => void;
  onSubmit: () => void;
}

export class Composer {
  private readonly area = part<HTMLTextAreaElement>("text");
  private readonly card = part("card");
  private readonly handlers: Handlers;
  private text = "";

  constructor(handlers: Handlers) {
    this.handlers = handlers;
    this.area.addEventListener("input", () => this.edited());
    this.area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) handlers.onSubmit();
    });
    onClick("summarize", handlers.onSubmit);
    onClick("sample", () => handlers.onNew({ text: sample }));
    onClick("unfold", () => this.focus(true));
    this.listenForFiles();
    this.listenForPastes();
    this.listenForDrops();
  }

  show(input: Input): void {
    const isFile = input instanceof File;
    this.text = isFile ? "" : input.text;
    const behindCard = isFile || this.text.length > MOST_SHOWN;
    this.card.hidden = !behindCard;
    this.area.hidden = behindCard;
    this.area.value = behindCard ? "" : this.text;
    part("card-name").textContent = isFile ? input.name : "A long text";
    part("card-size").textContent = isFile ? fileSize(input.size) : counted(this.text.length, "character");
    part("card-preview").textContent = this.text.slice(0, PREVIEW);
    part("unfold").hidden = isFile;
    this.offer(input);
  }

  focus(unfold = false): void {
    if (unfold && this.area.hidden) {
      this.area.value = this.text;
      this.area.hidden = false;
      this.card.hidden = true;
    }
    (this.area.hidden ? part("summarize") : this.area).focus({ preventScroll: true });
  }

  /** The sample is offered only while it would replace nothing. */
  private offer(input: Input): void {
    part("sample").hidden = !isBlank(input);
    part("clear").hidden = isBlank(input);
  }

  private edited(): void {
    const input = { text: this.area.value };
    this.offer(input);
    this.handlers.onEdit(input);
  }

  private listenForFiles(): void {
    const picker = part<HTMLInputElement>("file");
    onClick("open", () => picker.click());
    onClick("open-another", () => picker.click());
    picker.addEventListener("change", () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file) this.handlers.onNew(file);
    });
  }

  private listenForPastes(): void {
    document.addEventListener("paste", (event) => {
      if (document.activeElement?.matches("input:read-write") || !event.clipboardData) return;
      event.preventDefault();
      this.receive(event.clipboardData);
    });
  }

  private listenForDrops(): void {
    // Dragging a selection within the page brings no new document.
    let fromWithin = false;
    const hint = (shown: boolean) => document.body.classList.toggle("dropping", shown);
    document.addEventListener("dragstart", () => (fromWithin = true));
    document.addEventListener("dragend", () => (fromWithin = false));
    document.addEventListener("dragleave", (event) => hint(!fromWithin && event.relatedTarget !== null));
    document.addEventListener("dragover", (event) => hint(!fromWithin) && event.preventDefault());
    document.addEventListener("drop", (event) => {
      hint(false);
      if (fromWithin || !event.dataTransfer) return;
      event.preventDefault();
      this.receive(event.dataTransfer);
    });
  }

  private receive(transfer: DataTransfer): void {
    const [file] = transfer.files;
    const html = transfer.getData("text/html");
    // Word processors add a picture of what was copied, as a file.
    const input = file && !html ? file : fromClipboard(transfer.getData("text/plain"), html);
    if (isBlank(input)) return;
    if (input instanceof File || !this.hasDraftAroundCaret()) {
      this.handlers.onNew(input);
      return;
    }
    this.area.setRangeText(input.text, this.area.selectionStart, this.area.selectionEnd, "end");
    this.edited();
    this.handlers.onSubmit();
  }

  private hasDraftAroundCaret(): boolean {
    const { value, selectionStart, selectionEnd, offsetParent } = this.area;
    return offsetParent !== null && /\S/.test(value.slice(0, selectionStart) + value.slice(selectionEnd));
  }
}
