/** Brings a sentence into view, as a reader would: by the page's own tabs and disclosures. */

const SETTLE_MS = 500;
const HEADER_PX = 100; // room for a sticky header

/** Opens whatever hides the range, and resolves once it has stopped moving. */
export async function uncover(range: Range): Promise<void> {
  const ancestors: HTMLElement[] = [];
  for (let each = range.startContainer.parentElement; each; each = each.parentElement) ancestors.unshift(each);
  if (!ancestors.filter(open).length) return;
  const deadline = performance.now() + SETTLE_MS;
  let last: string | undefined;
  while (performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const place = `${range.getBoundingClientRect().top} ${document.documentElement.scrollHeight}`;
    if (place === last) return;
    last = place;
  }
}

/** Whether the element was closed. Clicks keep a framework's own state right. */
function open(element: HTMLElement): boolean {
  if (element instanceof HTMLDetailsElement && !element.open) {
    element.querySelector("summary")?.click();
    element.open = true;
  } else if (element.getAttribute("hidden") === "until-found") {
    element.dispatchEvent(new Event("beforematch", { bubbles: true }));
    element.removeAttribute("hidden");
  } else if (element.hidden || getComputedStyle(element).display === "none") {
    control(element)?.click();
  } else return false;
  return true;
}

/** The tab or button that shows a panel. */
function control(panel: HTMLElement): HTMLElement | null | undefined {
  const named = panel.id && document.querySelector<HTMLElement>(`[aria-controls~="${CSS.escape(panel.id)}"]`);
  const label = document.getElementById(panel.getAttribute("aria-labelledby") ?? "");
  const previous = panel.previousElementSibling;
  if (named || label) return named || label;
  if (previous instanceof HTMLLabelElement) return previous;
  // Otherwise the tabs and their panels are two lists in the same order.
  const panels = [...(panel.parentElement?.children ?? [])].filter(({ role }) => role === panel.role);
  const set = panel.parentElement?.closest(":has(> * > [role=tab], > [role=tab], > input[type=radio])");
  const tabs = set?.querySelectorAll<HTMLElement>(":scope > * > [role=tab], :scope > [role=tab], :scope > input");
  return tabs?.[panels.indexOf(panel)];
}

/** Scrolls the range to the upper part of the window, and says where it will come to rest. */
export function scrollTo(range: Range): DOMRect {
  const page = document.scrollingElement ?? document.documentElement;
  for (let each = range.startContainer.parentElement; each && each !== page; each = each.parentElement) {
    if (each.scrollHeight > each.clientHeight && /auto|scroll/.test(getComputedStyle(each).overflowY)) {
      const top = range.getBoundingClientRect().top - each.getBoundingClientRect().top - each.clientHeight / 5;
      each.scrollBy({ top, behavior: "instant" });
    }
  }
  const rest = range.getBoundingClientRect();
  const room = page.scrollHeight - page.clientHeight - page.scrollTop;
  const top = Math.max(-page.scrollTop, Math.min(room, rest.top - Math.max(innerHeight / 5, HEADER_PX)));
  const calm = matchMedia("(prefers-reduced-motion)").matches || Math.abs(top) > 3 * innerHeight;
  scrollBy({ top, behavior: calm ? "instant" : "smooth" });
  rest.y -= top;
  return rest;
}

/** Moves the keyboard's focus, and so a screen reader's place, to the range's element. */
export function readFrom(range: Range): void {
  const target = range.startContainer.parentElement?.closest<HTMLElement>("p, li, dd, div");
  if (target && !target.hasAttribute("tabindex")) {
    target.tabIndex = -1;
    target.addEventListener("blur", () => target.removeAttribute("tabindex"), { once: true });
  }
  target?.focus({ preventScroll: true });
}
