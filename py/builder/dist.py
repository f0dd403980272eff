"""The order of the build."""

import shutil
import tempfile
from pathlib import Path

from builder import offline, scripts
from builder.constants import write_constants
from builder.environment import install_node_modules
from builder.notices import write_notices
from builder.runtime import python_files
from builder.tools import ROOT, files_in

_OWN_FOLDERS = ("runtime", "chunks", "types")


def build(out: Path) -> None:
    install_node_modules()
    python = python_files()
    write_constants()
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "dist")
        shutil.copytree(ROOT / "static", draft)
        folder = draft / "runtime"
        folder.mkdir()
        runtime = {name: Path(shutil.copy(path, folder)) for name, path in python.items()}
        runtime["worker"] = scripts.bundle_worker(folder)
        scripts.bundle_front_ends(draft, runtime)
        write_notices(draft)
        shell = offline.write_shell(draft, runtime)
        offline.write_service_worker(draft, shell)
        # What follows is not saved for offline use.
        offline.write_single_file(draft, shell)
        scripts.write_types(draft)
        _publish(draft, out)


def _publish(draft: Path, out: Path) -> None:
    """Replace an earlier build, and leave alone whatever else the folder holds."""
    if (out / "gistmark.js").exists():
        for name in _OWN_FOLDERS:
            for path in files_in(out / name).values():
                path.unlink()
    shutil.copytree(draft, out, dirs_exist_ok=True)
