/** What the reader sees of the key points. It holds no state but the view's own. */

import { element } from "../shared/dom.ts";
import { FocusBox } from "../shared/focus.ts";
import { LengthSlider } from "../shared/slider.ts";
import { type Icon, icon } from "./icons.ts";
import type { Settings } from "./settings.ts";

export interface Actions {
  resize(count: number): void;
  focus(words: string): void;
  jump(index: number): void;
  step(by: number): void;
  read(): void;
  retry(): void;
  close(): void;
}

export class Panel {
  readonly element: HTMLElement;
  readonly slider: LengthSlider;
  private readonly list = element("ol");
  private readonly place = element("span", { class: "place" });
  private readonly status = element("p", { role: "status" });
  private readonly spoken = element("p", { class: "unseen", role: "status" });
  private readonly progress = element("progress", { hidden: true, "aria-hidden": "true" });
  private readonly retry: HTMLElement;
  private readonly read: HTMLElement;
  private readonly folder: HTMLElement;
  private readonly body: HTMLElement;

  constructor(
    private readonly settings: Settings,
    private readonly actions: Actions,
  ) {
    const tool = (name: Exclude<Icon, "points" | "unfold">, action: () => void) => {
      return button({ class: name, title: settings.label(`label-${name}`) }, icon(name), action);
    };
    this.slider = new LengthSlider({
      label: settings.label("label-length"),
      describe: (count) => this.describe(count),
      onChange: actions.resize,
    });
    const focus = new FocusBox({
      label: settings.label("label-focus"),
      placeholder: settings.label("label-placeholder"),
      onChange: actions.focus,
    });
    this.retry = button({ class: "retry", hidden: true }, settings.label("label-retry"), actions.retry);
    this.read = button({ class: "read unseen" }, settings.label("label-read"), actions.read);
    this.folder = tool("fold", () => this.fold(!this.body.hidden));
    const controls = element("div", { class: "controls" }, this.slider.element, focus.element);
    this.body = element("div", { class: "body" }, this.status, this.progress, this.retry, this.list, controls);
    const header = element(
      "header",
      {},
      element("h2", { id: "title" }, settings.label("label")),
      this.place,
      tool("previous", () => actions.step(-1)),
      tool("next", () => actions.step(1)),
      this.folder,
      tool("close", actions.close),
    );
    const attributes = { class: "panel", part: "panel", tabindex: -1, "aria-labelledby": "title" };
    this.element = element("section", attributes, header, this.body, this.spoken);
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    this.fold(false);
  }

  showPoints(lines: string[]): void {
    const item = (line: string, index: number) => {
      return element(
        "li",
        {},
        button({ part: "point", dir: "auto" }, line, () => this.actions.jump(index)),
      );
    };
    this.list.replaceChildren(...lines.map(item));
    this.place.textContent = "";
  }

  showCurrent(index: number): void {
    const items = [...this.list.children];
    for (const [at, item] of items.entries()) item.firstElementChild?.setAttribute("aria-current", `${at === index}`);
    const item = items[index] as HTMLElement;
    this.place.textContent = `${index + 1}/${items.length}`;
    this.read.remove();
    this.spoken.textContent = `${this.place.textContent}: ${item.textContent}`;
    item.append(this.read);
    const { scrollTop, clientHeight } = this.list;
    const lowest = item.offsetTop + item.offsetHeight - clientHeight;
    this.list.scrollTop = Math.min(item.offsetTop, Math.max(scrollTop, lowest));
  }

  showReady(count: number, notices: string[]): void {
    this.say(count ? notices.join(" ") : this.settings.label("label-empty"), "ready");
    this.spoken.textContent = `${this.settings.label("label")}: ${this.describe(count)}`;
  }

  showWaiting(fraction?: number): void {
    this.say(this.settings.label("label-loading"), "waiting");
    if (fraction) this.progress.value = fraction;
    else this.progress.removeAttribute("value");
  }

  showError(message: string): void {
    this.say(message, "failed");
  }

  /** Lifts the panel out of the page's flow, so that it stays in reach. */
  float(): void {
    if (this.element.popover) return;
    this.element.popover = "manual";
    this.element.showPopover();
  }

  /** Folds the list away if it lies over the area. */
  avoid({ left, right, bottom }: DOMRect): void {
    const own = this.element.getBoundingClientRect();
    if (bottom > own.top && right > own.left && left < own.right) this.fold(true);
  }

  private fold(folded: boolean): void {
    if (folded && this.body.matches(":focus-within")) this.folder.focus();
    this.body.hidden = folded;
    this.folder.replaceChildren(icon(folded ? "unfold" : "fold"));
    this.folder.setAttribute("aria-expanded", `${!folded}`);
  }

  private say(message: string, state: "ready" | "waiting" | "failed"): void {
    if (this.status.textContent !== message) this.status.textContent = message;
    if (this.retry.matches(":focus")) this.element.focus();
    this.list.setAttribute("aria-busy", `${state === "waiting"}`);
    this.progress.hidden = state !== "waiting";
    this.retry.hidden = state !== "failed";
  }

  private describe(count: number): string {
    return this.settings.label(count === 1 ? "label-one" : "label-count").replace("{count}", `${count}`);
  }

  private onKey(event: KeyboardEvent): void {
    // The page cannot see that a key went to a field in a shadow root, and would take it for a shortcut.
    const field = event.target instanceof HTMLInputElement ? event.target : undefined;
    if (field) event.stopPropagation();
    const clearing = field?.type === "search" && field.value;
    if (event.key === "Escape" && !clearing) this.actions.close();
  }
}

export function button(attributes: Record<string, string | boolean>, label: Node | string, action: () => void) {
  const made = element("button", { type: "button", "aria-label": attributes.title, ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}
