/** The text in hand and its settings. It sees to it that they are stored, and that no text is lost. */

import type { Options, Summary } from "../engine/types.ts";
import { UNSTEERED } from "./extract.ts";
import { type Input, isBlank, type Text } from "./input.ts";
import { type Keeping, loadInput, loadSettings, type Settings, saveInput, saveSettings } from "./storage.ts";

const UNASKED: Options = { ...UNSTEERED, focus: undefined, language: undefined, format: undefined };

export class Work {
  input = loadInput();
  settings = loadSettings();
  /** What the last new document replaced, unless that was nothing. */
  replaced: Pick<Work, "input" | "settings"> | undefined;
  /** A file does not take the old text's place in storage until it has proved readable. */
  onTrial = false;
  private readonly onKept: (keeping: Keeping) => void;

  constructor(onKept: (keeping: Keeping) => void) {
    this.onKept = onKept;
  }

  /** The options for the engine. */
  get options(): Options {
    const { options, stoppedAt } = this.settings;
    return stoppedAt ? { ...options, generations: stoppedAt, seconds: undefined } : options;
  }

  adjust(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    saveSettings(this.settings);
  }

  /** A new document keeps the method and the view. All else was chosen for the last one. */
  replace(input: Input): void {
    if (isBlank(input)) this.replaced = undefined;
    else if (!this.onTrial && !isBlank(this.input)) this.replaced = { input: this.input, settings: this.settings };
    this.input = input;
    this.adjust({ options: { ...this.settings.options, ...UNASKED }, words: undefined, stoppedAt: undefined });
    if (input instanceof File && this.replaced) this.onTrial = true;
    else this.keep();
  }

  edit(input: Text): void {
    this.replaced = undefined;
    this.input = input;
    this.adjust({ options: { ...this.settings.options, ...UNSTEERED }, stoppedAt: undefined });
    this.keep();
  }

  undo(): void {
    if (!this.replaced) return;
    this.input = this.replaced.input;
    this.adjust({ words: undefined, stoppedAt: undefined, ...this.replaced.settings });
    this.replaced = undefined;
    this.keep();
  }

  accept({ search }: Summary, stopped: boolean): void {
    const { method, seconds } = this.settings.options;
    const cutShort = method === "paper" && (stopped || seconds !== undefined);
    if (cutShort && search) this.adjust({ stoppedAt: search.best.length - 1 });
    if (this.onTrial) this.keep();
  }

  private keep(): void {
    this.onTrial = false;
    void saveInput(this.input).then(this.onKept);
  }
}
