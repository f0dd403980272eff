"""Python for the browser: trimmed, compiled and packed."""

import gzip
import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from builder import contents, pins
from builder.tools import BUILDER, ROOT, cached, digest, files_in, run

_RECIPE = [BUILDER / name for name in ("runtime.py", "contents.py", "compile.js", "pins.py", "wheels.txt")]


def python_files() -> dict[str, Path]:
    """The runtime's files by name. Each has a hash of its content in its file name."""
    pins.check_pyodide()
    wheels = pins.wheels()
    own = own_files()
    folders = [
        cached("interpreter", _RECIPE, lambda out: _pack_interpreter(wheels, out)),
        cached("libraries", _RECIPE, lambda out: _pack_libraries(wheels, out)),
        cached("gistmark", [*_RECIPE, *own.values()], lambda out: _pack_gistmark(own, out)),
    ]
    return {path.name.split("-")[0]: path for folder in folders for path in sorted(folder.iterdir())}


def own_files() -> dict[str, Path]:
    files = {f"gistmark/{name}": path for name, path in files_in(ROOT / "py" / "gistmark").items()}
    return {name: path for name, path in files.items() if contents.is_shipped(name)}


def on_demand() -> dict[str, list[str]]:
    """For each package that is not there at the start, the wheels to install."""
    wheels = pins.wheels()
    return {package: group for group in contents.ON_DEMAND for name in group for package in _packages(wheels[name])}


def add_hash(path: Path) -> Path:
    return path.rename(path.with_stem(f"{path.stem}-{digest([path])}"))


def _packages(wheel: Path) -> list[str]:
    return [folder.name for folder in zipfile.Path(wheel).iterdir() if (folder / "__init__.py").exists()]


def _pack_interpreter(wheels: Mapping[str, Path], out: Path) -> None:
    print("Compiling the Python runtime. Later builds reuse it.", flush=True)
    add_hash(Path(shutil.copyfile(pins.PYODIDE / "pyodide.asm.wasm", out / "pyodide.wasm")))
    packages = {
        name: content
        for wheel, patterns in contents.AT_START.items()
        for name, content in _unzip(wheels[wheel]).items()
        if contents.matches(name, patterns)
    }
    with _compiled({"stdlib": _unzip(pins.PYODIDE / "python_stdlib.zip"), "packages": packages}, optimize=2) as trees:
        for tree in trees:
            _write_solid(tree, out)


def _pack_libraries(wheels: Mapping[str, Path], out: Path) -> None:
    names = ["micropip", *(name for group in contents.ON_DEMAND for name in group)]
    # Their assertions stay: parsers use them to refuse damaged files.
    with _compiled({name: _unzip(wheels[name]) for name in names}, optimize=0) as trees:
        for tree in trees:
            name, version, tags = wheels[tree.name].name.split("-", 2)
            wheel = out / name
            wheel.write_bytes(_zip(tree, zipfile.ZIP_DEFLATED))
            # The hash stands as the wheel's build tag, which must start with a digit.
            wheel.rename(out / f"{name}-{version}-0{digest([wheel])}-{tags}")


def _pack_gistmark(files: Mapping[str, Path], out: Path) -> None:
    with _compiled({"gistmark": {name: path.read_bytes() for name, path in files.items()}}, optimize=0) as [tree]:
        _write_solid(tree, out)


def _unzip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if contents.is_shipped(name) and not name.endswith("/")]
        return {name: b"" if name == contents.EMPTIED else archive.read(name) for name in names}


@contextmanager
def _compiled(trees: Mapping[str, Mapping[str, bytes]], *, optimize: int) -> Iterator[list[Path]]:
    """A folder for each tree of files, with a .pyc file beside each source."""
    with tempfile.TemporaryDirectory() as scratch:
        for tree, files in trees.items():
            for name, content in files.items():
                path = Path(scratch, tree, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        run("node", BUILDER / "compile.js", scratch, str(optimize))
        yield [Path(scratch, tree) for tree in trees]


def _zip(tree: Path, compression: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in files_in(tree).items():
            if path.suffix != ".py":
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), compression, compresslevel=9)
    return buffer.getvalue()


def _write_solid(tree: Path, out: Path) -> None:
    """A zip that is gzipped as a whole: smaller than one deflated by file, and the browser inflates it natively."""
    # Named .gz, some hosts would have the browser inflate it on the way.
    path = out / f"{tree.name}.bin"
    path.write_bytes(gzip.compress(_zip(tree, zipfile.ZIP_STORED), mtime=0))
    add_hash(path)
