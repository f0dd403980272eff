"""Bundling the TypeScript and the stylesheets."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from builder.runtime import add_hash, on_demand
from builder.tools import ROOT, run

WEB = ROOT / "web"
PAGE = WEB / "page" / "main.ts"
_SETTINGS = (
    "--bundle",
    "--minify",
    "--format=esm",
    "--target=es2022",
    "--log-level=warning",
    "--loader:.md=text",
    "--loader:.css=text",
)


def bundle(entry: Path, *flags: str, built: str = "") -> None:
    """Bundle one entry point. `built` is the source of the module that it imports as "gistmark-build"."""
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "build.js")
        module.write_text(built, "utf-8")
        run("esbuild", entry, *_SETTINGS, f"--alias:gistmark-build={module}", *flags)


def bundle_worker(folder: Path) -> Path:
    """One file with Pyodide's scripts in it, since a worker made from a blob has no folder to import from."""
    worker = folder / "worker.js"
    node_only = ("--external:node:*", "--external:ws", "--supported:dynamic-import=false")
    bundle(WEB / "engine" / "worker.ts", f"--outfile={worker}", *node_only)
    return add_hash(worker)


def bundle_front_ends(out: Path, runtime: Mapping[str, Path]) -> None:
    bundle(PAGE, f"--outfile={out / 'main.js'}", built=runtime_module(runtime, "./runtime"))
    bundle(ROOT / "static" / "page.css", "--loader:.css=css", f"--outfile={out / 'page.css'}")
    lazy = ("--splitting", "--chunk-names=chunks/[name]-[hash]", f"--outdir={out}")
    bundle(WEB / "widget" / "widget.ts", *lazy, built=runtime_module(runtime, "../runtime"))
    # The API uses the widget's chunk, so that a site with both has one worker.
    [client] = out.glob("chunks/client-*.js")
    api = out / "gistmark.js"
    bundle(WEB / "engine" / "gistmark.ts", "--external:./client.ts", f"--outfile={api}")
    api.write_bytes(api.read_bytes().replace(b"./client.ts", f"./chunks/{client.name}".encode()))


def runtime_module(runtime: Mapping[str, Path], folder: str | None) -> str:
    """Tells the client where the runtime is: in a folder relative to the script, or else inside the page."""

    def entry(name: str, path: Path) -> str:
        # Bundlers look for exactly this form, and copy the file that it names.
        url = f'new URL("{folder}/{path.name}", import.meta.url)' if folder else "null"
        return f'{name}: {{ name: "{path.name}", size: {path.stat().st_size}, url: {url} }}'

    return (
        f"export const FILES = {{ {', '.join(entry(name, path) for name, path in runtime.items())} }};"
        f"export const ON_DEMAND = {json.dumps(on_demand())};"
        f"export const SINGLE_FILE = {json.dumps(folder is None)};"
    )


def write_types(out: Path) -> None:
    run("tsc", "--project", WEB / "engine" / "tsconfig.types.json", "--outDir", out / "types")
    for name, entry in {"gistmark": "engine/gistmark", "widget": "widget/widget"}.items():
        (out / f"{name}.d.ts").write_text(f'export * from "./types/web/{entry}.js";\n', "utf-8")
