/** Takes the widget's colours and typeface from the page itself, so that it follows any theme and its dark mode. */

import { tint } from "./highlights.ts";

const TRANSPARENT = /^rgba|\/ /;
// These keep a control of their own in the corner.
const CORNER_TAKERS = ".theme-back-to-top-button, readthedocs-flyout";

export function matchTheme(root: HTMLElement, content: Element): void {
  const { color, fontFamily } = getComputedStyle(content.querySelector("p:not([class])") ?? content);
  const link = content.querySelector("p a[href]:not(sup a, [class*=footnote], [class*=button])");
  const page = { text: color, font: fontFamily, background: background(content), accent: link && colorOf(link) };
  for (const [name, value] of Object.entries(page)) root.style.setProperty(`--page-${name}`, value);
  // The root's caret colour is the page's text colour mixed in sRGB, which is serialized as three fractions.
  const [red = 0, green = 0, blue = 0] =
    getComputedStyle(root)
      .caretColor.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  const dark = 0.3 * red + 0.6 * green + 0.1 * blue > 0.55;
  root.classList.toggle("dark", dark);
  root.classList.toggle("raised", !!document.querySelector(CORNER_TAKERS));
  tint(dark);
}

/** Tells the panel how wide it can be without covering the content. */
export function matchMargin(root: HTMLElement, content: Element): void {
  const { left, right } = content.getBoundingClientRect();
  const margin = getComputedStyle(root).direction === "rtl" ? left : document.documentElement.clientWidth - right;
  root.style.setProperty("--page-margin", `${margin}px`);
}

function colorOf(element: Element): string {
  return getComputedStyle(element).color;
}

function background(element: Element | null): string | null {
  if (!element) return null;
  const { backgroundColor } = getComputedStyle(element);
  return TRANSPARENT.test(backgroundColor) ? background(element.parentElement) : backgroundColor;
}
