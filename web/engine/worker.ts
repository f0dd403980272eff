/** The worker: it steps Python, and listens for a cancel or a stop between steps. */

import { breathe } from "./breathe.ts";
import type { Interruption, Outcome, Report, Request } from "./protocol.ts";
import { Runtime, startPython } from "./runtime.ts";

let python: Awaited<ReturnType<typeof startPython>>;
let runtime: Runtime;
let cancelled = false;

const report = (message: Report) => postMessage(message);

async function summarize(): Promise<Outcome> {
  cancelled = false;
  while (!cancelled) {
    const { events, outcome } = runtime.step();
    if (events.length) report({ type: "progress", events });
    if (outcome) return outcome;
    await breathe();
  }
  runtime.cancel();
  return { type: "cancelled" };
}

async function perform(request: Request): Promise<Outcome> {
  switch (request.type) {
    case "start":
      python = await startPython(request.wasm, request.stdlib);
      break;
    case "load":
      runtime = new Runtime(python, request.images);
      break;
    case "install":
      await runtime.install(request.micropip, request.wheels);
      break;
    case "summarize":
      runtime.start(request.input, request.options);
      return summarize();
  }
  return { type: "done" };
}

addEventListener("message", ({ data }: MessageEvent<Request | Interruption>) => {
  if (data.type === "cancel") cancelled = true;
  else if (data.type === "stop") runtime.stop();
  else perform(data).then(report, (error) => report({ type: "failed", cause: "runtime", message: String(error) }));
});

// No event tells a page that its worker has died, but a lock that comes free does. Not every context has locks.
const lock = `gistmark-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => report({ type: "alive", lock }))).catch(() => {});
