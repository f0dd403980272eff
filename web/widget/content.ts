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
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
    return node.matches(unwanted) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
  });
  while (walker.nextNode()) yield walker.currentNode as Text;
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
