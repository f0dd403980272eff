/** The document, with the extract highlighted in place. */

import type { Sentence, Summary } from "../engine/types.ts";
import { element } from "../shared/dom.ts";
import { countBefore } from "../shared/sorted.ts";
import type { Extract } from "./extract.ts";
import { part } from "./parts.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { direction, lookOf, renderPassage, renderSentence } from "./render.ts";
import { inSlices } from "./schedule.ts";
import { topicLetter } from "./wording.ts";

/** In a document of more passages than this, only those near the screen are laid out. */
const SHORT_DOCUMENT = 4;
const CHARACTERS_PER_LINE = 65;

interface Shown extends Passage {
  element: HTMLElement;
}

export class Article {
  private readonly root = part("article");
  private readonly nearScreen = new Set<Shown>();
  private readonly observer: IntersectionObserver;
  private passages = new Map<Element, Shown>();
  private extract: Extract | undefined;
  private painting = new AbortController();
  private current: Sentence | undefined;

  constructor({ onChoose, onMove }: { onChoose: (sentence: Sentence) => void; onMove: () => void }) {
    this.root.addEventListener("click", ({ target }) => {
      const sentence = this.sentenceOf(target);
      if (sentence && getSelection()?.isCollapsed) onChoose(sentence);
    });
    const track = (entries: IntersectionObserverEntry[]) => {
      for (const entry of entries) this.track(entry);
      onMove();
    };
    this.observer = new IntersectionObserver(track, { rootMargin: "50% 0px" });
    addEventListener("beforeprint", () => {
      for (const passage of this.passages.values()) this.paint(passage);
    });
  }

  /** Lays out empty passages, which `show` fills. */
  open(summary: Summary): void {
    this.close();
    const shown = passagesOf(summary).map((passage) => ({ ...passage, element: placeholder(passage) }));
    this.passages = new Map(shown.map((passage) => [passage.element, passage]));
    this.root.lang = summary.language;
    this.root.dir = direction(summary.language) === "rtl" ? "rtl" : "ltr";
    this.root.classList.toggle("long", shown.length > SHORT_DOCUMENT);
    for (const { element } of shown) {
      this.root.append(element);
      this.observer.observe(element);
    }
  }

  close(): void {
    this.painting.abort();
    this.observer.disconnect();
    this.nearScreen.clear();
    this.passages.clear();
    this.root.replaceChildren();
    this.extract = this.current = undefined;
  }

  /** Paints what is on the screen now, and the rest between frames. */
  show(extract: Extract): void {
    this.extract = extract;
    this.painting.abort();
    this.painting = new AbortController();
    for (const passage of this.nearScreen) this.paint(passage);
    void inSlices(this.passages.values(), (passage) => this.paint(passage), this.painting.signal);
  }

  /** Rings a sentence, or none, and returns its element. */
  ring(sentence: Sentence | undefined): HTMLElement | null {
    this.nodeOf(this.current)?.removeAttribute("aria-current");
    this.current = sentence;
    const node = this.nodeOf(sentence);
    if (node) makeCurrent(node);
    return node;
  }

  nodeOf(sentence: Sentence | undefined): HTMLElement | null {
    if (!sentence) return null;
    const passages = [...this.passages.values()];
    const passage = passages[countBefore(passages, sentence.start + 1) - 1];
    if (passage) this.paint(passage);
    return passage?.element.querySelector(`[data-start="${sentence.start}"]`) ?? null;
  }

  /** The stretch of the source that is on the screen, if any is. */
  onScreen(): { start: number; end: number } | undefined {
    let [start, end] = [Infinity, -Infinity];
    for (const { element, pieces } of this.nearScreen) {
      element.querySelectorAll(".block").forEach((block, index) => {
        const { top, bottom, height } = block.getBoundingClientRect();
        const piece = pieces[index];
        if (!piece || !height || bottom < 0 || top > innerHeight) return;
        const perPixel = (piece.end - piece.start) / height;
        start = Math.min(start, piece.start + Math.max(0, -top) * perPixel);
        end = Math.max(end, piece.end - Math.max(0, bottom - innerHeight) * perPixel);
      });
    }
    return start < end ? { start, end } : undefined;
  }

  private track({ target, isIntersecting }: IntersectionObserverEntry): void {
    const passage = this.passages.get(target);
    if (!passage) return;
    if (!isIntersecting) this.nearScreen.delete(passage);
    else {
      this.nearScreen.add(passage);
      this.paint(passage);
    }
  }

  private sentenceOf(node: EventTarget | null): Sentence | undefined {
    if (!(node instanceof HTMLElement) || !node.dataset.start) return undefined;
    const sentences = this.extract?.summary.sentences ?? [];
    return sentences[countBefore(sentences, Number(node.dataset.start))];
  }

  private paint(passage: Shown): void {
    const { extract } = this;
    if (!extract) return;
    const { element, start, end, pieces } = passage;
    if (!element.firstChild) element.append(...renderPassage(passage, extract));
    const first = countBefore(extract.summary.sentences, start);
    element.querySelectorAll<HTMLElement>(".sentence").forEach((node, index) => {
      const sentence = extract.summary.sentences[first + index];
      if (sentence) restyle(node, sentence, extract);
    });
    const headed = pieces.some(({ kind }) => kind === "heading" || kind === "title");
    element.classList.toggle("bare", !headed && extract.before(start) === extract.before(end));
  }
}

function placeholder({ start, end, pieces }: Passage): HTMLElement {
  const made = element("div", { class: "passage" });
  made.style.setProperty("--lines", String(Math.round((end - start) / CHARACTERS_PER_LINE) + pieces.length));
  return made;
}

function makeCurrent(node: HTMLElement): void {
  node.tabIndex = -1;
  node.setAttribute("aria-current", "true");
}

function restyle(node: HTMLElement, sentence: Sentence, extract: Extract): void {
  const letter = extract.has(sentence) ? topicLetter(sentence.topic) : null;
  if (node.className === lookOf(sentence, extract) && node.getAttribute("data-topic") === letter) return;
  const focused = node === document.activeElement;
  const fresh = renderSentence(sentence, extract);
  if (node.hasAttribute("aria-current")) makeCurrent(fresh);
  node.replaceWith(fresh);
  if (focused) fresh.focus({ preventScroll: true });
}
