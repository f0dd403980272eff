/** Finds the page's content. `gistmark/site/content.py` does the same for a built page, by the same rules. */

import rules from "../../py/gistmark/site/rules.json" with { type: "json" };

export function findContent(selector: string | null): Element | null {
  for (const each of selector ? [selector] : rules.content) {
    const content = document.querySelector(each);
    if (content) return content.closest(rules.ignored) ? null : content;
  }
  return null;
}

/** The content as a page of its own, for the HTML reader. Some themes keep the title outside the content. */
export function readable(content: Element): string {
  const language =
    content
      .closest("[lang]")
      ?.getAttribute("lang")
      ?.replace(/[^\w-]/g, "") ?? "";
  const title = content.querySelector("h1") ? null : document.querySelector("main h1");
  return `<html lang="${language}"><body><main>${title?.outerHTML ?? ""}${content.innerHTML}</main></body></html>`;
}

/** The content's text nodes in order, without ignored elements and those that `skipped` selects. */
export function* textNodes(content: Element, skipped = "template"): Generator<Text> {
  const unwanted = `script, style, noscript, ${rules.ignored}, ${skipped}`;
  const pending = [content.firstChild];
  while (pending.length) {
    const node = pending.pop();
    if (!node) continue;
    pending.push(node.nextSibling);
    if (node instanceof Text) yield node;
    else if (node instanceof Element && !node.matches(unwanted)) pending.push(node.firstChild);
  }
}

// Two Chinese or Japanese characters, or five of a South East Asian script, pass for a word.
const WORD = /[\u3040-\u9fff]{1,2}|[\u0e00-\u109f\u1780-\u17ff]{1,5}|[\p{L}\p{N}][^\s\u3040-\u9fff]*/gu;

/** Whether the content has about this many words of prose. It reads no further than it must. */
export function hasWords(content: Element, least: number): boolean {
  let missing = least;
  for (const node of textNodes(content, "pre, nav, a[href]")) {
    for (const _ of node.data.matchAll(WORD)) if (--missing <= 0) return true;
  }
  return missing <= 0;
}
