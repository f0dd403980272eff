"""The licences of all that is published with Gistmark."""

import re
import zipfile
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path

from builder import pins
from builder.tools import BUILDER, ROOT, files_in

NOTICES = "THIRD-PARTY-NOTICES.txt"
_LICENCE = re.compile(r"(LICEN[SC]E|COPYING|NOTICE)[^/]*$")
_INTRODUCTION = """Gistmark is published with the software below. Its Python files are compiled to bytecode, and those
that Gistmark does not use are left out. For a quicker start, numpy.random is loaded in parts, and
snowballstemmer's __init__.py and NumPy's help texts are emptied. Nothing else is changed.
The source of each Python package is on the Python Package Index, under the name and version given here.
"""


def write_notices(out: Path) -> None:
    sections = {"Gistmark": (ROOT / "LICENSE").read_text("utf-8") + "\n" + _INTRODUCTION}
    # For the parts that come without their licence.
    sections |= {path.stem: path.read_text("utf-8") for path in files_in(BUILDER / "licences").values()}
    for wheel in pins.wheels().values():
        sections |= _of_wheel(wheel)
    rule = "=" * 80
    text = "".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n\n" for title, body in sections.items())
    (out / NOTICES).write_text(text, "utf-8")


def _of_wheel(path: Path) -> Iterator[tuple[str, str]]:
    with zipfile.ZipFile(path) as wheel:
        names = wheel.namelist()
        metadata = message_from_bytes(wheel.read(next(name for name in names if name.endswith("-info/METADATA"))))
        for name in filter(_LICENCE.search, names):
            yield f"{metadata['Name']} {metadata['Version']}: {name}", wheel.read(name).decode()
