"""The work on each page, which runs in a pool of processes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from gistmark import GistmarkError, summarize
from gistmark.limits import MAX_FILE_BYTES
from gistmark.readers.decoding import as_text
from gistmark.site import content, results, rules
from gistmark.site.content import Settings
from gistmark.site.folder import write
from gistmark.site.inject import widget_address, with_tag


@dataclass(frozen=True, slots=True)
class Job:
    site: Path
    result_name: str
    pages: list[str]  # all that share the file of results
    inject: Settings | None


@dataclass(slots=True)
class Outcome:
    stored: int = 0  # pages
    tagged: int = 0
    problems: list[str] = field(default_factory=list)


def process(job: Job) -> Outcome:
    outcome = Outcome()
    found: list[dict[str, Any]] = []
    for name in job.pages:
        try:
            page = _load(job, name)
            outcome.tagged += content.widget_tag(page) is not None
            if own := _results(page):
                write(job.site / rules.FOLDER / job.result_name, results.encode(found + own))
                found += own
                outcome.stored += 1
        except Exception as error:  # no one page may stop the run
            outcome.problems.append(f"{name}: {_reason(error)}")
    return outcome


def _load(job: Job, name: str) -> LexborHTMLParser:
    """The page as readers will get it, after the tag is added."""
    path = job.site / name
    if path.stat().st_size > MAX_FILE_BYTES:
        raise GistmarkError(f"The file is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    if not path.is_file():
        raise GistmarkError("This is not a regular file.")
    data = path.read_bytes()
    page = _parse(data)
    # A link's target is a page in its own right, or lies outside the site.
    if job.inject is None or path.is_symlink():
        return page
    tagged = with_tag(data, page, widget_address(page, name, job.site), job.inject)
    if tagged != data:
        page = _parse(tagged)
        if content.widget_tag(page) is None:
            raise GistmarkError("There is no safe place for the tag, so the page is unchanged.")
        write(path, tagged)
    return page


def _parse(data: bytes) -> LexborHTMLParser:
    return LexborHTMLParser(as_text(data), scripting=True)


def _results(page: LexborHTMLParser) -> list[dict[str, Any]]:
    return [
        results.result(summarize(html, format="html", language=settings.language), settings)
        for settings in content.widgets(page)
        if (html := content.readable(page, settings.content))
    ]


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}."
    return str(error) if isinstance(error, GistmarkError) else repr(error)
