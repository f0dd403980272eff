/** What a site owner sets: attributes of the element, or `data-` attributes of the script tag. */

const LABELS = {
  label: "Key points",
  "label-length": "Length",
  "label-one": "1 sentence",
  "label-count": "{count} sentences",
  "label-focus": "Focus",
  "label-placeholder": "A topic or question",
  "label-previous": "Previous key point",
  "label-next": "Next key point",
  "label-fold": "Show or hide the list",
  "label-close": "Close",
  "label-read": "Read on from this sentence",
  "label-loading": "Reading this page on your device…",
  "label-empty": "This page has no sentences to choose from.",
  "label-retry": "Try again",
};
const OPTIONS = ["content", "language", "sentences", "words", "ratio", "min-words", "results", "floating"] as const;

export type Label = keyof typeof LABELS;
type Option = (typeof OPTIONS)[number];

export const ATTRIBUTES = [...OPTIONS, ...Object.keys(LABELS)];

/** Where the widget was loaded from. */
export interface Origin {
  url: string;
  tag: Element | undefined;
}

export class Settings {
  constructor(
    private readonly host: Element,
    readonly origin: Origin,
  ) {}

  text(name: Option | Label): string | null {
    return this.host.getAttribute(name) || this.origin.tag?.getAttribute(`data-${name}`) || null;
  }

  label(name: Label): string {
    return this.text(name) ?? LABELS[name];
  }

  number(name: Option): number | undefined {
    const text = this.text(name);
    if (text === null) return undefined;
    if (!(Number(text) >= 0)) throw new Error(`The attribute "${name}" must be a number of 0 or more, not "${text}".`);
    return Number(text);
  }

  /** The one length that holds: the element's comes before the tag's. */
  length(): { unit: "sentences" | "words" | "ratio"; size: number } | undefined {
    const units = ["sentences", "words", "ratio"] as const;
    const unit = units.find((each) => this.host.getAttribute(each)) ?? units.find((each) => this.text(each));
    return unit && { unit, size: this.number(unit) ?? 0 };
  }
}
