/** The extract as a list. A long one shows a window of its sentences, so that the slider stays quick. */

import type { Sentence } from "../engine/types.ts";
import { element } from "../shared/dom.ts";
import type { Extract, Steer } from "./extract.ts";
import { badge, icon, onClick, part } from "./parts.ts";
import { direction } from "./render.ts";
import { counted } from "./wording.ts";

const WINDOW = 50;

interface Handlers {
  onChoose: (sentence: Sentence) => void;
  onSteer: (steer: Steer, sentence: Sentence) => void;
}

export class List {
  private readonly root = part<HTMLOListElement>("extract");
  private readonly handlers: Handlers;
  private items = new Map<Sentence, HTMLElement>();
  private extract: Extract | undefined;
  private first = 0;
  private size = WINDOW;

  constructor(handlers: Handlers) {
    this.handlers = handlers;
    onClick("earlier", () => this.widen(-Math.min(WINDOW, this.first)));
    onClick("later", () => this.widen(WINDOW));
  }

  close(): void {
    this.root.replaceChildren();
    this.items.clear();
    this.extract = undefined;
    this.first = 0;
  }

  show(extract: Extract): void {
    const focused = this.focusedButton();
    if (extract !== this.extract) this.items.clear();
    this.extract = extract;
    this.size = WINDOW;
    this.first = Math.max(0, Math.min(this.first, extract.sentences.length - WINDOW));
    this.draw();
    if (focused) this.refocus(focused);
  }

  /** Rings a sentence, or none, and returns its button if it is in the extract. */
  ring(sentence: Sentence | undefined): HTMLElement | null {
    this.root.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!sentence || !this.extract?.has(sentence)) return null;
    if (!this.items.has(sentence)) {
      this.first = Math.max(0, this.extract.before(sentence.start) - WINDOW / 2);
      this.size = WINDOW;
      this.draw();
    }
    const item = this.items.get(sentence);
    item?.setAttribute("aria-current", "true");
    return item?.querySelector("button") ?? null;
  }

  /** Shows more sentences: earlier ones if `by` is negative. */
  private widen(by: number): void {
    const next = by < 0 ? -by - 1 : this.size;
    this.first += Math.min(by, 0);
    this.size += Math.abs(by);
    this.draw();
    this.root.children[next]?.querySelector("button")?.focus();
  }

  /** Items that stay are left in place, since moving one would lay it out again. */
  private draw(): void {
    const { extract, first, root } = this;
    if (!extract) return;
    const sentences = extract.sentences.slice(first, first + this.size);
    this.items = new Map(sentences.map((each) => [each, this.items.get(each) ?? this.item(each, extract)]));
    const kept = new Set<Element>(this.items.values());
    for (const old of [...root.children]) if (!kept.has(old)) old.remove();
    [...kept].forEach((item, index) => {
      if (!item.isConnected) root.insertBefore(item, root.children[index] ?? null);
    });
    root.start = first + 1;
    offer("earlier", first);
    offer("later", extract.sentences.length - first - sentences.length);
  }

  private item(sentence: Sentence, extract: Extract): HTMLElement {
    const { language } = extract.summary;
    const id = `key-${sentence.start}`;
    const text = element("button", { id, type: "button", class: "text", lang: language }, sentence.line);
    text.addEventListener("click", () => this.handlers.onChoose(sentence));
    const steering = (steer: Steer, label: string, pressed?: string) => {
      const names = { "aria-label": label, title: label, "aria-describedby": id, "aria-pressed": pressed };
      const button = element("button", { type: "button", class: "tool", ...names }, icon(steer));
      button.addEventListener("click", () => this.handlers.onSteer(steer, sentence));
      return button;
    };
    const pinned = String(extract.steered.pin.has(sentence.start));
    const tools = element("span", { class: "tools" }, steering("pin", "Pin", pinned), steering("exclude", "Exclude"));
    return element("li", { dir: direction(language) }, withoutDirection(badge(sentence.topic)), text, tools);
  }

  private focusedButton(): { id: string; index: number; button: number } | undefined {
    const item = document.activeElement?.closest("#extract > li");
    if (!item) return undefined;
    const buttons = [...item.querySelectorAll("button")];
    const button = buttons.findIndex((each) => each.matches(":focus"));
    return { id: buttons[0]?.id ?? "", index: [...this.root.children].indexOf(item), button };
  }

  /** The focus stays on its sentence, or goes to the one that took its place. */
  private refocus({ id, index, button }: { id: string; index: number; button: number }): void {
    const item = document.getElementById(id)?.parentElement ?? this.root.children[index] ?? this.root.lastElementChild;
    item?.querySelectorAll("button")[button]?.focus({ preventScroll: true });
  }
}

/** An element with a direction of its own has no say in its parent's `dir="auto"`. */
function withoutDirection(node: HTMLElement): HTMLElement {
  node.dir = "ltr";
  return node;
}

function offer(id: "earlier" | "later", count: number): void {
  part(id).hidden = count === 0;
  part(id).textContent = counted(count, `${id} sentence`);
}
