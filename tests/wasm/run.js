/** Runs pytest, with these arguments, inside Pyodide on the trimmed and compiled files that a browser gets. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { DIST, PYTHON, ROOT } from "../browser/harness.js";

const shipped = readdirSync(join(DIST, "runtime")).map((name) => join(DIST, "runtime", name));
const solid = (name) => gunzipSync(readFileSync(shipped.find((path) => path.startsWith(join(DIST, "runtime", name)))));
const listTools = "from builder.pins import *; print(*wheels(Path('tests/wasm/wheels.txt')).values(), sep='\\n')";
const tools = execFileSync(PYTHON, ["-c", listTools], { cwd: ROOT, encoding: "utf8" }).trim().split(/\r?\n/);

const scratch = mkdtempSync(join(tmpdir(), "gistmark-"));
writeFileSync(join(scratch, "stdlib.zip"), solid("stdlib-"));
const python = await loadPyodide({ stdLibURL: join(scratch, "stdlib.zip"), env: { PYTHONDONTWRITEBYTECODE: "1" } });
rmSync(scratch, { recursive: true });

python.pyimport("sitecustomize").finish_start(...["packages-", "gistmark-"].map((name) => new Uint8Array(solid(name))));
const wheels = [...shipped.filter((path) => path.endsWith(".whl")), ...tools].map((path) => readFileSync(path));
const extractDir = python.pyimport("site").getsitepackages()[0];
for (const zip of wheels) {
  python.unpackArchive(new Uint8Array(zip), "zip", { extractDir });
}
python.pyimport("importlib").invalidate_caches();
python.mountNodeFS("/checkout", ROOT);
python.FS.chdir("/checkout");
// pytest needs parts of the standard library that a browser does not get.
python.pyimport("sys").path.append("/checkout/node_modules/pyodide/python_stdlib.zip");
python.pyimport("sys").path.append("/checkout/tests/wasm");

const given = ["-p", "in_pyodide", "-p", "no:cacheprovider", "-p", "no:faulthandler", "-m", "not native"];
process.exit(
  python
    .pyimport("pytest")
    .main(python.toPy([...given, ...process.argv.slice(2)]))
    .valueOf(),
);
