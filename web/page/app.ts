/** Holds the text and the settings, runs the engine on them, and shows the outcome. */

import { summarize } from "../engine/client.ts";
import type { Options, Progress, Summary } from "../engine/types.ts";
import { Latest } from "../shared/latest.ts";
import { Composer } from "./composer.ts";
import { UNSTEERED } from "./extract.ts";
import { loadRuntime, showKeeping } from "./footer.ts";
import { type Input, isBlank, isWebAddress, request, type Text } from "./input.ts";
import { MethodForm } from "./method.ts";
import { announce, onClick, part } from "./parts.ts";
import { Plots } from "./plots.ts";
import { Reader } from "./reader.ts";
import { Status } from "./status.ts";
import { loadInput, loadSettings, type Settings, saveInput, saveSettings } from "./storage.ts";

const PAGE_TITLE = document.title;
const NO_TEXT = "Paste or type some text first, or open a file.";
const WEB_ADDRESS = "Gistmark doesn’t fetch web pages. Open that page, copy its text, and paste it here.";

export class App {
  private input = loadInput();
  private settings = loadSettings();
  /** The result on show, and the settings that gave it. */
  private shown: { summary: Summary; settings: Settings } | undefined;
  /** What a file is replacing. It comes back unless the file can be read. */
  private replaced: { input: Input; settings: Settings } | undefined;
  private search = new AbortController();
  private readonly latest = new Latest();
  private readonly plots = new Plots();
  private readonly status = new Status({ onCancel: () => this.cancel(), onStop: () => this.search.abort() });
  private readonly method = new MethodForm((change) => {
    this.adjust({ stoppedAt: undefined });
    this.steer((options) => ({ ...options, ...change }));
  });
  private readonly reader = new Reader({
    onSteer: (change) => this.steer(change),
    onAdjust: (change) => this.adjust(change),
  });
  private readonly composer = new Composer({
    onEdit: (input) => this.edit(input),
    onNew: (input) => this.open(input),
    onSubmit: () => this.run(),
  });

  start(): void {
    const { submitted } = this.settings;
    onClick("edit", () => this.backToText());
    onClick("clear", () => this.clear());
    this.compose();
    this.preload();
    if (submitted && !isBlank(this.input)) this.run();
    else this.composer.focus();
  }

  private preload(): void {
    loadRuntime().catch(({ message }: Error) => {
      // A run that was waiting for the runtime reports the failure itself.
      if (this.status.isIdle) this.status.fail(message, () => this.preload());
    });
  }

  /** A new document keeps the method and the view. All else was chosen for the last one. */
  private open(input: Input): void {
    const previous = this.replaced ?? { input: this.input, settings: this.settings };
    const options = {
      ...this.settings.options,
      ...UNSTEERED,
      focus: undefined,
      language: undefined,
      format: undefined,
    };
    this.replaced = input instanceof File && !isBlank(previous.input) ? previous : undefined;
    this.input = input;
    this.adjust({ options, words: undefined, stoppedAt: undefined });
    this.compose();
    if (!this.replaced) this.keep();
    if (!isBlank(input)) this.run();
  }

  private edit(input: Text): void {
    this.halt();
    this.input = input;
    this.adjust({ options: { ...this.settings.options, ...UNSTEERED }, stoppedAt: undefined });
    this.keep();
  }

  private clear(): void {
    this.open({ text: "" });
    this.composer.focus();
    announce("Cleared.");
  }

  /** A file's text can be edited too. The file stands until it is. */
  private backToText(): void {
    const source = this.shown?.summary.source ?? "";
    this.compose();
    if (this.input instanceof File) this.composer.show({ text: source });
    this.composer.focus(true);
  }

  private compose(): void {
    this.halt();
    this.shown = undefined;
    this.reader.close();
    this.plots.show(undefined);
    this.composer.show(this.input);
    this.showControls();
    document.body.dataset.state = "composing";
    document.title = PAGE_TITLE;
  }

  private showControls(): void {
    this.reader.setControls(this.settings, this.input instanceof File);
    this.method.set(this.settings.options);
  }

  private halt(): void {
    this.latest.cancel();
    this.status.clear();
    this.adjust({ submitted: false });
  }

  /** Goes back to the result on show, with its options, or else to the text. */
  private cancel(): void {
    this.halt();
    if (this.shown) {
      const { options, stoppedAt } = this.shown.settings;
      this.adjust({ options, stoppedAt, submitted: true });
      this.showControls();
      this.plots.show(this.shown.summary);
      part("gist-heading").focus({ preventScroll: true });
    } else {
      this.restore();
      this.composer.focus();
    }
    announce("Cancelled.");
  }

  private restore(): void {
    if (!this.replaced) return;
    ({ input: this.input, settings: this.settings } = this.replaced);
    this.replaced = undefined;
    this.compose();
  }

  private adjust(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    saveSettings(this.settings);
  }

  private keep(): void {
    void saveInput(this.input).then(showKeeping);
  }

  private steer(change: (options: Options) => Options): void {
    this.adjust({ options: change(this.settings.options) });
    if (this.settings.submitted) this.run();
  }

  private run(): void {
    if (isBlank(this.input) || isWebAddress(this.input)) {
      this.status.fail(isBlank(this.input) ? NO_TEXT : WEB_ADDRESS);
      return;
    }
    const { options, stoppedAt } = this.settings;
    const ending = stoppedAt ? { generations: stoppedAt, seconds: undefined } : {};
    const { data, format } = request(this.input, options.format);
    this.search = new AbortController();
    const asked = { ...options, ...ending, format, explain: true, stop: this.search.signal };
    this.adjust({ submitted: true });
    this.status.start();
    void this.latest.run(
      (signal) => summarize(data, { ...asked, signal, onProgress: (each) => this.progress(each) }),
      (summary) => (summary.sentences.length ? this.show(summary) : this.fail(summary.notices.join(" "))),
      ({ message }) => this.fail(message, true),
    );
  }

  private progress(progress: Progress): void {
    this.status.progress(progress);
    if (progress.generation) this.plots.live(progress.generation);
  }

  private fail(message: string, mayRetry = false): void {
    const { input, replaced } = this;
    const retry = () => (replaced ? this.open(input) : this.run());
    this.restore();
    this.status.fail(input instanceof File ? `${input.name}: ${message}` : message, mayRetry ? retry : undefined);
  }

  private show(summary: Summary): void {
    const arriving = !this.shown;
    const { method, seconds } = this.settings.options;
    const cutShort = method === "paper" && (this.search.signal.aborted || seconds !== undefined);
    if (cutShort && summary.search) this.adjust({ stoppedAt: summary.search.best.length - 1 });
    this.shown = { summary, settings: this.settings };
    if (this.replaced) this.keep();
    this.replaced = undefined;
    document.body.dataset.state = "reading";
    document.title = summary.title ? `${summary.title} – Gistmark` : PAGE_TITLE;
    this.reader.show(summary, this.settings);
    this.plots.show(summary);
    this.status.clear();
    if (!arriving) return;
    scrollTo(0, 0);
    part("gist-heading").focus({ preventScroll: true });
  }
}
