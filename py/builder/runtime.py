"""Python for the browser: trimmed, compiled and packed."""

import gzip
import io
import marshal
import shutil
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from builder import contents, pins
from builder.tools import BUILDER, ROOT, cached, digest, files_in, run

_BROWSER = BUILDER / "browser"
_RECIPE = [
    *(BUILDER / name for name in ("runtime.py", "contents.py", "compile.js", "pins.py", "wheels.txt")),
    *files_in(_BROWSER).values(),
]

Files = dict[str, bytes]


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
    stdlib = _unzip(pins.PYODIDE / "python_stdlib.zip")
    stdlib["sitecustomize.py"] = (_BROWSER / "sitecustomize.py").read_bytes()
    packages: Files = {}
    for wheel, patterns in contents.AT_START.items():
        packages |= _only(_unzip(wheels[wheel]), patterns)
    packages["numpy/random/_whole.py"] = packages["numpy/random/__init__.py"]
    packages["numpy/random/__init__.py"] = (_BROWSER / "numpy_random.py").read_bytes()

    stdlib, packages = _compiled([stdlib, packages], optimize=2)
    first = _only(stdlib, contents.BEFORE_IMAGES)
    _write_gzipped(out / "stdlib", _zip(first | {"image": _image(stdlib)}, zipfile.ZIP_STORED))
    _write_gzipped(out / "packages", _image(packages))


def _pack_libraries(wheels: Mapping[str, Path], out: Path) -> None:
    paths = [wheels["micropip"], *(wheels[name] for group in contents.ON_DEMAND for name in group)]
    # Their assertions stay: parsers use them to refuse damaged files.
    for path, files in zip(paths, _compiled([_unzip(path) for path in paths], optimize=0), strict=True):
        name, version, tags = path.name.split("-", 2)
        wheel = out / name
        wheel.write_bytes(_zip(files, zipfile.ZIP_DEFLATED))
        # The hash stands as the wheel's build tag, which must start with a digit.
        wheel.rename(out / f"{name}-{version}-0{digest([wheel])}-{tags}")


def _pack_gistmark(paths: Mapping[str, Path], out: Path) -> None:
    [files] = _compiled([{name: path.read_bytes() for name, path in paths.items()}], optimize=0)
    _write_gzipped(out / "gistmark", _image(files))


def _unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if contents.is_shipped(name) and not name.endswith("/")]
        return {name: b"" if name in contents.EMPTIED else archive.read(name) for name in names}


def _only(files: Files, patterns: list[str]) -> Files:
    return {name: content for name, content in files.items() if contents.matches(name, patterns)}


def _compiled(trees: list[Files], *, optimize: int) -> list[Files]:
    """The same files, with a .pyc in place of each source."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(index)) for index in range(len(trees))]
        for folder, files in zip(folders, trees, strict=True):
            for name, content in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        run("node", BUILDER / "compile.js", scratch, str(optimize))
        return [
            {name: path.read_bytes() for name, path in files_in(folder).items() if path.suffix != ".py"}
            for folder in folders
        ]


def _zip(files: Files, compression: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression, compresslevel=9)
    return buffer.getvalue()


def _image(files: Files) -> bytes:
    """What browser/sitecustomize.py reads. Every Python writes this version of the format alike."""
    return marshal.dumps(files, 2)


def _write_gzipped(stem: Path, content: bytes) -> None:
    """Gzipped as a whole, files are smaller than one by one, and the browser inflates them natively."""
    # Named .gz, some hosts would have the browser inflate it on the way.
    path = stem.with_suffix(".bin")
    path.write_bytes(gzip.compress(content, mtime=0))
    add_hash(path)
