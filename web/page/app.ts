/** Runs the engine on the work in hand, and moves between composing and reading. */

import type { Options, Progress, Summary } from "../engine/types.ts";
import { Latest } from "../shared/latest.ts";
import { Composer } from "./composer.ts";
import { loadRuntime, showKeeping } from "./footer.ts";
import { type Input, isBlank, isWebAddress, type Text } from "./input.ts";
import { MethodForm } from "./method.ts";
import { announce, onClick, part } from "./parts.ts";
import { Plots } from "./plots.ts";
import { Reader } from "./reader.ts";
import { type Outcome, runEngine } from "./run.ts";
import { Status } from "./status.ts";
import type { Settings } from "./storage.ts";
import { Work } from "./work.ts";

const NO_TEXT = "Paste or type some text first, or open a file.";
const WEB_ADDRESS = "Gistmark doesn’t fetch web pages. Open that page, copy its text, and paste it here.";

export class App {
  private readonly work = new Work(showKeeping);
  /** The result on show, and the settings that gave it. */
  private shown: { summary: Summary; settings: Settings } | undefined;
  /** Whether a result was on show when a file that could not be read came in. */
  private wasReading = false;
  private search = new AbortController();
  private readonly latest = new Latest();
  private readonly plots = new Plots();
  private readonly status = new Status({ onCancel: () => this.cancel(), onStop: () => this.search.abort() });
  private readonly method = new MethodForm((change) => {
    this.work.adjust({ stoppedAt: undefined });
    this.steer((options) => ({ ...options, ...change }));
  });
  private readonly reader = new Reader({
    onSteer: (change) => this.steer(change),
    onAdjust: (change) => this.work.adjust(change),
  });
  private readonly composer = new Composer({
    onEdit: (input) => this.edit(input),
    onNew: (input, note) => this.open(input, note),
    onSubmit: () => this.run(),
  });

  start(): void {
    onClick("edit", () => this.backToText());
    onClick("clear", () => this.clear());
    onClick("undo", () => {
      this.work.undo();
      this.resume();
    });
    this.preload();
    this.resume();
  }

  private preload(): void {
    loadRuntime().catch(({ message }: Error) => {
      // A run that was waiting for the runtime reports the failure itself.
      if (this.status.isIdle) this.status.fail(message, () => this.preload());
    });
  }

  private resume(): void {
    const { input, settings } = this.work;
    this.compose();
    if (settings.submitted && !isBlank(input)) this.run();
    else this.composer.focus();
  }

  private open(input: Input, note = ""): void {
    this.work.replace(input);
    this.compose();
    part("note").textContent = note;
    this.run();
  }

  private clear(): void {
    this.work.replace({ text: "" });
    this.resume();
    announce("Cleared.");
  }

  private edit(input: Text): void {
    this.halt();
    this.work.edit(input);
    this.showControls();
  }

  private backToText(): void {
    this.compose(this.shown && this.work.draft(this.shown.summary));
    this.composer.focus();
  }

  private compose(draft?: Text): void {
    this.halt();
    this.shown = undefined;
    this.reader.close();
    this.plots.show(undefined);
    this.composer.show(draft ?? this.work.input);
    this.showControls();
    part("note").textContent = "";
    document.body.dataset.state = "composing";
  }

  private showControls(): void {
    const { input, settings, replaced } = this.work;
    this.reader.setControls(settings, input instanceof File);
    this.method.set(settings.options);
    part("undo").hidden = !replaced;
  }

  private halt(): void {
    this.latest.cancel();
    this.wasReading = false;
    this.status.clear();
    this.work.adjust({ submitted: false });
  }

  /** Goes back to the result on show, with its options, or else to the text. */
  private cancel(): void {
    if (this.work.onTrial) this.endTrial();
    const { wasReading } = this;
    this.halt();
    if (this.shown) {
      const { options, stoppedAt, anchors } = this.shown.settings;
      this.work.adjust({ options, stoppedAt, anchors, adrift: false, submitted: true });
      this.showControls();
      this.plots.show(this.shown.summary);
      part("gist-heading").focus({ preventScroll: true });
    } else if (wasReading) this.run();
    else this.composer.focus();
    announce("Cancelled.");
  }

  private endTrial(): void {
    this.work.undo();
    const { submitted } = this.work.settings;
    this.compose();
    this.wasReading = submitted;
  }

  private steer(change: (options: Options) => Options): void {
    this.work.steer(change(this.work.settings.options), this.shown?.summary);
    if (this.work.settings.submitted) this.run();
  }

  private run(): void {
    const { input } = this.work;
    if (isBlank(input) || isWebAddress(input)) {
      this.status.fail(isBlank(input) ? NO_TEXT : WEB_ADDRESS);
      return;
    }
    this.search = new AbortController();
    const controls = { stop: this.search.signal, onProgress: (each: Progress) => this.progress(each) };
    this.wasReading = false;
    this.work.adjust({ submitted: true });
    this.status.start();
    void this.latest.run(
      (signal) => runEngine(this.work, { ...controls, signal }),
      (outcome) => this.show(outcome),
      ({ message, name }) => this.fail(message, name !== "GistmarkError"),
    );
  }

  private progress(progress: Progress): void {
    this.status.progress(progress);
    if (progress.generation) this.plots.live(progress.generation);
  }

  private fail(message: string, mayRetry: boolean): void {
    const { input, onTrial } = this.work;
    const retry = () => (onTrial ? this.open(input) : this.run());
    if (onTrial) this.endTrial();
    this.status.fail(input instanceof File ? `${input.name}: ${message}` : message, mayRetry ? retry : undefined);
  }

  private show(outcome: Outcome): void {
    const { summary } = outcome;
    if (!summary.sentences.length) {
      this.fail(summary.notices.join(" "), false);
      return;
    }
    const arriving = !this.shown;
    this.work.accept(outcome, this.search.signal.aborted);
    this.shown = { summary, settings: this.work.settings };
    document.body.dataset.state = "reading";
    this.reader.show(summary, this.work.settings);
    this.plots.show(summary);
    this.status.clear();
    if (!arriving) return;
    scrollTo(0, 0);
    part("gist-heading").focus({ preventScroll: true });
  }
}
