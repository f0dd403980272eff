/** The current sentence: choosing it in the document, the list or the map, and stepping on from it. */

import type { Sentence } from "../engine/types.ts";
import { countBefore } from "../shared/sorted.ts";
import { Article } from "./article.ts";
import type { Extract, Steer } from "./extract.ts";
import { List } from "./list.ts";
import { HighlightMap } from "./map.ts";
import { onClick, part } from "./parts.ts";
import { oncePerFrame } from "./schedule.ts";

/** The part of the screen's height, at either edge, where a sentence is too far out to read in comfort. */
const EDGE = 0.15;

export class Cursor {
  private readonly article: Article;
  private readonly list: List;
  private readonly map = new HighlightMap((offset) => this.goTo(this.nearest(offset)));
  private readonly onSteer: (steer: Steer, sentence: Sentence) => void;
  private extract: Extract | undefined;
  private current: Sentence | undefined;

  constructor(onSteer: (steer: Steer, sentence: Sentence) => void) {
    this.onSteer = onSteer;
    const onMove = oncePerFrame(() => this.map.frame(this.article.onScreen()));
    this.article = new Article({ onChoose: (sentence) => this.showInList(sentence), onMove });
    this.list = new List({ onChoose: (sentence) => this.goTo(sentence), onSteer });
    addEventListener("scroll", onMove, { passive: true });
    addEventListener("resize", onMove);
    onClick("previous", () => this.step(-1));
    onClick("next", () => this.step(1));
    onClick("pin", () => this.steer("pin"));
    onClick("exclude", () => this.steer("exclude"));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  show(extract: Extract): void {
    const { summary } = extract;
    if (!this.extract || !sameSentences(this.extract, extract)) {
      this.close();
      this.article.open(summary);
    }
    this.extract = extract;
    this.current &&= summary.sentences[countBefore(summary.sentences, this.current.start)];
    this.article.show(extract);
    this.list.show(extract);
    this.map.show(extract);
    this.list.ring(this.current);
    this.describe();
  }

  close(): void {
    this.article.close();
    this.list.close();
    this.extract = this.current = undefined;
  }

  /** Folds or unfolds the text, holding still the current highlight, or else the one nearest the screen's middle. */
  keepPlace(change: () => void): void {
    const { start, end } = this.article.onScreen() ?? { start: 0, end: 0 };
    const { current } = this;
    const currentIsSeen = current && current.end > start && current.start < end;
    const scrolled = end > 0 && part("article").getBoundingClientRect().top < 0;
    const node = scrolled && this.article.nodeOf(currentIsSeen ? current : this.nearest((start + end) / 2));
    const before = node ? node.getBoundingClientRect().top : 0;
    change();
    if (!node) return;
    node.scrollIntoView();
    scrollBy(0, node.getBoundingClientRect().top - Math.min(Math.max(before, 0), innerHeight * (1 - EDGE)));
  }

  private press(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (!this.extract || ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    if (target.matches("select, textarea, input:not([type=range], [type=radio])")) return;
    const onSentence: Record<string, () => void> = {
      ArrowRight: () => this.stepSentence(target.matches(":dir(rtl)") ? -1 : 1),
      ArrowLeft: () => this.stepSentence(target.matches(":dir(rtl)") ? 1 : -1),
      Enter: () => this.showInList(this.current),
      Escape: () => this.choose(undefined),
    };
    const anywhere: Record<string, () => void> = {
      j: () => this.step(1),
      k: () => this.step(-1),
      p: () => this.steer("pin"),
      x: () => this.steer("exclude"),
    };
    const act = anywhere[key.toLowerCase()] ?? (target.matches(".sentence") ? onSentence[key] : undefined);
    if (!act) return;
    event.preventDefault();
    act();
  }

  private steer(steer: Steer): void {
    if (this.current) this.onSteer(steer, this.current);
  }

  /** Goes to the next highlight or the last: from the current sentence, or else from the top of the screen. */
  private step(by: 1 | -1): void {
    if (!this.extract) return;
    const { sentences } = this.extract;
    const from = this.current?.start ?? (this.article.onScreen()?.start ?? 0) - 0.5;
    const index = by > 0 ? this.extract.before(from + 0.5) : this.extract.before(from) - 1;
    this.goTo(sentences.at(index % sentences.length));
  }

  private stepSentence(by: 1 | -1): void {
    const sentences = this.extract?.summary.sentences ?? [];
    this.goTo(sentences[countBefore(sentences, this.current?.start ?? 0) + by]);
  }

  private nearest(offset: number): Sentence | undefined {
    const index = this.extract?.before(offset) ?? 0;
    const [before, after] = [this.extract?.sentences[index - 1], this.extract?.sentences[index]];
    return before && (!after || offset - before.end < after.start - offset) ? before : after;
  }

  private goTo(sentence: Sentence | undefined): void {
    if (!sentence) return;
    const { node, item } = this.choose(sentence);
    // On a narrow screen the list scrolls with the page, and must not pull it away from the text.
    if (getComputedStyle(part("gist")).position === "sticky") item?.scrollIntoView({ block: "nearest" });
    if (node) bringIntoView(node);
  }

  private showInList(sentence: Sentence | undefined): void {
    const { node, item } = this.choose(sentence);
    item?.scrollIntoView({ block: "nearest" });
    (item ?? node)?.focus({ preventScroll: true });
  }

  private choose(sentence: Sentence | undefined): { node: HTMLElement | null; item: HTMLElement | null } {
    this.current = sentence;
    this.describe();
    return { node: this.article.ring(sentence), item: this.list.ring(sentence) };
  }

  private describe(): void {
    const { current, extract } = this;
    if (!extract) return;
    const place = current && extract.has(current) ? extract.before(current.start) + 1 : "–";
    part("place").textContent = `${place} / ${extract.sentences.length}`;
    for (const steer of ["pin", "exclude"] as const) {
      part<HTMLButtonElement>(steer).disabled = !current;
      part(steer).setAttribute("aria-pressed", String(!!current && extract.steered[steer].has(current.start)));
    }
  }
}

function sameSentences({ summary: one }: Extract, { summary: other }: Extract): boolean {
  if (one === other) return true;
  if (one.source !== other.source || one.language !== other.language) return false;
  if (one.blocks.length !== other.blocks.length || one.sentences.length !== other.sentences.length) return false;
  return one.sentences.every(({ end }, index) => end === other.sentences[index]?.end);
}

function bringIntoView(node: HTMLElement): void {
  const { top, bottom } = node.getBoundingClientRect();
  if (top < innerHeight * EDGE || bottom > innerHeight * (1 - EDGE)) node.scrollIntoView({ block: "center" });
  node.focus({ preventScroll: true });
}
