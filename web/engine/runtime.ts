/** Python, started from bytes that the client has fetched. The only importer of Pyodide. */

import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Bytes, Input, Outcome, Wheel } from "./protocol.ts";
import type { Progress } from "./types.ts";

/** `gistmark.wire.Session`. */
interface Session {
  open_text(text: string): void;
  open_file(name: string, bytes: Bytes): void;
  start(options: string): void;
  step(): PyBuffer;
  stop(): void;
  cancel(): void;
}

interface Step {
  events: Progress[];
  outcome: Outcome | null;
}

// Pyodide's own lock file names packages on a CDN. This one names none.
const LOCK_FILE = { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} } as Lockfile;
// Nothing is fetched from here, but Pyodide wants an address.
const NOWHERE = "gistmark:/";

export async function startPython(wasm: Bytes, stdlib: Bytes): Promise<PyodideAPI> {
  const files: Record<string, Response> = {
    [`${NOWHERE}pyodide.asm.wasm`]: new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
    [`${NOWHERE}python_stdlib.zip`]: new Response(stdlib),
  };
  globalThis.fetch = async (url) => files[String(url)] ?? Response.error();
  return new Promise((resolve, reject) => {
    // Where WebAssembly is forbidden or fails, Pyodide only logs that and never settles.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    const settings = { indexURL: NOWHERE, packageBaseUrl: NOWHERE, lockFileContents: LOCK_FILE, createPyodideModule };
    loadPyodide(settings).then(resolve, reject);
  });
}

export class Runtime {
  private readonly session: Session;

  constructor(
    private readonly python: PyodideAPI,
    images: Bytes[],
  ) {
    python.pyimport("sitecustomize").finish_start(...images);
    this.session = python.pyimport("gistmark.wire").Session();
  }

  async install(micropip: Bytes, wheels: Wheel[]): Promise<void> {
    this.python.unpackArchive(micropip, "zip", { extractDir: this.python.pyimport("site").getsitepackages()[0] });
    this.python.pyimport("importlib").invalidate_caches();
    const installer = this.python.pyimport("micropip");
    for (const { name, bytes } of wheels) {
      this.python.FS.writeFile(`/tmp/${name}`, bytes);
      await installer.install.callKwargs(`emfs:/tmp/${name}`, { deps: false });
      this.python.FS.unlink(`/tmp/${name}`);
    }
  }

  start(input: Input | undefined, options: string): void {
    if (typeof input === "string") this.session.open_text(input);
    else if (input) this.session.open_file(input.name, input.bytes);
    this.session.start(options);
  }

  /** Work for a few milliseconds. */
  step(): Step {
    const json = this.session.step();
    try {
      return JSON.parse(new TextDecoder().decode(json.toJs()));
    } finally {
      json.destroy();
    }
  }

  stop(): void {
    this.session.stop();
  }

  cancel(): void {
    this.session.cancel();
  }
}
