"""Cuts a column of lines into paragraphs."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from gistmark.language.scripts import is_unspaced
from gistmark.model import BlockKind
from gistmark.readers.assembly import BIBLIOGRAPHY_HEADING, ends_sentence
from gistmark.readers.pdf.fonts import Look
from gistmark.readers.pdf.lines import Line

BULLET = re.compile(r"[•◦▪▫■□●○‣⁃∙·►▶➢➤✓✔❖◆\ue000-\uf8ff]\s*|[-–*∗o\ufffd]\s+")
NUMBER = re.compile(r"(\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-z]|[ivx]{2,4})\.|\[\d{1,3}\])\s+")


@dataclass(frozen=True, slots=True)
class Typography:
    """How a document sets its running text."""

    size: float
    look: Look
    width: float
    leadings: dict[float, float]  # from baseline to baseline, by size

    @classmethod
    def of(cls, lines: list[Line]) -> Self:
        steps: defaultdict[float, Counter[float]] = defaultdict(Counter)
        for above, below in pairwise(sorted(lines, key=lambda line: (line.page, line.order))):
            if above.size == below.size and 0.8 < (below.y - above.y) / above.size < 3 and _runs_on(above, below):
                steps[above.size][round(below.y - above.y, 1)] += 1
        # A bibliography or a listing may be longer than the text, and small print nearly as long.
        ends = [at for at, line in enumerate(lines) if at > 50 and BIBLIOGRAPHY_HEADING.fullmatch(line.text)]
        text = lines[: ends[-1]] if ends else lines
        plain = [line for line in text if not line.look.monospaced and "\t" not in line.text]
        text = plain if 8 * len(plain) > len(text) else text
        sizes: Counter[float] = Counter()
        for line in text:
            sizes[line.size] += len(line.text)
        most = max(sizes.values(), default=0)
        size = max((size for size, count in sizes.items() if 2 * count > most and count >= min(most, 400)), default=1)
        body = [line for line in text if line.size == size]
        looks = Counter(line.look for line in body).most_common(1) or [(Look(False, False, False, False), 0)]
        width = sorted(line.width for line in body)[3 * len(body) // 4] if body else 0
        return cls(size, looks[0][0], width, {size: counts.most_common(1)[0][0] for size, counts in steps.items()})


@dataclass(slots=True)
class Paragraph:
    lines: list[Line]
    opens_column: bool
    indented: bool
    open_ended: bool  # its last line is full
    kind: BlockKind = "paragraph"

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def is_cut_short(self) -> bool:
        last = self.lines[-1].text
        return self.open_ended and not ends_sentence(last) and not last.endswith(":")


def paragraphs_of(column: list[Line], typography: Typography) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for at, line in enumerate(column):
        near = [each for each in column[max(0, at - 4) : at + 5] if same_size(each.size, line.size)]
        below = column[at + 1] if at + 1 < len(column) and same_size(column[at + 1].size, line.size) else None
        full = _is_full(line, below, near, typography)
        if paragraphs and _continues(paragraphs[-1], line, typography):
            paragraphs[-1].lines.append(line)
            paragraphs[-1].open_ended = full
        else:
            indented = below is not None and 0.5 < (line.left - below.left) / line.size < 5
            paragraphs.append(Paragraph([line], not paragraphs, indented, full))
    return paragraphs


def same_size(first: float, second: float) -> bool:
    return abs(first - second) <= 0.06 * first


def starts_item(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBER.match(text))


def starts_mid_sentence(text: str) -> bool:
    return text[0].islower() or (text[0] in "([“‘" and text[1:2].islower() and not starts_item(text))


def _runs_on(above: Line, below: Line) -> bool:
    return (starts_mid_sentence(below.text) or is_unspaced(below.text[0])) and not ends_sentence(above.text)


def _is_full(line: Line, below: Line | None, near: list[Line], typography: Typography) -> bool:
    """Whether the line ended for lack of room: the next word would not have fitted."""
    edge = max(each.right for each in near)
    justified = sum(abs(each.right - line.right) < 0.5 for each in near) > 2
    measure = edge - min(each.left for each in near)
    if not justified and measure < 0.55 * typography.width:
        return False
    if edge - line.right < measure / 4 and (line.text[-1].islower() or line.text[-1] == ","):
        return True  # a ragged edge, in mid-sentence
    word = 12 if below is None else 2 if is_unspaced(below.text[0]) else len(below.text.split()[0])
    return justified or edge - line.right < (word + 2) * max(0.55 * line.size, line.width / len(line.text))


def _continues(paragraph: Paragraph, line: Line, typography: Typography) -> bool:
    above = paragraph.lines[-1]
    closed = ends_sentence(above.text) or above.text.endswith((":", ";", "; and", "; or")) or not paragraph.open_ended
    if _is_set_apart(paragraph, line, typography) or _is_labelled(paragraph, line, closed):
        return False
    if above.look != line.look and _changes_role(paragraph, line, closed):
        return False
    if _runs_on(above, line) and (paragraph.open_ended or (starts_mid_sentence(line.text) and not _is_row(above))):
        return True
    if _is_row(above) or _is_row(line):
        return _is_row(above) == _is_row(line) or not closed
    if line.look.monospaced and above.look.monospaced and not typography.look.monospaced:
        return True
    if line.size > 1.15 * typography.size and not ends_sentence(above.text):
        return not line.text[0].isdigit()  # the lines of a title are as long as its designer likes
    indented = line.left - above.left > 0.5 * line.size and not starts_item(above.text)
    return paragraph.open_ended and not (closed and indented)


def _is_set_apart(paragraph: Paragraph, line: Line, typography: Typography) -> bool:
    """By its size, by the space above it, or as a display."""
    above = paragraph.lines[-1]
    if not same_size(above.size, line.size) and not (paragraph.is_cut_short and _is_inset(above, line)):
        return True
    leading = typography.leadings.get(line.size, (1.6 if line.size > typography.size else 1.3) * line.size)
    widest = max(1.35 * leading, 2.5 * line.size * paragraph.open_ended) if _runs_on(above, line) else 1.2 * leading
    return line.y - above.y > widest or _is_displayed(above, line) or _is_displayed(line, above)


def _is_labelled(paragraph: Paragraph, line: Line, closed: bool) -> bool:
    """Whether a line starts with a bullet, a number, a note's mark or a bold label, and not by a chance of wrapping."""
    above = paragraph.lines[-1]
    if BULLET.match(line.text):
        return closed or line.text[0] not in "-–*∗o\ufffd"
    if label := NUMBER.match(line.text):
        in_sentence = line.text[label.end() :][:1].islower() and abs(line.left - above.left) < 1
        if paragraph.open_ended and in_sentence and not starts_item(paragraph.lines[0].text):
            return False
        return closed or _is_next_item(paragraph, line)
    bold_label = line.bold_start[:1].isupper() and not above.look.bold and ends_sentence(above.text)
    return bold_label or (closed and line.marked)


def _is_inset(above: Line, line: Line) -> bool:
    """A line that is mostly an address or code may be a little smaller than the rest of its paragraph."""
    aligned = abs(above.left - line.left) < 1 and line.y - above.y < 1.5 * max(above.size, line.size)
    full = len(above.text) > 40 and not above.look.bold and not line.marked
    return 0.8 < above.size / line.size < 1.25 and (_runs_on(above, line) or full) and aligned


def _is_displayed(line: Line, neighbour: Line) -> bool:
    """Whether a formula or a command is set in from the text next to it."""
    special = line.look.math > neighbour.look.math or line.look.monospaced > neighbour.look.monospaced
    return special and line.left - neighbour.left > 2 * line.size and not starts_item(neighbour.text)


def _is_row(line: Line) -> bool:
    return "\t" in line.text[6:]


def _is_next_item(paragraph: Paragraph, line: Line) -> bool:
    first = paragraph.lines[0]
    stands_out = abs(line.left - paragraph.lines[-1].left) > 0.5 * line.size
    return bool(NUMBER.match(first.text)) and abs(line.left - first.left) < 0.6 * line.size and stands_out


def _changes_role(paragraph: Paragraph, line: Line, closed: bool) -> bool:
    """Whether a change of font starts or ends a heading or a listing, rather than an emphasis within a sentence."""
    above = paragraph.lines[-1]
    if above.look.bold and not line.look.bold and paragraph.lines[0].look.bold:
        return not line.text[0].islower() and not above.text.endswith(("-", ","))
    if above.look.monospaced and paragraph.lines[0].look.monospaced:
        return not line.look.monospaced
    return closed and (line.look.bold or line.look.monospaced or not paragraph.open_ended or line.text[0].isupper())
