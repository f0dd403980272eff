/** Narrows the content while the panel would cover its edge. An animation does that without touching its nodes. */

const GAP_PX = 16;
/** Text narrower than this is worse than text that is partly covered. */
const NARROWEST_PX = 420;

export class Room {
  private narrowing: Animation | undefined;
  private made: { content: Element; layout: string } | undefined;

  get isMade(): boolean {
    return this.made !== undefined;
  }

  make(content: Element, panel: DOMRect): void {
    const layout = `${panel.left} ${content.parentElement?.clientWidth}`;
    if (this.made?.content === content && this.made.layout === layout) return;
    keepingPlace(content, () => {
      this.narrowing?.cancel();
      this.narrowing = narrow(content, panel);
    });
    this.made = { content, layout };
  }

  giveBack(): void {
    if (this.made && this.narrowing) keepingPlace(this.made.content, () => this.narrowing?.cancel());
  }
}

function narrow(content: Element, panel: DOMRect): Animation | undefined {
  const { left, right, width } = content.getBoundingClientRect();
  const atRight = panel.left + panel.right > innerWidth;
  const side = atRight ? "paddingRight" : "paddingLeft";
  const covered = atRight ? right - panel.left : panel.right - left;
  if (covered <= Number.parseFloat(getComputedStyle(content)[side]) || width - covered < NARROWEST_PX) return undefined;
  // The box keeps its size, so nothing around it moves.
  const frame = { boxSizing: "border-box", width: `${width}px`, maxWidth: "none", [side]: `${covered + GAP_PX}px` };
  return content.animate([frame, frame], { fill: "forwards" });
}

/** A change of padding turns the browser's own scroll anchoring off. */
function keepingPlace(content: Element, change: () => void): void {
  let scroller: Element | null = content;
  while (scroller && !scroller.scrollTop) scroller = scroller.parentElement;
  const top = (block?: Element) => block?.getBoundingClientRect().top ?? 0;
  const first = [...content.querySelectorAll("p, li, pre")].find((block) => top(block) > 0);
  const before = top(first);
  change();
  const moved = top(first) - before;
  if (moved) scroller?.scrollBy({ top: moved, behavior: "instant" });
}
