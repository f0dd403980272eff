/** The quiet lines: how far the runtime has loaded, whether the text is kept, whether the page works offline. */

import { preload } from "../engine/client.ts";
import { offline } from "../offline/offline.ts";
import { part } from "./parts.ts";
import type { Keeping } from "./storage.ts";

const OFFLINE = {
  saving: "Saving for offline use…",
  ready: "Ready to work offline.",
  update: "Ready to work offline. A new version starts once you close all Gistmark tabs.",
  unavailable: "This browser can’t save the page for offline use.",
  file: "This copy is one file, and needs no network.",
};

const KEEPING: Record<Keeping, string> = {
  kept: "",
  "too large": "This text is too large to keep, so it won’t survive a reload.",
  denied: "This browser denies storage, so the text won’t survive a reload.",
};

export function showKeeping(keeping: Keeping): void {
  part("keeping").textContent = KEEPING[keeping];
}

export function showOffline(): void {
  offline((status) => {
    part("offline").textContent = OFFLINE[status];
    part("downloads").hidden = status === "file";
  });
}

export async function loadRuntime(): Promise<void> {
  part("runtime").hidden = false;
  try {
    await preload(({ fraction }) => {
      part<HTMLProgressElement>("runtime-progress").value = fraction;
      part("runtime-percent").textContent = `${Math.floor(fraction * 100)}%`;
    });
  } finally {
    part("runtime").hidden = true;
  }
}
