/** One worker, from its start to its end. */

import { SINGLE_FILE } from "gistmark-build";
import * as problems from "./problems.ts";
import type { Bytes, Interruption, Outcome, Report, Request } from "./protocol.ts";
import type { Progress } from "./types.ts";

/** The outcomes that leave the worker fit for more. */
type Answer = Exclude<Outcome, { cause: "runtime" }>;

interface Pending {
  resolve(answer: Answer): void;
  reject(error: Error): void;
  onProgress?: (progress: Progress) => void;
}

// Long enough for any ordinary step to end, since a new worker takes about as long to start.
const STUCK_MS = 1_000;

export class Connection {
  /** Why the worker ended, once it has. */
  ended?: Error;
  /** The input that the worker holds. */
  input?: string | File;
  private readonly worker: Worker;
  private pending?: Pending;
  private stuck?: ReturnType<typeof setTimeout>;

  constructor(script: Bytes) {
    this.worker = spawn(script);
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message ? problems.crashed(event.message) : problems.WORKER_BLOCKED);
    };
  }

  ask(request: Request, onProgress?: Pending["onProgress"]): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      this.pending = { resolve, reject, onProgress };
      this.worker.postMessage(request);
    });
  }

  /** A worker that does not answer a cancel is stuck in a library call, and is ended. */
  interrupt(type: Interruption["type"]): void {
    this.worker.postMessage({ type } satisfies Interruption);
    if (type === "cancel") this.stuck = setTimeout(() => this.end(problems.WORKER_DIED), STUCK_MS);
  }

  end(message: string): void {
    this.ended ??= new Error(message);
    this.worker.terminate();
    this.pending?.reject(this.ended);
  }

  private receive(report: Report): void {
    if (report.type === "alive") {
      navigator.locks.request(report.lock, () => this.end(problems.WORKER_DIED)).catch(() => {});
    } else if (report.type === "progress") {
      for (const event of report.events) this.pending?.onProgress?.(event);
    } else if (report.type === "failed" && report.cause === "runtime") {
      this.end(problems.crashed(report.message));
    } else {
      clearTimeout(this.stuck);
      this.pending?.resolve(report);
    }
  }
}

/** A worker made from bytes may come from any origin, and is bound by the page's Content Security Policy. */
function spawn(script: Bytes): Worker {
  // Chromium refuses a blob's module worker to a page that was opened from disk.
  const url = SINGLE_FILE
    ? `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(script))}`
    : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return new Worker(url, { type: "module", name: "gistmark" });
  } catch (cause) {
    throw new Error(problems.WORKER_BLOCKED, { cause });
  }
}
