import { element } from "./dom.ts";

const GROWTH = 1.08;

/** The sizes that the slider stops at: every one while they are small, then steps in proportion. */
export function stops(shortest: number, longest: number, current: number): number[] {
  const sizes = new Set([current, longest]);
  for (let size = shortest; size < longest; size = Math.max(size + 1, Math.floor(size * GROWTH))) sizes.add(size);
  return [...sizes].sort((a, b) => a - b);
}

export interface SliderOptions {
  label: string;
  /** Words a size, given in sentences, for the eye and for screen readers. */
  describe: (count: number) => string;
  onChange: (count: number) => void;
}

/** Chooses how many sentences the extract has. */
export class LengthSlider {
  readonly element: HTMLElement;
  private readonly input: HTMLInputElement;
  private readonly reading = element("span", { class: "reading", "aria-hidden": "true" });
  private readonly describe: SliderOptions["describe"];
  private sizes: number[] = [];

  constructor({ label, describe, onChange }: SliderOptions) {
    this.describe = describe;
    this.input = element("input", { type: "range", min: 0 });
    this.input.addEventListener("input", () => onChange(this.show()));
    this.element = element("label", { class: "length" }, element("span", {}, label), this.reading, this.input);
  }

  set({ shortest, longest }: { shortest: number; longest: number }, count: number): void {
    this.sizes = stops(shortest, longest, count);
    this.input.max = String(this.sizes.length - 1);
    this.input.value = String(this.sizes.indexOf(count));
    this.input.disabled = this.sizes.length < 2;
    this.show();
  }

  private show(): number {
    const count = this.sizes[this.input.valueAsNumber] ?? 0;
    const description = this.describe(count);
    this.reading.textContent = description;
    this.input.setAttribute("aria-valuetext", description);
    this.input.style.setProperty("--filled", String(this.input.valueAsNumber / Math.max(1, this.sizes.length - 1)));
    return count;
  }
}
