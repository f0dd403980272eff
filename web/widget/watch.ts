/** One watch on the page for all widgets: its navigation, its content and its theme. */

const PAUSE_MS = 60;
const THEMED = "html, body";

const listeners = new Set<() => void>();
let watching: AbortController | undefined;
let due = false;

/** Calls the listener soon after the page changes, until the returned function is called. */
export function watchPage(listener: () => void): () => void {
  listeners.add(listener);
  watching ??= start();
  return () => {
    listeners.delete(listener);
    if (listeners.size) return;
    watching?.abort();
    watching = undefined;
  };
}

function changed(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    for (const listener of listeners) listener();
  }, PAUSE_MS);
}

// Routers differ in the events that they fire, but all of them change the document.
function start(): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  const observer = new MutationObserver(changed);
  observer.observe(document, { childList: true, characterData: true, subtree: true });
  for (const each of document.querySelectorAll(THEMED)) observer.observe(each, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  const onFaded = ({ propertyName }: TransitionEvent) => propertyName.endsWith("color") && changed();
  document.addEventListener("transitionend", onFaded, { signal });
  // A click may switch a theme that is kept on some other element.
  for (const type of ["load", "resize", "click"]) addEventListener(type, changed, { signal });
  return controller;
}
