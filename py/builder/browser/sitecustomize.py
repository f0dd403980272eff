"""The first code that runs in the browser's Python. It has modules imported from memory.

An image is a marshalled dict of files by name. Importing from it saves unpacking hundreds of files into
Emscripten's slow file system, and then searching for them there.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # importlib itself is in the image
from _frozen_importlib_external import PathFinder, SourcelessFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from gistmark.wire import JsBytes

_LIBRARY = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}"
_PYC_HEADER = 16
_modules: dict[str, tuple[str, bytes]] = {}


class _Loader(SourcelessFileLoader):
    def get_code(self, fullname: str) -> "CodeType":
        code: CodeType = marshal.loads(_modules[fullname][1][_PYC_HEADER:])
        return code


class _Finder:
    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if fullname not in _modules:
            return None
        file = _modules[fullname][0]
        spec = ModuleSpec(fullname, _Loader(fullname, file), origin=file)
        spec.has_location = True
        if file.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [file.removesuffix("/__init__.pyc")]
        return spec


def add_image(folder: str, image: bytes) -> None:
    """Make the modules importable as if they were in the folder. Data and extension modules are put there."""
    for name, content in marshal.loads(image).items():
        path = f"{folder}/{name}"
        if name.endswith(".pyc"):
            _modules[name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")] = (path, content)
        else:
            os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
            with open(path, "wb") as file:  # noqa: PTH123
                file.write(content)


def finish_start(*images: "JsBytes") -> None:
    """Add the packages, and import Gistmark."""
    for image in images:
        add_image(f"{_LIBRARY}/site-packages", image.to_bytes())
    __import__("gistmark.wire")
    # All that exists now is for keeps, so the collector need never look at it.
    gc.freeze()
    gc.enable()


gc.disable()
add_image(_LIBRARY, __loader__.get_data("image"))  # type: ignore[name-defined]
sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())
