"""The command line of build.py."""

import argparse
from pathlib import Path

from builder.dist import build
from builder.environment import python_environment
from builder.tools import DIST, run


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the page, the widget, the JavaScript API and their runtime.")
    parser.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="where to write (default: dist)")
    parser.add_argument("--wheel", action="store_true", help="also write a Python wheel that carries all of it")
    arguments = parser.parse_args()
    out = arguments.out.resolve()
    build(out)
    if arguments.wheel:
        run(python_environment(), "-m", "hatchling", "build", "--target", "wheel", "--directory", out)
    print(f"Built {out}", flush=True)
