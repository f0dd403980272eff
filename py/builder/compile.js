/** Compiles the Python files below a folder to .pyc files beside them, with the Python that will load them. */

import { loadPyodide } from "pyodide";

const [folder, optimize] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", folder);
const compiled = pyodide.pyimport("compileall").compile_dir.callKwargs("/source", {
  optimize: Number(optimize),
  stripdir: "/source",
  legacy: true,
  quiet: 1,
  invalidation_mode: pyodide.pyimport("py_compile").PycInvalidationMode.UNCHECKED_HASH,
});
process.exitCode = compiled ? 0 : 1;
