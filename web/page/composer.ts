/** Getting text in: typing, pasting, dropping, opening a file, or the sample. */

import type { Format } from "../engine/types.ts";
import { Editor } from "./editor.ts";
import { fromClipboard, type Input, isBlank, type Text } from "./input.ts";
import { onClick, part } from "./parts.ts";
import sample from "./sample.md";
import { counted, fileSize } from "./wording.ts";

interface Handlers {
  /** The text was changed by hand. */
  onEdit: (input: Text) => void;
  /** A whole new document came in. */
  onNew: (input: Input, note?: string) => void;
  onSubmit: () => void;
}

export class Composer {
  private readonly editor = new Editor(() => this.edited());
  private readonly handlers: Handlers;
  private format: Format | undefined;

  constructor(handlers: Handlers) {
    this.handlers = handlers;
    this.editor.area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) handlers.onSubmit();
    });
    onClick("summarize", handlers.onSubmit);
    onClick("sample", () => handlers.onNew({ text: sample }));
    this.listenForFiles();
    this.listenForPastes();
    this.listenForDrops();
  }

  show(input: Input): void {
    const isFile = input instanceof File;
    this.format = isFile ? undefined : input.format;
    this.editor.show(isFile ? "" : input.text);
    this.editor.area.hidden = isFile;
    part("card").hidden = !isFile;
    part("card-name").textContent = isFile ? input.name : "";
    part("card-size").textContent = isFile ? fileSize(input.size) : "";
    this.offer(input);
  }

  focus(): void {
    const { area } = this.editor;
    (area.hidden ? part("summarize") : area).focus({ preventScroll: true });
  }

  /** The sample is offered only while it would replace nothing. */
  private offer(input: Input): void {
    part("sample").hidden = !isBlank(input);
    part("clear").hidden = isBlank(input);
  }

  private edited(): void {
    const input = { text: this.editor.text, format: this.format };
    if (isBlank(input)) this.format = undefined;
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
    const [file, ...others] = transfer.files;
    const html = transfer.getData("text/html");
    // Word processors add a picture of what was copied, as a file.
    const input = file && !html ? file : fromClipboard(transfer.getData("text/plain"), html);
    if (isBlank(input)) return;
    if (input instanceof File) {
      const left = counted(others.length, "other");
      const note = `Gistmark reads one file at a time. It took ${input.name} and left ${left}.`;
      this.handlers.onNew(input, others.length ? note : "");
    } else if (this.editor.hasDraftAroundCaret) {
      this.editor.insert(input.text);
      this.edited();
      this.handlers.onSubmit();
    } else this.handlers.onNew(input);
  }
}
