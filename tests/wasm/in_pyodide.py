"""A pytest plug-in for the run inside Pyodide."""

import builtins
import re
import sys

_import = builtins.__import__


def pytest_ignore_collect(collection_path):
    """A module that is native throughout may import what a browser does not have."""
    if collection_path.suffix == ".py" and re.search(r"^pytestmark = .*\bnative\b", collection_path.read_text(), re.M):
        return True
    return None


def _checked_import(name, globals=None, locals=None, fromlist=(), level=0):
    """Shipped code, which is all .pyc, must not lean on the modules that are here only for pytest."""
    module = _import(name, globals, locals, fromlist, level)
    if "python_stdlib.zip" in (vars(module).get("__file__") or ""):
        importer = sys._getframe(1).f_globals.get("__file__") or ""
        if "site-packages" in importer and importer.endswith(".pyc"):
            raise ModuleNotFoundError(f"{importer} imports {name}, which the build leaves out", name=name)
    return module


builtins.__import__ = _checked_import
