"""The two ways to work without a network: the service worker and the one file."""

import base64
import hashlib
import json
import re
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from builder.notices import NOTICES
from builder.runtime import add_hash
from builder.scripts import PAGE, WEB, bundle, runtime_module
from builder.tools import BUILDER, digest, files_in, run

SINGLE_FILE = "gistmark.html"
_MOST_BYTES = 15_000_000


def write_shell(out: Path, runtime: Mapping[str, Path]) -> Path:
    """gistmark.html with an empty slot for each runtime file."""
    with tempfile.TemporaryDirectory() as scratch:
        bundled = Path(scratch, "main.js")
        bundle(PAGE, f"--outfile={bundled}", built=runtime_module(runtime, None))
        # In a script element, "<!--" can hide the end tag.
        script = _text(bundled).replace("<!--", r"\x3C!--")
    style = _text(out / "page.css")
    icon = base64.b64encode((out / "icon.svg").read_bytes()).decode()
    policy = (
        f"default-src 'none'; script-src '{_integrity(script.encode())}' 'wasm-unsafe-eval'; worker-src data:; "
        f"connect-src data:; style-src '{_integrity(style.encode())}'; img-src data:; base-uri 'none'; "
        "form-action 'none'"
    )
    slots = "".join(f'<script type="application/gzip" id="{path.name}"></script>\n' for path in runtime.values())
    notices = f'<script type="text/plain" id="notices">\n{_text(out / NOTICES)}</script>\n'
    page = _replaced(
        _text(out / "index.html"),
        {
            r"</body>(?=\s*</html>\s*$)": f"{notices}{slots}</body>",
            r'(?<=http-equiv="Content-Security-Policy" content=")[^"]*': policy,
            r'(?<=<link rel="icon" href=")icon.svg': f"data:image/svg+xml;base64,{icon}",
            r'<link rel="manifest"[^>]*>': "",
            r'<link rel="stylesheet" href="page.css">': f"<style>{style}</style>",
            r'<script type="module" src="main.js"></script>': f'<script type="module">{script}</script>',
        },
    )
    shell = out / "runtime" / "shell.txt"
    shell.write_bytes(page.encode())
    return add_hash(shell)


def write_service_worker(out: Path, shell: Path) -> None:
    """Stamp the page with a version, and write the service worker that saves that version."""
    files = files_in(out)
    version = digest(files.values())
    # The stamp also keeps the browser's own cache from pairing a new page with an old script.
    stamps = {r'(?<=src=")main.js': f"main.js?v={version}", r'(?<=href=")page.css': f"page.css?v={version}"}
    (out / "index.html").write_bytes(_replaced(_text(out / "index.html"), stamps).encode())
    values = {
        "VERSION": version,
        "SHELL": shell.relative_to(out).as_posix(),
        "INTEGRITY": {
            name: "" if path.suffix == ".html" else _integrity(path.read_bytes()) for name, path in files.items()
        },
    }
    built = "".join(f"export const {name} = {json.dumps(value)};" for name, value in values.items())
    target = f"--outfile={out / 'service-worker.js'}"
    bundle(WEB / "offline" / "service-worker" / "main.ts", target, "--format=iife", built=built)


def write_single_file(out: Path, shell: Path) -> None:
    run("tsx", BUILDER / "assemble.js", shell, out / SINGLE_FILE)
    if (size := (out / SINGLE_FILE).stat().st_size) > _MOST_BYTES:
        sys.exit(f"{SINGLE_FILE} has grown to {size:,} bytes, past its limit of {_MOST_BYTES:,}.")


def _text(path: Path) -> str:
    return path.read_text("utf-8")


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _replaced(page: str, replacements: Mapping[str, str]) -> str:
    for pattern, replacement in replacements.items():
        if not (found := re.search(pattern, page)):
            sys.exit(f"The build expects static/index.html to match {pattern}")
        page = page[: found.start()] + replacement + page[found.end() :]
    return page
