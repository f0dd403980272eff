"""Puts the page, the widget and the runtime into the wheel, where Node is there to build them."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._assets = tempfile.TemporaryDirectory()
        if version == "editable" or not shutil.which("node"):
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from builder.dist import build

        try:
            build(Path(self._assets.name))
        except (SystemExit, OSError) as failure:
            # An old Node, no way to npm or a read-only checkout must not keep anyone from the library.
            self.app.display_warning(f"The page and the widget are left out. {failure}")
        else:
            build_data["force_include"][self._assets.name] = "gistmark/assets"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._assets.cleanup()
