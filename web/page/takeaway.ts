/** Taking the result away: copying, downloading and printing. */

import { element } from "../shared/dom.ts";
import { asJson, asMarkdown, asText, fileName } from "./exports.ts";
import type { Extract } from "./extract.ts";
import { announce, badge, onClick, part } from "./parts.ts";
import { passagesOf } from "./passages.ts";
import { renderPassage } from "./render.ts";
import { inSlices } from "./schedule.ts";
import documentStyles from "./styles/document.css";
import theme from "./styles/theme.css";
import { topicName } from "./wording.ts";

const CONFIRM_MS = 2_000;
const DOWNLOAD_MS = 60_000;
const FETCH_NOTHING = "default-src 'none'; style-src 'unsafe-inline'";

export function offerExports(shown: () => Extract | undefined): void {
  const menu = part<HTMLDetailsElement>("export");
  const actions: Record<string, (extract: Extract) => void> = {
    copy: (extract) => copy(asText(extract)),
    "copy-markdown": (extract) => copy(asMarkdown(extract)),
    "save-html": async (extract) => download(await asHtml(extract), extract, "html", "text/html"),
    "save-json": (extract) => download([asJson(extract)], extract, "json", "application/json"),
    print: () => print(),
  };
  const closeMenu = () => {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  };
  for (const [id, act] of Object.entries(actions)) {
    onClick(id, () => {
      closeMenu();
      const extract = shown();
      if (extract) act(extract);
    });
  }
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
  document.addEventListener("click", (event) => event.composedPath().includes(menu) || closeMenu());
}

async function copy(text: string): Promise<void> {
  let outcome = "Copied";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) outcome = "Couldn’t copy";
  }
  announce(`${outcome}.`);
  part("copy-label").textContent = outcome;
  setTimeout(() => part("copy-label").replaceChildren("Copy"), CONFIRM_MS);
}

/** A host without HTTPS gets no navigator.clipboard. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

function download(parts: string[], { summary }: Extract, suffix: string, type: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  element("a", { href, download: fileName(summary.title, suffix) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The user's text gets in only through the browser's serializer, which escapes it. */
async function asHtml(extract: Extract): Promise<string[]> {
  const { summary } = extract;
  const legend = summary.topics.map((topic) => element("li", {}, badge(topic.id), " ", topicName(topic)));
  const parts = [
    `<!doctype html><html lang="${summary.language}"><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${FETCH_NOTHING}">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">`,
    element("title", {}, summary.title ?? "Highlights").outerHTML,
    `<style>${theme}${documentStyles}</style><main class="document saved">`,
    element("ul", { class: "legend" }, ...legend).outerHTML,
  ];
  await inSlices(passagesOf(summary), (passage) => {
    parts.push(element("div", { class: "passage" }, ...renderPassage(passage, extract)).outerHTML);
  });
  return [...parts, "</main></html>"];
}
