"""Running programs, and keeping what they make."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

BUILDER = Path(__file__).resolve().parent
ROOT = BUILDER.parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
MODULES = ROOT / "node_modules"


def run(program: str | Path, *arguments: str | Path) -> None:
    """Run a program in the checkout, and end the build if it fails. Tools from npm are found too."""
    found = shutil.which(program, path=MODULES / ".bin") or shutil.which(program)
    if not found:
        sys.exit(f"{program} was not found. Install Python 3.11 and Node.js 20.19, or later ones, and try again.")
    if subprocess.run([found, *arguments], cwd=ROOT, check=False).returncode:
        sys.exit(f"Failed: {' '.join(map(str, [program, *arguments])):.200}")


def files_in(folder: Path) -> dict[str, Path]:
    """Every file below the folder by its relative name, in a fixed order."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: found[name] for name in sorted(found) if "__pycache__" not in name}


def digest(paths: Iterable[Path]) -> str:
    """A short hash of the files' names and contents."""
    hashed = hashlib.sha256()
    for path in paths:
        hashed.update(path.name.encode() + path.read_bytes())
    return hashed.hexdigest()[:10]


def cached(name: str, inputs: Iterable[Path], fill: Callable[[Path], None]) -> Path:
    """A folder that is filled once for each state of its inputs. It appears whole, so builds can run side by side."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():
                    raise
    return folder
