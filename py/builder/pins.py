"""The third-party files of the runtime, each checked against its pinned hash."""

import hashlib
import re
import sys
import tempfile
from collections.abc import Container
from pathlib import Path

from builder.environment import virtual_environment
from builder.tools import BUILDER, MODULES, cached, run

WHEEL_PINS = BUILDER / "wheels.txt"
PYODIDE = MODULES / "pyodide"
_PYODIDE_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_TARGET = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--only-binary=:all:")


def check_pyodide() -> None:
    for name, pinned in _PYODIDE_HASHES.items():
        _check(PYODIDE / name, [pinned])


def wheels(pins: Path = WHEEL_PINS) -> dict[str, Path]:
    """The wheels of a requirements file by name, from whichever index pip is set to use."""

    def download(folder: Path) -> None:
        # The Python that runs the build may have no pip.
        with tempfile.TemporaryDirectory() as scratch:
            pip = (virtual_environment(Path(scratch)), "-I", "-m", "pip", "--quiet", "--disable-pip-version-check")
            run(*pip, "download", "--no-deps", *_TARGET, "--requirement", pins, "--dest", folder)

    paths = sorted(cached("wheels", [pins], download).glob("*.whl"))
    pinned = re.findall(r"sha256:(\w+)", pins.read_text("utf-8"))
    for path in paths:
        _check(path, pinned)
    return {path.name.split("-")[0]: path for path in paths}


def _check(path: Path, pinned: Container[str]) -> None:
    if hashlib.sha256(path.read_bytes()).hexdigest() not in pinned:
        sys.exit(f"{path} does not match its pinned hash. Delete {path.parent} and build again.")
