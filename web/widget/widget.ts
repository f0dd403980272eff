/** The widget's entry. It defines `<gistmark-summary>`, and adds one to any page that has not placed its own. */

import { element } from "../shared/dom.ts";
import { GistmarkSummary } from "./element.ts";
import type { Events } from "./session.ts";
import { watchPage } from "./watch.ts";

export { GistmarkSummary };

type PageEvents = { [Name in keyof Events as `gistmark-${Name}`]: CustomEvent<Events[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "gistmark-summary": GistmarkSummary;
  }
  interface GlobalEventHandlersEventMap extends PageEvents {}
}

const TAG = "gistmark-summary";

let added: GistmarkSummary | undefined;
let neighbour: Element | null | undefined;
let unwatch: (() => void) | undefined;

/** Takes every widget off the page, with its highlights and listeners, and adds no more. */
export function remove(): void {
  unwatch?.();
  for (const each of document.querySelectorAll(TAG)) each.remove();
}

// The end of the body is outside any framework's root, and a floating button moves nothing.
function place(): void {
  if (added && !added.isConnected && neighbour?.isConnected) {
    // The site took it out. A router that swaps the whole body takes its neighbours too.
    unwatch?.();
  } else if ([...document.querySelectorAll(TAG)].some((each) => each !== added)) {
    added?.remove();
    added = undefined;
  } else if (!added?.isConnected && document.body && document.readyState !== "loading") {
    added = document.body.appendChild(element(TAG, { floating: true }));
  }
  neighbour = added?.previousElementSibling;
}

if (globalThis.customElements && !customElements.get(TAG)) {
  const { url } = import.meta;
  GistmarkSummary.origin = { url, tag: [...document.scripts].find(({ src }) => src === url) };
  customElements.define(TAG, GistmarkSummary);
  unwatch = watchPage(place);
  place();
}
