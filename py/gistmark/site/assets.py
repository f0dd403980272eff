"""Where the built page, widget and runtime are."""

from pathlib import Path

from gistmark.model import GistmarkError

_PACKAGE = Path(__file__).resolve().parents[1]
PLACES = (_PACKAGE / "assets", _PACKAGE.parents[1] / "dist")  # in a wheel, in a checkout
_WIDGET_PARTS = ("widget.js", "chunks", "runtime", "THIRD-PARTY-NOTICES.txt")
_OFFLINE_APP = "runtime/shell-*"


def built_files() -> Path:
    for folder in PLACES:
        if (folder / "widget.js").is_file():
            return folder
    raise GistmarkError(
        "`gistmark site` and `gistmark serve` need the built page, widget and runtime, which this install lacks. "
        "Install the wheel that `python3 build.py` makes, or install again with Node.js 20.19 or later on the PATH. "
        "In a checkout, run `python3 build.py`."
    )


def widget_files() -> dict[str, Path]:
    """The files that the widget may load, by their paths within its folder."""
    built = built_files()
    paths = (path for part in _WIDGET_PARTS for path in (built / part, *(built / part).rglob("*")))
    return {
        path.relative_to(built).as_posix(): path for path in paths if path.is_file() and not path.match(_OFFLINE_APP)
    }
