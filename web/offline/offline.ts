/** Saves the page for use without a network, and tells how that stands. */

import { SINGLE_FILE } from "gistmark-build";
import { idle, preload } from "../engine/client.ts";

/** "update": a new version is saved, and starts once every tab is closed. "file": this is gistmark.html. */
export type OfflineStatus = "saving" | "ready" | "update" | "unavailable" | "file";

export function offline(onStatus: (status: OfflineStatus) => void): void {
  if (SINGLE_FILE) onStatus("file");
  else save(onStatus).catch(() => onStatus("unavailable"));
}

async function save(onStatus: (status: OfflineStatus) => void): Promise<void> {
  addEventListener("click", downloadSingleFile);
  const scope = new URL(".", document.baseURI).href;
  const known = await navigator.serviceWorker.getRegistration(scope);
  if (known?.scope === scope && known.active) return follow(known, onStatus);
  await preload().catch(() => {}); // The page reports that itself.
  await idle();
  follow(await navigator.serviceWorker.register("service-worker.js"), onStatus);
}

/** Chromium takes a download link past the service worker, but not a navigation. */
function downloadSingleFile(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a[download][href='gistmark.html']");
  if (!link || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  location.assign("gistmark.html?download");
}

function follow(registration: ServiceWorkerRegistration, onStatus: (status: OfflineStatus) => void): void {
  const report = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", report);
    const [saving, saved, running] = [installing, waiting, active].map(
      (worker) => worker && worker.state !== "redundant",
    );
    if (active?.state === "activated") onStatus(saved ? "update" : "ready");
    else onStatus(saving || saved || running ? "saving" : "unavailable");
  };
  registration.addEventListener("updatefound", report);
  report();
}
