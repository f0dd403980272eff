/** Summaries from the shared worker. Calls wait their turn, and each gets its own result. */

import type { Connection } from "./connection.ts";
import { LIMITS } from "./generated.ts";
import { connect, deliver, installation } from "./launch.ts";
import * as problems from "./problems.ts";
import type { Input } from "./protocol.ts";
import type { Progress, SummarizeOptions, Summary } from "./types.ts";
import { unpack } from "./unpack.ts";

type OnProgress = (progress: Progress) => void;

interface Job extends Pick<SummarizeOptions, "signal" | "stop"> {
  input: string | File;
  options: string;
  report: OnProgress;
}

let queue: Promise<unknown> = Promise.resolve();

/** Start loading Python, so that the first summary comes sooner. */
export async function preload(onProgress?: OnProgress): Promise<void> {
  const report = stage("loading", reporter(onProgress));
  await connect(report);
  report(1);
}

/** Summarize a text or a file. On failure the error's message says what to fix, and calling again retries. */
export async function summarize(input: string | File, given: SummarizeOptions = {}): Promise<Summary> {
  if (typeof input !== "string" && !(input instanceof Blob)) throw new TypeError("Give summarize a string or a File.");
  const { signal, stop, onProgress, ...options } = given;
  // JSON would turn NaN into null, which stands for the default.
  const json = JSON.stringify(options, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
  const result = queue.then(() => run({ input, options: json, signal, stop, report: reporter(onProgress, signal) }));
  queue = result.then(ignore, ignore);
  return unlessAborted(result, signal);
}

/** Settles once the summaries that have been asked for are over. */
export function idle(): Promise<unknown> {
  return queue;
}

async function run(job: Job): Promise<Summary> {
  const { input, signal, report } = job;
  signal?.throwIfAborted();
  const connection = await unlessAborted(connect(stage("loading", report)), signal);
  const installed = new Set<string>();
  for (;;) {
    const answer = await attempt(connection, job);
    signal?.throwIfAborted();
    if (answer.type === "done" && answer.summary) return unpack(answer.summary, typeof input === "string" ? input : "");
    if (answer.type !== "failed") throw new Error(problems.WORKER_DIED);
    if (answer.cause === "input") throw Object.assign(new Error(answer.message), { name: "GistmarkError" });
    if (installed.has(answer.module)) throw new Error(problems.crashed(`no module named ${answer.module}`));
    installed.add(answer.module);
    await deliver(connection, await unlessAborted(installation(answer.module, stage("installing", report)), signal));
  }
}

async function attempt(connection: Connection, { input, options, signal, stop, report }: Job) {
  const fresh = connection.input === input ? undefined : await read(input);
  signal?.throwIfAborted();
  connection.input = input;
  const answer = connection.ask({ type: "summarize", input: fresh, options }, report);
  return answer
    .finally(whenAborted(stop, () => connection.interrupt("stop")))
    .finally(whenAborted(signal, () => connection.interrupt("cancel")));
}

async function read(input: string | File): Promise<Input> {
  if (typeof input === "string") return input;
  try {
    // One byte past the limit is enough for Python to refuse it.
    const bytes = await input.slice(0, LIMITS.MAX_FILE_BYTES + 1).arrayBuffer();
    return { name: input.name ?? "", bytes: new Uint8Array(bytes) };
  } catch (cause) {
    throw new Error(problems.unreadable(input.name), { cause });
  }
}

/** A caller's handler, kept from a cancelled run's last events and from breaking the run. */
function reporter(onProgress?: OnProgress, signal?: AbortSignal): OnProgress {
  return (progress) => {
    try {
      if (!signal?.aborted) onProgress?.(progress);
    } catch (error) {
      reportError(error);
    }
  };
}

function stage(name: Progress["stage"], report: OnProgress): (fraction: number) => void {
  return (fraction) => report({ stage: name, fraction, generation: null });
}

/** Acts once the signal is aborted, unless the returned function is called first. */
function whenAborted(signal: AbortSignal | undefined, act: () => void): () => void {
  if (signal?.aborted) act();
  signal?.addEventListener("abort", act);
  return () => signal?.removeEventListener("abort", act);
}

function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject).finally(whenAborted(signal, () => reject(signal?.reason)));
  });
}

function ignore(): void {}
