/** Ways to keep the main thread free. */

import { breathe } from "../engine/breathe.ts";

const SLICE_MS = 4;

/** Works through the items a few milliseconds at a time. The first slice runs at once. */
export async function inSlices<T>(items: Iterable<T>, work: (item: T) => void, signal?: AbortSignal): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  for (const item of items) {
    work(item);
    if (performance.now() < deadline) continue;
    await breathe();
    if (signal?.aborted) return;
    deadline = performance.now() + SLICE_MS;
  }
}

/** However often the result is called, `draw` runs once before the next frame. */
export function oncePerFrame(draw: () => void): () => void {
  let frame = 0;
  return () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  };
}
