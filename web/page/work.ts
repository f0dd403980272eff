/** The text in hand and its settings. It sees to it that they are stored, and that no text is lost. */

import type { Options, Summary } from "../engine/types.ts";
import { anchorsOf } from "./anchors.ts";
import { UNSTEERED } from "./extract.ts";
import { type Input, isBlank, request, type Text } from "./input.ts";
import { documentAsMarkdown } from "./markdown.ts";
import type { Outcome } from "./run.ts";
import { type Keeping, loadInput, loadSettings, type Settings, saveInput, saveSettings } from "./storage.ts";

const UNASKED: Options = { ...UNSTEERED, focus: undefined, language: undefined, format: undefined };
const FRESH: Partial<Settings> = { words: undefined, stoppedAt: undefined, anchors: undefined, adrift: false };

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
    this.adjust({ options: { ...this.settings.options, ...UNASKED }, ...FRESH });
    if (input instanceof File && this.replaced) this.onTrial = true;
    else this.keep();
  }

  edit(input: Text): void {
    this.replaced = undefined;
    this.input = input;
    if (isBlank(input)) this.adjust({ options: { ...this.settings.options, ...UNSTEERED }, anchors: undefined });
    this.adjust({ adrift: true, stoppedAt: undefined });
    this.keep();
  }

  /** A file or rich text is edited as Markdown, which keeps its structure. The original stands until then. */
  draft(summary: Summary): Text {
    const { input, options } = this;
    if (!(input instanceof File) && request(input, options.format).data !== input.html) return input;
    const draft: Text = { text: documentAsMarkdown(summary), format: "markdown" };
    this.adjust({ options: { ...this.settings.options, format: undefined } });
    if (!(input instanceof File)) {
      this.input = { ...input, ...draft };
      this.keep();
    }
    return draft;
  }

  /** Sets the options. Their pins and exclusions are among the sentences of `shown`. */
  steer(options: Options, shown: Summary | undefined): void {
    const { options: old, adrift, anchors } = this.settings;
    const reread = options.language !== old.language || options.format !== old.format;
    this.adjust({ options, adrift: adrift || reread, anchors: shown ? anchorsOf(options, shown.sentences) : anchors });
  }

  undo(): void {
    if (!this.replaced) return;
    this.input = this.replaced.input;
    this.adjust({ ...FRESH, ...this.replaced.settings });
    this.replaced = undefined;
    this.keep();
  }

  accept({ summary, steered }: Outcome, stopped: boolean): void {
    const { search, sentences } = summary;
    const options = { ...this.settings.options, ...steered };
    this.adjust({ options, anchors: anchorsOf(options, sentences), adrift: false });
    const { method, seconds } = options;
    const cutShort = method === "paper" && (stopped || seconds !== undefined);
    if (cutShort && search) this.adjust({ stoppedAt: search.best.length - 1 });
    if (this.onTrial) this.keep();
  }

  private keep(): void {
    this.onTrial = false;
    void saveInput(this.input).then(this.onKept);
  }
}
