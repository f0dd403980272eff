"""Installing the tools of the build and the tests into the checkout."""

import json
import os
import sys
import tomllib
from pathlib import Path

from builder.tools import MODULES, ROOT, digest, run


def install_node_modules() -> None:
    wanted = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    if any(node_package(name).get("version") != version for name, version in wanted.items()):
        # npm hands its own flags down to scripts: under `npm pack --dry-run` this would install nothing.
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run")


def node_package(name: str) -> dict[str, str]:
    manifest = MODULES / name / "package.json"
    return json.loads(manifest.read_bytes()) if manifest.exists() else {}


def virtual_environment(folder: Path) -> Path:
    """The Python of a virtual environment, which is made if need be."""
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    if not any(programs.glob("pip*")):
        run(sys.executable, "-I", "-m", "venv", folder)
    return programs / ("python.exe" if os.name == "nt" else "python")


def python_environment() -> Path:
    """The Python of .venv, with Gistmark, its extras and the development tools installed."""
    python = virtual_environment(ROOT / ".venv")
    settings = ROOT / "pyproject.toml"
    stamp = ROOT / ".venv" / f"installed-{digest([settings])}"
    if not stamp.exists():
        project = tomllib.loads(settings.read_text("utf-8"))
        extras = ",".join(project["project"].get("optional-dependencies", ()))
        # An old pip does not know dependency groups.
        run(python, "-m", "pip", "install", "--editable", f".[{extras}]", *project["dependency-groups"]["dev"])
        stamp.touch()
    return python
