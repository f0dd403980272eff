"""`gistmark evaluate CORPUS`: score gist beside other systems."""

import argparse
import json
from dataclasses import asdict, fields
from importlib.util import find_spec
from pathlib import Path

from gistmark.evaluation.corpus import load, name_of
from gistmark.evaluation.plan import Plan
from gistmark.evaluation.settings import EVERY_SPLIT, SYSTEMS, Settings
from gistmark.model import GistmarkError
from gistmark.terminal import printable

_JSON_VERSION = 1
_EXTRA_MODULES = ("hmmlearn", "joblib", "pycrfsuite", "rouge_metric", "scipy", "sklearn", "threadpoolctl")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpora", nargs="+", type=Path, metavar="CORPUS", help="a .jsonl or .jsonl.gz file of text and references")
    add("--systems", type=_systems, metavar="A,B", help=f"of {', '.join(SYSTEMS)} (default: all; F, F1, F2 are slow)")
    add("--json", action="store_true", help="print the tables as JSON")
    add("--jobs", type=_positive, metavar="N", help="the number of processes (default: one for each core)")

    add = parser.add_argument_group("documents").add_argument
    add("--split", metavar="NAME", help=f"a split or {EVERY_SPLIT} (default: test if the corpus has it, else all)")
    add("--limit", type=_positive, metavar="N", help="score only the first N documents")
    add("--markup", action="store_true", help="read each document's markup in place of its text")
    add("--no-titles", action="store_false", dest="titles", help="do not give gist the title field")

    add = parser.add_argument_group("scoring").add_argument
    add("--words", type=int, metavar="N", help="the length of each extract (default: %(default)s)")
    add("--cut-references", action="store_true", help="cut references to that length too, as ROUGE-1.5.5's -l does")
    add("--seed", type=int, metavar="N", help="default: %(default)s")
    add("--population", type=int, metavar="N", help="of the paper's search (default: %(default)s)")
    add("--generations", type=int, metavar="N", help="of the paper's search (default: %(default)s)")
    parser.set_defaults(**asdict(Settings()))


def run(arguments: argparse.Namespace) -> int:
    if not all(map(find_spec, _EXTRA_MODULES)):
        raise GistmarkError('evaluate needs more libraries. In a clone of Gistmark, run: pip install ".[evaluate]"')
    settings = Settings(**{field.name: getattr(arguments, field.name) for field in fields(Settings)})
    # Every corpus is checked first, so that a fault in the last does not waste the work on the others.
    plans = [Plan.of(name_of(path), load(path), settings) for path in arguments.corpora]

    from gistmark.evaluation.experiment import evaluate
    from gistmark.evaluation.tables import as_text, tabulate

    tables: list[dict[str, object]] = []
    for plan in plans:
        for table in tabulate(plan, evaluate(plan, settings, arguments.jobs), settings):
            if not arguments.json:
                print("\n" * bool(tables) + printable(as_text(table, settings)), flush=True)
            tables.append(asdict(table))
    if arguments.json:
        print(json.dumps({"version": _JSON_VERSION, "settings": asdict(settings), "tables": tables}, indent=2))
    return 0


def _systems(names: str) -> tuple[str, ...]:
    known = {system.lower(): system for system in SYSTEMS}
    try:
        return tuple(dict.fromkeys(known[name.strip().lower()] for name in names.split(",")))
    except KeyError as error:
        raise argparse.ArgumentTypeError(f"there is no system {error}. The choices are: {', '.join(SYSTEMS)}") from None


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number of 1 or more, not {text!r}")
    return int(text)
