/** A thin map of where the highlights fall, and of what is on the screen. */

import type { Extract } from "./extract.ts";
import { part, topicPaths } from "./parts.ts";

/** The height of the map's view box. */
const ROWS = 500;
const THINNEST = 2;

export class HighlightMap {
  private length = 1;

  constructor(onChoose: (offset: number) => void) {
    const map = part("map");
    map.addEventListener("click", ({ clientY }) => {
      const { top, height } = map.getBoundingClientRect();
      onChoose(((clientY - top) / height) * this.length);
    });
  }

  show({ sentences, summary }: Extract): void {
    this.length = summary.source.length;
    const strokes: [number, string][] = [];
    let drawn = 0;
    for (const { start, end, topic } of sentences) {
      const top = Math.floor(this.row(start));
      if (top < drawn) continue;
      drawn = Math.max(top + THINNEST, Math.floor(this.row(end)));
      strokes.push([topic, `M5 ${top}V${drawn}`]);
    }
    part("map-marks").replaceChildren(...topicPaths(strokes));
  }

  frame({ start, end } = { start: 0, end: 0 }): void {
    part("map-screen").setAttribute("y", String(this.row(start)));
    part("map-screen").setAttribute("height", String(end && Math.max(2 * THINNEST, this.row(end - start))));
  }

  private row(offset: number): number {
    return (offset / this.length) * ROWS;
  }
}
