import { element } from "./dom.ts";

const TYPING_PAUSE_MS = 350;

export interface FocusOptions {
  label: string;
  placeholder: string;
  onChange: (focus: string) => void;
}

/** Takes the words that the extract should answer. It reports them on Enter, or when typing pauses. */
export class FocusBox {
  readonly element: HTMLElement;
  private readonly input: HTMLInputElement;
  private reported = "";
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor({ label, placeholder, onChange }: FocusOptions) {
    this.input = element("input", { type: "search", placeholder, dir: "auto", autocomplete: "off" });
    // A browser's spelling service may send what is typed to a server.
    this.input.spellcheck = false;
    this.element = element("label", { class: "focus" }, element("span", {}, label), this.input);
    const report = () => {
      const focus = this.input.value.trim();
      if (focus === this.reported) return;
      this.reported = focus;
      onChange(focus);
    };
    this.input.addEventListener("change", report);
    this.input.addEventListener("input", () => {
      clearTimeout(this.pause);
      this.pause = setTimeout(report, TYPING_PAUSE_MS);
    });
  }

  /** Shows a focus without reporting it, and forgets any typing not yet reported. */
  set(focus: string): void {
    this.input.value = this.reported = focus;
  }
}
