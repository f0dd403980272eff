"""Drops running headers, footers and page numbers."""

import re
from collections import Counter
from itertools import groupby

from gistmark.readers.assembly import ends_sentence
from gistmark.readers.pdf.lines import Line

_MOST_ROWS = 5  # in one margin
_DEEPEST = 45  # points from the outermost row; text that recurs further in, as on slides, is content
_PAGE_NUMBER = re.compile(r"[-–—\[( ]*(?:page |p\. ?)?(?:\d{1,5}|[ivx]{1,6})(?: ?(?:/|of) ?\d+)?[-–—\]) ]*", re.I)
_NUMBER_AT_EDGE = re.compile(r"^\d{1,5}\t|\t\d{1,5}$")
_NOT_LETTERS = re.compile(r"[\W\d]+")


def without_running_lines(pages: list[list[Line]]) -> list[list[Line]]:
    sizes = sorted(line.size for page in pages for line in page)
    largest = 1.35 * sizes[len(sizes) // 2]  # "Chapter 2" repeats too, in large type
    for direction in (1, -1):
        margins = [_outer_rows(page, direction) for page in pages]
        repeats = Counter(key for rows in margins for key in {_key(line) for row in rows for line in row})
        least = 2 if len(pages) < 8 else 3
        repeated = {key for key, count in repeats.items() if count >= least}
        places = Counter(round(rows[0][0].y) for rows in margins if rows and _is_running(rows[0], repeated, largest))
        usual_places = {y for y, count in places.items() if count >= max(2, len(pages) / 4)}
        dropped = {id(line) for rows in margins for line in _running(rows, repeated, usual_places, largest)}
        pages = [[line for line in page if id(line) not in dropped] for page in pages]
    return pages


def _outer_rows(page: list[Line], direction: int) -> list[list[Line]]:
    """The rows nearest the top or the bottom, as far as the last gap that sets them off from the rest."""
    ordered = sorted(page, key=lambda line: direction * line.y)
    rows = [list(row) for _, row in groupby(ordered, key=lambda line: round(line.y))][: _MOST_ROWS + 1]
    set_off = [at for at in range(1, len(rows)) if _is_set_off(rows[at - 1], rows[at])]
    return [row for row in rows[: max(set_off, default=0)] if abs(row[0].y - rows[0][0].y) < _DEEPEST]


def _is_set_off(row: list[Line], inner: list[Line]) -> bool:
    return abs(row[0].y - inner[0].y) > 1.6 * min(row[0].size, inner[0].size)


def _running(rows: list[list[Line]], repeated: set[tuple[str, int]], places: set[int], largest: float) -> list[Line]:
    found: list[Line] = []
    for row in rows:
        # A header that names the current section changes from page to page, but keeps its place.
        in_place = not found and round(row[0].y) in places and not ends_sentence(row[-1].text)
        numbered = not found and any(_PAGE_NUMBER.fullmatch(line.text) for line in row)
        if not (in_place or numbered or _is_running(row, repeated, largest)):
            break
        found += row
    return found


def _is_running(row: list[Line], repeated: set[tuple[str, int]], largest: float) -> bool:
    return any(line.size <= largest and (_key(line) in repeated or _NUMBER_AT_EDGE.search(line.text)) for line in row)


def _key(line: Line) -> tuple[str, int]:
    """Page numbers change; those in a whole sentence are part of what it says."""
    varies = len(line.text) < 25 or not line.text.endswith(".") or "\t" in line.text or "page" in line.text.lower()
    return _NOT_LETTERS.sub("", line.text) if varies else line.text, round(line.y / 4)
