/** Finding the page's fixed parts, and making its small repeated ones. */

import { element } from "../shared/dom.ts";
import { topicLetter } from "./wording.ts";

const HUES = 8;

export function part<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function onClick(id: string, act: () => void): void {
  part(id).addEventListener("click", () => act());
}

export function shape(tag: keyof SVGElementTagNameMap, attributes: Record<string, string | number> = {}): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

export function icon(name: string): SVGElement {
  const made = shape("svg", { class: "icon", "aria-hidden": "true" });
  made.append(shape("use", { href: `#icon-${name}` }));
  return made;
}

/** The class that gives an element its topic's colours. */
export function hue(topic: number): string {
  return `hue-${topic % HUES}`;
}

export function badge(topic: number): HTMLElement {
  return element("span", { class: `badge ${hue(topic)}` }, topicLetter(topic));
}

/** One path for each topic, made of the strokes that are given for it. */
export function topicPaths(strokes: Iterable<readonly [topic: number, stroke: string]>): SVGElement[] {
  const paths = new Map<number, string>();
  for (const [topic, stroke] of strokes) paths.set(topic, (paths.get(topic) ?? "") + stroke);
  return [...paths].map(([topic, d]) => shape("path", { class: hue(topic), d }));
}

export function announce(message: string): void {
  part("announcer").textContent = message;
}
