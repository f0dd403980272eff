/** From the address of a page to that of its stored results. */

import rules from "../../py/gistmark/site/rules.json" with { type: "json" };
import type { Settings } from "./settings.ts";

/** The name of a page's file of results, which is the same however its address is written. */
export function route(path: string): string {
  return path.replace(/\.html?$|\/$/i, "").replace(/(\/index)+$/, "") || "index";
}

/** Where this page's stored results would be. Another origin is never told which page is being read. */
export function storedUrl(settings: Settings): string | undefined {
  const given = settings.text("results");
  const folder = given ? new URL(given.replace(/\/?$/, "/"), location.href) : new URL(settings.origin.url);
  const root = folder.href.match(`^(.*/)${rules.folder}/[^/]*$`)?.[1];
  const page = location.origin + location.pathname;
  if (!root || !`${page}/`.startsWith(root)) return undefined;
  return `${root}${rules.folder}/pages/${route(page.slice(root.length))}.json`;
}
