"""Gathers a page's spans into lines."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, takewhile

from gistmark.language.scripts import is_unspaced
from gistmark.readers.assembly import NOTE_MARK, raised_number
from gistmark.readers.pdf.fonts import RIGHT_TO_LEFT, Look
from gistmark.readers.pdf.spans import WORD_GAP, Span

_RUN_GAP = 0.8  # ems; a wider gap may be a gutter
_CELL_GAP = 1.8
COLUMN_LINE = 22  # characters; a shorter line beside another is more likely a cell
# TeX draws an accent and then the letter under it.
_ACCENTS = dict(zip("´¨ˆ˜ˇ˘˚¸", "\u0301\u0308\u0302\u0303\u030c\u0306\u030a\u0327", strict=True))
_LOOSE_ACCENT = re.compile(rf"([{''.join(_ACCENTS)}]|(?<=[^\W\d])`) ?([AEIOUYCNSZGRaeiouycnzgrıs])")
_LEFT_TO_RIGHT_RUN = re.compile(r"[A-Za-z\d]+(?:[ .,:/@%-]{1,3}[A-Za-z\d]+)*")
_RIGHT_TO_LEFT_RUN = re.compile(f"{RIGHT_TO_LEFT.pattern}+(?: {RIGHT_TO_LEFT.pattern}+)*")


@dataclass(slots=True)
class Line:
    text: str  # with a tab at each wide gap
    left: float
    right: float
    y: float
    size: float
    look: Look  # what nearly all of it has
    page: int
    order: int  # in which it was drawn
    marked: bool  # it starts with a raised mark, as footnotes and affiliations do
    bold_start: str  # without its spaces

    @property
    def width(self) -> float:
        return self.right - self.left


@dataclass(slots=True)
class _Run:
    """Spans without a wide gap between them."""

    spans: list[Span]
    left: float
    right: float
    y: float
    size: float
    first: int
    last: int

    def absorb(self, other: "_Run") -> None:
        if other.size > 1.1 * self.size:
            self.y, self.size = other.y, other.size
        self.spans += other.spans
        self.right, self.last = max(self.right, other.right), max(self.last, other.last)

    def is_level_with(self, other: "_Run") -> bool:
        return abs(self.y - other.y) < 0.55 * max(self.size, other.size)

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans]).strip()


def lines_of(spans: list[Span], page: int) -> list[Line]:
    _lower_drop_caps(spans)
    runs = _without_line_numbers(_runs(spans))
    lines = [line for run in _join_level_runs(runs) if (line := _line(run, page)).text]
    mirrored = _runs_leftwards("".join(line.text for line in lines))
    for line in lines:
        if RIGHT_TO_LEFT.search(line.text) and (mirrored or _runs_leftwards(line.text)):
            line.text = _LEFT_TO_RIGHT_RUN.sub(_reversed, line.text[::-1])
        else:
            line.text = _RIGHT_TO_LEFT_RUN.sub(_reversed, line.text)
        if mirrored:  # the page then has the layout that the later stages expect
            line.left, line.right = -line.right, -line.left
    return lines


def _runs_leftwards(text: str) -> bool:
    return 3 * len(RIGHT_TO_LEFT.findall(text)) > len(text)


def _reversed(run: re.Match[str]) -> str:
    return run[0][::-1]


def _lower_drop_caps(spans: list[Span]) -> None:
    for cap, rest in pairwise(spans):
        large = len(cap.text.strip()) == 1 and cap.text.isupper() and cap.size > 1.8 * rest.size
        if large and 0.5 * rest.size < cap.y - rest.y < cap.size and abs(rest.left - cap.right) < rest.size:
            cap.y, cap.size, cap.right, cap.look = rest.y, rest.size, rest.left, rest.look


def _runs(spans: list[Span]) -> list[_Run]:
    runs: list[_Run] = []
    drawn = set()
    for span in spans:
        place = span.text, round(span.left), round(span.y)
        if place in drawn:  # twice, for a shadow or to look bold
            continue
        drawn.add(place)
        run = _Run([span], span.left, span.right, span.y, span.size, len(runs), len(runs))
        if runs and runs[-1].is_level_with(run) and -1 < (run.left - runs[-1].right) / run.size < _RUN_GAP:
            run.last -= 1
            runs[-1].absorb(run)
        elif not span.text.isspace():
            runs.append(run)
    return runs


def _without_line_numbers(runs: list[_Run]) -> list[_Run]:
    """A manuscript counts its lines in the margin."""
    texts = [run.text for run in runs]
    edge = min((run.left for run, text in zip(runs, texts, strict=True) if len(text) > 20), default=0)
    numbers = {at: int(text) for at, text in enumerate(texts) if text.isdecimal() and len(text) < 5}
    numbers = {at: number for at, number in numbers.items() if runs[at].right < edge}
    if sum(second - first in (1, 5) for first, second in pairwise(numbers.values())) < 5:
        return runs
    for at, run in enumerate(kept := [run for at, run in enumerate(runs) if at not in numbers]):
        run.first = run.last = at
    return kept


def _join_level_runs(runs: list[_Run]) -> list[_Run]:
    """Runs on one baseline are one line if they touch, or were drawn in a row with no gutter between them."""
    rows: list[list[_Run]] = []
    for run in sorted(runs, key=lambda run: run.y):
        if rows and run.y - rows[-1][0].y < 0.45 * min(run.size, rows[-1][0].size):
            rows[-1].append(run)
        else:
            rows.append([run])
    for row in rows:
        row.sort(key=lambda run: run.left)
    column_starts = Counter(
        round(second.left)
        for row in rows
        for first, second in pairwise(row)
        if second.left - first.right > _RUN_GAP * first.size and min(len(first.text), len(second.text)) > COLUMN_LINE
    )
    joined: list[_Run] = []
    for row in rows:
        joined.append(row[0])
        for run in row[1:]:
            line = joined[-1]
            if run.left - line.left < run.size and line.text.startswith(run.text):
                continue  # a shadow
            touches = run.left - line.right < 0.5 * min(run.size, line.size) and 0.6 < run.size / line.size < 1.7
            starts_column = any(column_starts[round(run.left) - indent] > 3 for indent in range(-1, int(2 * run.size)))
            labels = len(line.spans) < 6 and len(line.text) < 6 and run.left - line.right < 3 * run.size
            if touches or (run.first == line.last + 1 and (labels or not starts_column)):
                line.absorb(run)
            else:
                joined.append(run)
    return joined


def _line(run: _Run, page: int) -> Line:
    spans = run.spans
    if any(second.left < first.left - run.size for first, second in pairwise(spans)):
        spans = sorted(spans, key=lambda span: span.left)
    sizes: Counter[float] = Counter()
    looks: Counter[Look] = Counter()
    for span in spans:
        sizes[span.size] += len(span.text)
        looks[span.look] += len(span.text.strip())
    # Small capitals and indices are smaller than the line's type, even where they are most of it.
    size = max(each for each, count in sizes.items() if 4 * count >= max(sizes.values()))
    if not any(character.islower() for span in spans for character in span.text):
        size = max((span.size for span in spans if span.text.isupper()), default=size)
    y = next(span.y for span in spans if span.size == size)
    total = looks.total()
    shares = [sum(count for look, count in looks.items() if look[at]) / (total or 1) for at in range(4)]
    ends_bold = next((span.look.bold for span in reversed(spans) if any(map(str.isalpha, span.text))), True)
    look = Look(shares[0] > 0.7 and ends_bold, shares[1] > 0.85, shares[2] > 0.85, shares[3] > 0.3)
    text = _text(spans, y, size)
    marked = _is_raised(spans[0], y, size)
    bold_start = "".join(span.text for span in takewhile(lambda span: span.look.bold, spans)).replace(" ", "")
    return Line(text, run.left, run.right, y, round(size, 1), look, page, run.first, marked, bold_start)


def _is_raised(span: Span, y: float, size: float) -> bool:
    return span.size < 0.85 * size and y - span.y > 0.15 * size


def _text(spans: list[Span], y: float, size: float) -> str:
    parts = [""]
    end = spans[0].left
    base = ""  # what precedes the current raised spans
    for span in spans:
        gap, text = (span.left - end) / size, span.text
        if gap > _CELL_GAP:
            parts.append("\t")
        elif (
            gap > WORD_GAP and text and not (gap < 0.6 and is_unspaced(text[0]) and is_unspaced(parts[-1][-1:] or " "))
        ):
            parts.append(" ")
        if len(parts) > 1 and _is_raised(span, y, size) and NOTE_MARK.fullmatch(text):
            base = base or "".join(parts[-5:])
            parts.append(raised_number(text, base) or "\0")
        else:
            parts.append(text)
            base = ""
        end = end if text.isspace() and span.right - span.left > size else max(end, span.right)
    text = re.sub(r" ?\0 ?(?=[.,;:)])|\0", "", "".join(parts))
    if not text.isascii() or "`" in text:
        text = _LOOSE_ACCENT.sub(_accented, text)
    return "\t".join(filter(None, (" ".join(cell.split()) for cell in text.split("\t"))))


def _accented(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found[2].replace("ı", "i") + _ACCENTS.get(found[1], "\u0300"))
