/** `<gistmark-summary>`. All its state is in its shadow root, so a framework that hydrates it sees no change. */

import { element } from "../shared/dom.ts";
import { findContent, hasWords } from "./content.ts";
import { needStyles } from "./highlights.ts";
import { icon } from "./icons.ts";
import { button } from "./panel.ts";
import { type Events, Session } from "./session.ts";
import { ATTRIBUTES, type Origin, Settings } from "./settings.ts";
import { Source } from "./source.ts";
import { matchMargin, matchTheme } from "./theme.ts";
import { watchPage } from "./watch.ts";
import css from "./widget.css";

const DEFAULT_MIN_WORDS = 200;

// The module may be imported where there is no DOM, as in a server-side render.
const Base = globalThis.HTMLElement ?? class {};

export class GistmarkSummary extends Base {
  static readonly observedAttributes = ATTRIBUTES;
  static origin: Origin;

  readonly #settings = new Settings(this, GistmarkSummary.origin);
  readonly #label = element("span");
  readonly #button = button({ class: "opener", part: "button" }, icon("points"), () => this.#toggle());
  readonly #root = element("div", { class: "root", hidden: true }, this.#button);
  #source = new Source(this.#settings);
  #session: Session | undefined;
  #content: Element | null = null;
  #path = location.pathname;
  #complaint = "";
  #unwatch: (() => void) | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
    this.#button.append(this.#label);
    this.#button.ariaExpanded = "false";
    for (const intent of ["pointerenter", "focus"]) this.#button.addEventListener(intent, () => this.#prepare());
  }

  connectedCallback(): void {
    this.#unwatch = watchPage(() => this.#update());
    this.#update();
  }

  disconnectedCallback(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.close();
    needStyles(this, false);
  }

  attributeChangedCallback(_name: string, old: string | null, value: string | null): void {
    if (!this.#unwatch || old === value) return;
    const wasOpen = this.#session;
    this.#reset();
    this.#update();
    if (wasOpen) this.open();
  }

  /** Shows the key points, if the page has content. */
  open(): void {
    if (!this.isConnected) return;
    this.#update();
    const content = this.#content;
    if (this.#session || !content) return;
    this.#session = new Session({
      settings: this.#settings,
      source: this.#source,
      content: () => this.#content ?? content,
      emit: (name, detail) => this.#emit(name, detail),
      close: () => this.close(),
    });
    const { panel } = this.#session;
    this.#session.load();
    this.#update();
    this.#root.append(panel.element);
    if (this.hasAttribute("floating")) panel.float();
    panel.element.focus({ preventScroll: true });
    needStyles(this, true);
    this.#button.ariaExpanded = "true";
    this.#emit("open", null);
  }

  close(): void {
    const session = this.#session;
    if (!session) return;
    const hadFocus = session.panel.element.matches(":focus-within");
    this.#session = undefined;
    session.end();
    this.#button.ariaExpanded = "false";
    if (hadFocus) this.#button.focus({ preventScroll: true });
    this.#emit("close", null);
  }

  #prepare(): void {
    this.#source.prefetch();
    needStyles(this, true);
  }

  #toggle(): void {
    if (this.#session) this.close();
    else this.open();
  }

  #reset(): void {
    this.close();
    this.#path = location.pathname;
    this.#source = new Source(this.#settings);
  }

  #update(): void {
    if (this.#path !== location.pathname) this.#reset();
    this.#root.hidden = !(this.#findLongContent() || (this.#content && this.#session));
    if (!this.#content) this.close();
    if (!this.#content || this.#root.hidden) return;
    const label = this.#settings.label("label");
    if (this.#label.textContent !== label) this.#label.textContent = label;
    // A floating widget lies outside the page's own landmarks.
    this.#root.role = this.hasAttribute("floating") ? "complementary" : null;
    this.#root.ariaLabel = this.#root.role && label;
    matchTheme(this.#root, this.#content);
    if (this.#session) matchMargin(this.#root, this.#content);
    this.#session?.mend();
  }

  #findLongContent(): boolean {
    try {
      this.#content = findContent(this.#settings.text("content"));
      return !!this.#content && hasWords(this.#content, this.#settings.number("min-words") ?? DEFAULT_MIN_WORDS);
    } catch (error) {
      // An attribute is wrong. That is for the site's owner to hear, and once.
      const { message } = error as Error;
      this.#content = null;
      if (message !== this.#complaint) {
        console.error(`Gistmark: ${message}`);
        this.#emit("error", { message });
      }
      this.#complaint = message;
      return false;
    }
  }

  #emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.dispatchEvent(new CustomEvent(`gistmark-${name}`, { detail, bubbles: true, composed: true }));
  }
}
