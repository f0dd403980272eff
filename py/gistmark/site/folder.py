"""The widget's folder in a site, and writing to a site without ever leaving half a file."""

import json
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gistmark.site import rules

_RECORD = "gistmark-files.json"


def write(path: Path, data: bytes) -> None:
    """Replace the file in one step, with its permissions. One that already holds the data is not touched."""
    exists = path.is_file()
    if exists and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".gistmark-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if exists:
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Folder:
    """It records the files that it is given, so that only those are ever removed: a site may have its own here."""

    def __init__(self, site: Path) -> None:
        self.path = site / rules.FOLDER

    def claim(self, names: Iterable[str]) -> None:
        """Record files before they are written, so that the next run can clean up after an interrupted one."""
        self._record(self._recorded().union(names))

    def keep_only(self, names: set[str]) -> None:
        root = self.path.resolve()
        for stale in (root / name for name in self._recorded() - names):
            if stale.is_file() and stale.resolve().is_relative_to(root):
                stale.unlink()
                with suppress(OSError):  # it stops at the first folder that holds something else
                    os.removedirs(stale.parent)
        self._record(names)

    def _record(self, names: set[str]) -> None:
        write(self.path / _RECORD, json.dumps({"version": rules.VERSION, "files": sorted(names)}).encode())

    def _recorded(self) -> set[str]:
        try:
            return set(map(str, json.loads((self.path / _RECORD).read_bytes())["files"]))
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return set()
