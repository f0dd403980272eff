/** The reading view: a result, and the controls that steer it. */

import { LANGUAGES } from "../engine/generated.ts";
import type { Format, Options, Summary } from "../engine/types.ts";
import { element } from "../shared/dom.ts";
import { FocusBox } from "../shared/focus.ts";
import { LengthSlider } from "../shared/slider.ts";
import { Cursor } from "./cursor.ts";
import { Extract, toggled, UNSTEERED } from "./extract.ts";
import { announce, onClick, part } from "./parts.ts";
import type { Settings, View } from "./storage.ts";
import { offerExports } from "./takeaway.ts";
import { pressTopic, showTopics } from "./topics.ts";
import { counted, readingTime, topicLetter } from "./wording.ts";

interface Handlers {
  /** Asks for a new result, with the options changed so. */
  onSteer: (change: (options: Options) => Options) => void;
  /** Reports a setting that needs no new result. */
  onAdjust: (change: Partial<Settings>) => void;
}

export class Reader {
  private readonly cursor: Cursor;
  private readonly slider: LengthSlider;
  private readonly focus: FocusBox;
  private readonly language = part<HTMLSelectElement>("language");
  private readonly format = part<HTMLSelectElement>("format");
  private extract: Extract | undefined;
  private options: Options = {};
  private words = 0;

  constructor({ onSteer, onAdjust }: Handlers) {
    const set = (change: Options) => onSteer((options) => ({ ...options, ...change }));
    this.cursor = new Cursor((steer, { start }) => onSteer((options) => toggled(options, steer, start)));
    this.slider = new LengthSlider({
      label: "Length",
      describe: (count) => counted(count, "sentence"),
      onChange: (count) => {
        this.cut(count);
        this.words = this.extract?.words ?? 0;
        onAdjust({ words: this.words });
      },
    });
    const placeholder = "A question, or a few words";
    this.focus = new FocusBox({ label: "Focus", placeholder, onChange: (focus) => set({ focus: focus || undefined }) });
    part("steering").append(this.slider.element, this.focus.element);
    this.language.append(...languageChoices());
    this.language.addEventListener("change", () => set({ language: this.language.value || undefined }));
    this.format.addEventListener("change", () => set({ format: (this.format.value as Format) || undefined }));
    onClick("unsteer", () => set(UNSTEERED));
    part("views").addEventListener("change", ({ target }) => {
      const view = (target as HTMLInputElement).value as View;
      if ([view, part("article").dataset.view].includes("fold")) this.cursor.keepPlace(() => showView(view));
      else showView(view);
      onAdjust({ view });
    });
    offerExports(() => this.extract);
  }

  /** Sets the controls, without asking for a new result. */
  setControls({ options, view }: Settings, isFile: boolean): void {
    part("format-field").hidden = isFile;
    this.focus.set(options.focus ?? "");
    this.language.value = options.language ?? "";
    this.format.value = options.format ?? "";
    showView(view);
  }

  show(summary: Summary, { options, words }: Settings): void {
    const sameTopics = JSON.stringify(summary.topics) === JSON.stringify(this.extract?.summary.topics);
    const topic = sameTopics && options.focus === this.options.focus ? this.extract?.topic : undefined;
    this.options = options;
    this.words = words ?? wordsIn(summary.sentences.filter(({ selected }) => selected));
    if (!sameTopics) showTopics(summary, (id) => this.chooseTopic(id));
    this.narrow(summary, topic);
    showSize("whole", wordsIn(summary.sentences));
    showSteered(options);
    part("notices").replaceChildren(...summary.notices.map((notice) => element("p", {}, notice)));
    part("detected").textContent = options.language ? "Detect" : `${languageName(summary.language)} (detected)`;
  }

  close(): void {
    this.cursor.close();
    this.extract = undefined;
    for (const id of ["topics", "notices"]) part(id).replaceChildren();
  }

  private chooseTopic(id: number): void {
    if (this.extract) this.narrow(this.extract.summary, id === this.extract.topic ? undefined : id);
  }

  private narrow(summary: Summary, topic: number | undefined): void {
    const extract = new Extract(summary, this.options, topic);
    const count = extract.cutoff.count(this.words);
    const heading = topic === undefined ? "Key sentences" : `On topic ${topicLetter(topic)}`;
    this.extract = extract;
    this.cut(count);
    this.slider.set(extract.cutoff, count);
    pressTopic(topic);
    part("gist-heading").textContent = heading;
    announce([`${heading}: ${count}, in ${counted(extract.words, "word")}.`, ...summary.notices].join(" "));
  }

  private cut(count: number): void {
    if (!this.extract) return;
    this.extract.cut(count);
    this.cursor.show(this.extract);
    showSize("short", this.extract.words);
  }
}

function wordsIn(sentences: Summary["sentences"]): number {
  return sentences.reduce((total, { words }) => total + words, 0);
}

function showSize(which: "whole" | "short", words: number): void {
  part(`${which}-time`).textContent = readingTime(words);
  part(`${which}-words`).textContent = counted(words, "word");
}

function showView(view: View): void {
  part("article").dataset.view = view;
  part<HTMLInputElement>(`view-${view}`).checked = true;
}

function showSteered({ pin = [], exclude = [] }: Options): void {
  const counts = [pin.length && `${pin.length} pinned`, exclude.length && `${exclude.length} excluded`].filter(Boolean);
  part("steered").hidden = counts.length === 0;
  part("steered-counts").textContent = counts.join(", ");
}

function languageChoices(): HTMLElement[] {
  const byName = [...LANGUAGES].sort((a, b) => a.name.localeCompare(b.name));
  return byName.map(({ code, name }) => element("option", { value: code }, name));
}

function languageName(code: string): string {
  if (code === "und") return "Unknown";
  return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
}
