"""The `gistmark site` command."""

import argparse
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from gistmark.language.catalog import resolve
from gistmark.model import GistmarkError
from gistmark.site import results, rules
from gistmark.site.assets import widget_files
from gistmark.site.content import Settings, check_selector
from gistmark.site.folder import Folder, write
from gistmark.site.pages import Job, Outcome, process
from gistmark.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the built site, which is changed in place")
    parser.add_argument("--inject", action="store_true", help="add the widget's tag to each page that lacks one")
    parser.add_argument("--content", metavar="SELECTOR", help="the injected tag's CSS selector for the content")
    parser.add_argument("--language", help="the injected tag's language, if pages do not declare theirs")


def run(arguments: argparse.Namespace) -> int:
    site: Path = arguments.folder
    jobs = _jobs(site, _injection(arguments))
    assets = widget_files()
    folder = Folder(site)
    folder.claim([*assets, *(job.result_name for job in jobs)])
    for name, source in assets.items():
        write(folder.path / name, source.read_bytes())
    outcomes = list(_process_all(jobs))
    folder.keep_only({*assets, *(job.result_name for job, done in zip(jobs, outcomes, strict=True) if done.stored)})
    return _report(sum(len(job.pages) for job in jobs), outcomes, folder.path)


def _injection(arguments: argparse.Namespace) -> Settings | None:
    settings = Settings(arguments.content, arguments.language)
    if any(settings) and not arguments.inject:
        raise GistmarkError(
            "--content and --language go with --inject. On a tag of your own, set data-content or data-language."
        )
    if settings.content:
        check_selector(settings.content)
    if settings.language:
        resolve(settings.language)
    return settings if arguments.inject else None


def _jobs(site: Path, inject: Settings | None) -> list[Job]:
    if not site.is_dir():
        raise GistmarkError(f"{site} is not a folder. Build the site first, and give the folder that it is built in.")
    pages = defaultdict(list)
    for parent, _, files in os.walk(site, onerror=lambda error: _warn(f"{error.filename}: {error.strerror}.")):
        for file in files:
            if file.lower().endswith((".html", ".htm")):
                name = Path(parent, file).relative_to(site).as_posix()
                pages[results.file_name(name)].append(name)
    if not pages:
        raise GistmarkError(f"There are no HTML pages in {site}. Give the folder that the site is built in.")
    return [Job(site, result_name, sorted(names), inject) for result_name, names in sorted(pages.items())]


def _process_all(jobs: list[Job]) -> Iterator[Outcome]:
    # The processes fill the cores already. They read this when they import NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Ctrl-C is for this process alone, which lets the pages in hand finish.
    pool = ProcessPoolExecutor(None, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        with tqdm(total=sum(len(job.pages) for job in jobs), unit=" pages", disable=None, leave=False) as progress:
            for job, outcome in zip(jobs, pool.map(process, jobs), strict=True):
                for problem in outcome.problems:
                    _warn(problem)
                progress.update(len(job.pages))
                yield outcome
    except BrokenProcessPool as error:
        raise GistmarkError("A process was killed, perhaps for lack of memory. It is safe to run again.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _report(pages: int, outcomes: list[Outcome], folder: Path) -> int:
    stored = sum(outcome.stored for outcome in outcomes)
    failed = sum(len(outcome.problems) for outcome in outcomes)
    print(f"Stored key points for {stored:,} of {pages:,} pages in {_one_line(str(folder))}.")
    if failed:
        print(f"{failed:,} could not be read.")
    if bare := pages - stored - failed:
        advice = "" if stored else " Name it with data-content on the tag, or with --inject --content SELECTOR."
        print(f"{bare:,} had no content.{advice}")
    if stored and not any(outcome.tagged for outcome in outcomes):
        print(f"No page has a tag for {rules.FOLDER}/widget.js. Add one to the site's template, or use --inject.")
    return 0 if stored else 1


def _warn(message: str) -> None:
    tqdm.write(f"gistmark: {_one_line(message)}", file=sys.stderr)


def _one_line(text: str) -> str:
    return printable(text).replace("\n", "\ufffd")
