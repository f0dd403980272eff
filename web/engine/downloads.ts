/** Getting the runtime's files, from the site or from inside the page. */

import type { RuntimeFile } from "gistmark-build";
import { gunzip } from "./gunzip.ts";
import * as problems from "./problems.ts";
import type { Bytes } from "./protocol.ts";

const STALL_MS = 30_000;

// Kept, so that a worker can be replaced without the network.
const kept = new Map<RuntimeFile, Promise<Bytes>>();
const received = new Map<RuntimeFile, number>();
const watchers = new Set<() => void>();
let cache: RequestCache = "default";

export function download(file: RuntimeFile): Promise<Bytes> {
  let bytes = kept.get(file);
  if (!bytes) {
    bytes = file.url ? fromSite(file, file.url) : fromPage(file);
    kept.set(file, bytes);
    bytes.catch(() => {
      kept.delete(file);
      received.delete(file);
      cache = "reload";
    });
  }
  return bytes;
}

/** Distrust all that was downloaded, and the browser's copy of it. */
export function forgetDownloads(): void {
  kept.clear();
  received.clear();
  cache = "reload";
}

/** Reports the share of the files' bytes that has arrived, until the returned function is called. */
export function watch(files: RuntimeFile[], report: (fraction: number) => void): () => void {
  const sum = (count: (file: RuntimeFile) => number) => files.reduce((total, file) => total + count(file), 0);
  const watcher = () => report(sum((file) => received.get(file) ?? 0) / sum((file) => file.size));
  watchers.add(watcher);
  watcher();
  return () => watchers.delete(watcher);
}

function advance(file: RuntimeFile, bytes: number): void {
  received.set(file, Math.min(bytes, file.size));
  for (const watcher of watchers) watcher();
}

async function fromSite(file: RuntimeFile, url: URL): Promise<Bytes> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const heard = (bytes: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
    advance(file, bytes);
  };
  try {
    heard(0);
    const response = await fetch(unmoved(url), { cache, signal: stalled.signal }).catch(
      fail(problems.unreachable(url)),
    );
    if (!response.ok) throw new Error(problems.missing(url, response.status));
    const bytes = await read(response, heard).catch(fail(problems.cutShort(url)));
    // Many hosts answer for a missing file with a web page. Some rewrite scripts, which changes their size.
    const whole = file.name.endsWith(".js") ? bytes.length > file.size / 2 : bytes.length === file.size;
    if (!whole) throw new Error(problems.altered(url));
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** Before version 8, Vite's development server moves a package's scripts away from its other files. */
function unmoved(url: URL): string {
  return url.href.replace("/node_modules/.vite/runtime/", "/node_modules/gistmark/dist/runtime/");
}

async function read(response: Response, heard: (bytes: number) => void): Promise<Bytes> {
  let total = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      total += chunk.length;
      heard(total);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

async function fromPage(file: RuntimeFile): Promise<Bytes> {
  const base64 = document.getElementById(file.name)?.textContent ?? "";
  try {
    const packed = await (await fetch(`data:;base64,${base64}`)).arrayBuffer();
    const bytes = await gunzip(new Uint8Array(packed));
    advance(file, file.size);
    return bytes;
  } catch (cause) {
    throw new Error(problems.INCOMPLETE_COPY, { cause });
  }
}

const fail = (message: string) => (cause: unknown) => Promise.reject(new Error(message, { cause }));
