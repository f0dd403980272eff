/** The key points of one page, from the click that opens them until they are closed. */

import type { Progress } from "../engine/types.ts";
import { Latest } from "../shared/latest.ts";
import { paint } from "./highlights.ts";
import { Panel } from "./panel.ts";
import { readFrom, scrollTo, uncover } from "./reveal.ts";
import { Room } from "./room.ts";
import type { Settings } from "./settings.ts";
import type { Extracts, Placed, Source } from "./source.ts";

const UNNOTICED_MS = 150;

/** The `detail` of each event, by its name after "gistmark-". */
export interface Events {
  open: null;
  close: null;
  result: { sentences: string[]; focus: string; stored: boolean };
  jump: { sentence: string; index: number };
  error: { message: string };
}

export interface Owner {
  settings: Settings;
  source: Source;
  content(): Element;
  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void;
  close(): void;
}

export class Session {
  readonly panel: Panel;
  private readonly latest = new Latest();
  private readonly room = new Room();
  private extracts: Extracts | undefined;
  private shown: Placed[] = [];
  private current = -1;
  private chosenCount: number | undefined;
  private focus = "";
  private loading = false;
  private ended = false;

  constructor(private readonly owner: Owner) {
    this.panel = new Panel(owner.settings, {
      resize: (count) => {
        this.chosenCount = count;
        this.show(count);
      },
      focus: (words) => {
        this.focus = words;
        this.load();
      },
      jump: (index) => this.jump(index),
      step: (by) => this.jump(by < 0 && this.current <= 0 ? this.shown.length - 1 : this.current + by),
      read: () => {
        const range = this.shown[this.current]?.range;
        if (range) readFrom(range);
      },
      retry: () => this.load(),
      close: owner.close,
    });
  }

  load(): void {
    // The focus box may report once more after its panel has gone.
    if (this.ended) return;
    this.loading = true;
    this.latest.run(
      (signal) => this.request(signal),
      (extracts) => this.receive(extracts),
      ({ message }) => {
        this.panel.showError(message);
        this.owner.emit("error", { message });
      },
    );
  }

  /** Finds the sentences again if the page has replaced their text, which collapses a range or cuts it short. */
  mend(): void {
    const broken = this.extracts?.cutoff.ranked.some(({ range, length }) => range && `${range}`.length !== length);
    if (broken && !this.loading) this.load();
    if (this.room.isMade) this.makeRoom();
  }

  end(): void {
    this.ended = true;
    this.latest.cancel();
    this.panel.element.remove();
    this.room.giveBack();
    paint(this, []);
  }

  private makeRoom(): void {
    const { element } = this.panel;
    if (element.popover && !this.ended) this.room.make(this.owner.content(), element.getBoundingClientRect());
  }

  /** A wait is shown only once it is long enough to notice. */
  private request(signal: AbortSignal): Promise<Extracts> {
    let slow = false;
    const timer = setTimeout(() => {
      slow = true;
      if (!signal.aborted) this.panel.showWaiting();
    }, UNNOTICED_MS);
    const onProgress = ({ stage, fraction }: Progress) => {
      if (slow) this.panel.showWaiting(stage === "loading" ? fraction : 0);
    };
    const { source, content } = this.owner;
    return source.get(content(), this.focus, { signal, onProgress }).finally(() => clearTimeout(timer));
  }

  private receive(extracts: Extracts): void {
    const { cutoff, notices } = extracts;
    const count = Math.max(cutoff.shortest, Math.min(cutoff.longest, this.chosenCount ?? extracts.count));
    this.loading = false;
    this.extracts = extracts;
    this.panel.slider.set(cutoff, count);
    this.panel.showReady(count, notices);
    this.show(count);
    // Laying out a long page again takes a while, so the highlights are shown first.
    requestAnimationFrame(() => setTimeout(() => this.makeRoom()));
  }

  private show(count: number): void {
    if (!this.extracts) return;
    this.shown = this.extracts.cutoff.extract(count);
    this.current = -1;
    const sentences = this.shown.map(({ line }) => line);
    this.panel.showPoints(sentences);
    this.highlight();
    this.owner.emit("result", { sentences, focus: this.focus, stored: this.extracts.stored });
  }

  private highlight(): void {
    const ranges = this.shown.flatMap(({ range }) => range ?? []);
    paint(this, ranges, this.shown[this.current]?.range);
  }

  private async jump(wanted: number): Promise<void> {
    const index = wanted % this.shown.length;
    const point = this.shown[index];
    if (!point) return;
    this.current = index;
    this.panel.float();
    this.makeRoom();
    this.panel.showCurrent(index);
    this.highlight();
    if (!point.range) return;
    await uncover(point.range);
    if (this.ended || this.shown[this.current] !== point) return;
    this.panel.avoid(scrollTo(point.range));
    this.owner.emit("jump", { sentence: point.line, index });
  }
}
