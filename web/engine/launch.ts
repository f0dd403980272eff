/** Bringing up the one shared worker, and adding wheels to it. */

import { FILES, ON_DEMAND, type RuntimeFile } from "gistmark-build";
import { Connection } from "./connection.ts";
import { download, forgetDownloads, watch } from "./downloads.ts";
import { gunzip } from "./gunzip.ts";
import * as problems from "./problems.ts";
import type { Bytes, Request } from "./protocol.ts";

type OnFraction = (fraction: number) => void;

const AT_START = [FILES.worker, FILES.pyodide, FILES.stdlib, FILES.packages, FILES.gistmark];
// The rest of a stage is Python's work on what has arrived.
const DOWNLOAD_SHARE = 0.9;

let ready: Connection | undefined;
let starting: Promise<Connection> | undefined;

/** The running worker. A new one is started if there is none, or the last has ended. */
export async function connect(onFraction: OnFraction): Promise<Connection> {
  if (ready && !ready.ended) return ready;
  starting ??= start().finally(() => {
    starting = undefined;
  });
  ready = await showing(AT_START, starting, onFraction);
  return ready;
}

/** The request that installs the wheels that a Python module is in, once they have arrived. */
export function installation(module: string, onFraction: OnFraction): Promise<Request> {
  const files = (ON_DEMAND[module.split(".")[0] ?? ""] ?? []).flatMap((key) => FILES[key] ?? []);
  const wheels = files.map(async (file) => ({ name: file.name, bytes: await download(file) }));
  const request = Promise.all([download(FILES.micropip), Promise.all(wheels)]).then(
    ([micropip, wheels]): Request => ({ type: "install", micropip, wheels }),
  );
  return showing([FILES.micropip, ...files], request, onFraction);
}

/** Have the worker take in downloaded files. If it cannot, they may be damaged, and are fetched anew next time. */
export async function deliver(connection: Connection, request: Request): Promise<void> {
  try {
    await connection.ask(request);
  } catch (error) {
    forgetDownloads();
    throw error;
  }
}

async function start(): Promise<Connection> {
  const interpreter = Promise.all([download(FILES.pyodide), inflated(FILES.stdlib)]);
  // The interpreter has the line to itself first, and then starts while the packages arrive.
  const packages = interpreter.then(() => Promise.all([inflated(FILES.packages), inflated(FILES.gistmark)]));
  packages.catch(() => {}); // Awaited below.
  const connection = new Connection(await download(FILES.worker));
  try {
    const [wasm, stdlib] = await interpreter;
    await deliver(connection, { type: "start", wasm, stdlib });
    await deliver(connection, { type: "load", images: await packages });
    return connection;
  } catch (error) {
    connection.end(problems.WORKER_DIED);
    throw error;
  }
}

/** Inflated here, while the worker is busy starting. */
async function inflated(file: RuntimeFile): Promise<Bytes> {
  return gunzip(await download(file)).catch((cause) => {
    forgetDownloads();
    throw new Error(problems.damaged(file.name), { cause });
  });
}

function showing<Result>(files: RuntimeFile[], work: Promise<Result>, onFraction: OnFraction): Promise<Result> {
  return work.finally(watch(files, (fraction) => onFraction(fraction * DOWNLOAD_SHARE)));
}
