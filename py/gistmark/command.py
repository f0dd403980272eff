"""`gistmark FILE`: summarize one document."""

import argparse
import json
import sys
from pathlib import Path

from gistmark.limits import MAX_FILE_BYTES
from gistmark.model import GistmarkError, Progress, Steps, Summary, finish
from gistmark.options import CHOICES, Options
from gistmark.terminal import printable, printable_json

_PROGRESS_DELAY = 1.0  # seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    defaults = Options()
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="the document (default: standard input)")
    parser.add_argument("--json", action="store_true", help="print every field of the summary as JSON")
    parser.add_argument("--version", action="store_true", help="print the version")

    add = parser.add_argument_group("length (default: a fifth of the text, 200 words at most)").add_argument
    add("--words", type=int, metavar="N")
    add("--sentences", type=int, metavar="N")
    add("--ratio", type=float, metavar="R", help="a share of the words, such as 0.2")

    add = parser.add_argument_group("reading and steering").add_argument
    add("--format", choices=CHOICES["format"], help="default: by the file's name")
    add("--language", metavar="NAME", help="such as fr or French (default: detected)")
    add("--title", metavar="TEXT", help="the title, if the document has none")
    add("--focus", metavar="WORDS", help="prefer what the text says on these")
    for name, effect in (("pin", "always"), ("exclude", "never")):
        add(f"--{name}", type=int, action="append", metavar="START", help=f"{effect} take this sentence; repeatable")

    add = parser.add_argument_group("method").add_argument
    add("--method", choices=CHOICES["method"], help=f"default: {defaults.method}")
    add("--topics", type=int, metavar="K", help="the number of topics (default: chosen)")
    add("--seed", type=int, metavar="N", help=f"default: {defaults.seed}")
    add("--explain", action="store_true", help="with --json, add the course of the search")

    add = parser.add_argument_group("the search of --method paper").add_argument
    add("--criterion", choices=CHOICES["criterion"], help=f"default: {defaults.criterion}")
    add("--population", type=int, metavar="N", help=f"default: {defaults.population}")
    add("--generations", type=int, metavar="N", help=f"default: {defaults.generations}")
    add("--crossover", type=float, metavar="CR", help=f"default: {defaults.crossover}")
    add("--mutation", type=float, metavar="MR", help=f"default: {defaults.mutation}")
    add("--scale", type=float, metavar="LAMBDA", help=f"default: {defaults.scale}")
    add("--stagnation", type=int, metavar="N", help="stop after N generations without a gain")
    add("--seconds", type=float, metavar="S", help="stop after S seconds")


def run(arguments: argparse.Namespace) -> int:
    given = vars(arguments).copy()
    name, as_json = given.pop("file"), given.pop("json")
    if given.pop("version"):
        from importlib.metadata import version

        print(f"gistmark {version('gistmark')}")
        return 0

    from gistmark import pipeline
    from gistmark.readers import format_of

    options = Options.of({**given, "format": given["format"] or format_of(name)})
    steps = pipeline.run(_load(name), options)
    summary = _finish_with_bar(steps) if sys.stderr.isatty() else finish(steps)
    for notice in summary.notices:
        print(f"gistmark: {printable(notice)}", file=sys.stderr)
    if as_json:
        print(printable_json(json.dumps(summary.to_dict(), ensure_ascii=False)))
    elif summary.text:
        print(printable(summary.text))
    return 0 if summary.text else 1


def _load(name: str) -> bytes:
    if name == "-" and sys.stdin.isatty():
        raise GistmarkError("Give a file, or pipe text in. `gistmark --help` lists the options.")
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        # One byte more lets the reader refuse a file that is too large, without our loading all of it.
        return file.read(MAX_FILE_BYTES + 1)


def _finish_with_bar(steps: Steps[Summary]) -> Summary:
    from tqdm import tqdm

    with tqdm(total=1, delay=_PROGRESS_DELAY, leave=False, miniters=0, bar_format="{l_bar}{bar}| {elapsed}") as bar:

        def show(progress: Progress) -> None:
            bar.set_description_str(progress.stage, refresh=False)
            bar.update(progress.fraction - bar.n)

        return finish(steps, show)
