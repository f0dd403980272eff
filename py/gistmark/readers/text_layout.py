"""Groups the lines of plain text into units (a paragraph, an item, a table), however they were wrapped."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from gistmark.language import english
from gistmark.language.abbreviations import abbreviations
from gistmark.model import BlockKind
from gistmark.readers.text_lines import WIDEST_WRAP, Line, Wrapping, is_ended

MARKER = re.compile(
    r"""(?: [-*+–]\s+ | [•◦▪‣●○■□·・✓✔➢►]\s*
    | ["“]? (?P<label> \((?:\d{1,3}|[a-zA-Z]{1,2}|[ivxIVX]{1,5})\) | (?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)
        | \d{1,3}(?:\.\d{1,2})*\. | [a-zA-H]\. | [ivxIVX]{1,4}\. ) \s+ | (?P<wide>\d{1,3}[、）]|（\d{1,3}）)\s*
    )(?=\S)""",
    re.VERBOSE,
)
SPEAKER = re.compile(r"([^\W\d][\w.'’-]{0,20}(?: [\w.'’()-]{1,20}){0,3}):\s")
DIVISION = re.compile(
    r"[\"“]?(?:(part|book|title|teil|partie|parte|часть)|chapter|section|sec\.|article|appendix|annex|kapitel|chapitre"
    r"|cap[ií]tulo|capitolo|глава|§) ?(?:\d+[a-z]?|[ivxlc]+|[a-z])\b",
    re.IGNORECASE,
)
_HASHES = ("# ", "## ", "### ", "#### ")
_RULE = re.compile(r"([-=~^*#+_\"'`.])\1{2,}")
_COLUMNS = re.compile(r"[^\s.:!?](?:\t| {3})[ \t]*\S|\s\|\s|^\||^\+[-=]{2}|^[-=]{2,} +[-=]{2}|\.{5} ?\d+$")
_CODE = re.compile(
    r"^(?:>>>|\$|#include|//) |[{}]$|^[^(]{0,40}[a-zA-Z]\w\(.*\);$"
    r"|^[\w.\[\]]+ [-+:]?= \S|^(?:def|class|if|for|while) .*[\w)]:$|^import [\w.]+$"
)
_INNER_END = re.compile(r"[^\W\dA-Z]{4}[.!?][\"”]? +[\"“]?[^\W\d_a-z]|[。！？][^”」]")
_SUBSECTION = re.compile(r"\d\d?(?:\.\d\d?)+ [A-Z][a-z]")
_NOTE = re.compile(r"\[\^?\d{1,4}\]:?\s")


@dataclass(slots=True)
class Unit:
    text: str  # a short unit's text is on one line
    start: int
    end: int
    indent: int
    kind: BlockKind = "paragraph"
    level: int = 0
    marker: str = ""
    marker_start: int = 0
    underline: str = ""


def units(chunk: list[Line], wrapping: Wrapping) -> Iterator[Unit]:
    if kind := _verbatim_kind(chunk):
        yield _unit(chunk, kind)
    elif len(chunk) == 1 and chunk[0].text[0] != ">":
        yield _unit(chunk)
    elif chunk[0].text[0] == ">" or sum(line.text[0] == ">" for line in chunk) > 1:
        for is_quoted, group in groupby(chunk, lambda line: line.text[0] == ">"):
            lines = list(group)
            yield from _quotes(lines) if is_quoted else _Flow(lines, wrapping).units()
    else:
        yield from _Flow(chunk, wrapping).units()


def _unit(lines: list[Line], kind: BlockKind = "paragraph") -> Unit:
    first, last = lines[0], lines[-1]
    text = first.text if first is last else " ".join([line.text for line in lines])
    return Unit(text, first.start, last.start + len(last.text), first.indent, kind)


def _verbatim_kind(chunk: list[Line]) -> BlockKind | None:
    first = chunk[0].text
    if first.startswith((">>> ", "$ ")) or (first.startswith("```") and len(chunk) > 1):
        return "code"
    if (len(chunk) == 1 and chunk[0].indent < 2) or is_ended(chunk[-1].text):
        return None
    rows = [line.text for line in chunk if not MARKER.match(line.text)]
    if len(rows) > 1 and 3 * sum(bool(_COLUMNS.search(row)) for row in rows) >= 2 * len(chunk):
        return "table"
    coded = sum(bool(_CODE.search(row[:200])) for row in rows)
    if 2 * coded >= len(chunk) and (coded > 1 or chunk[-1].indent > 0):
        return "code"
    if len(rows) == len(chunk) and min(line.indent for line in chunk) >= 4:
        words = " ".join(rows).split()
        plain = sum(word.strip(",.;:\"'").isalpha() for word in words)
        is_terse = len(words) < 6 * len(rows) or plain < 0.6 * len(words)
        return "code" if coded or (is_terse and first.isascii() and not first[0].isupper()) else None
    return None


def _quotes(chunk: list[Line]) -> Iterator[Unit]:
    """An email's quoted paragraphs."""
    unmarked = [(line.text.lstrip("> \t").lstrip(), line) for line in chunk]
    lines = [line._replace(text=words, start=line.start + len(line.text) - len(words)) for words, line in unmarked]
    for has_words, group in groupby(lines, lambda line: line.text != ""):
        if has_words:
            yield _unit(list(group), "quote")


class _Flow:
    """Tells the line ends that an author made from those that wrapping made."""

    def __init__(self, chunk: list[Line], wrapping: Wrapping) -> None:
        self._chunk = chunk
        widths = sorted(line.width for line in chunk)
        width = widths[-1 - len(widths) // 10]  # a long address may stick out
        ended = sum(is_ended(line.text) for line in chunk[:-1])
        is_unwrapped = width > WIDEST_WRAP or (not wrapping.width and len(chunk) > 20 and widths[-2] > WIDEST_WRAP)
        self._wrapped = not is_unwrapped and (wrapping.width > 0 or 2 * ended < len(chunk) - 1)
        # A line that reaches past _full was ended by the wrapping; one that stays within _short, by its author.
        self._full = wrapping.width * (1 if wrapping.is_exact else 0.9) or math.inf
        self._is_exact = wrapping.is_exact and widths[-1] >= wrapping.width
        self._short = math.inf if is_unwrapped else wrapping.width if self._is_exact else 0.8 * width
        self._has_paragraph_lines = not self._wrapped and 16 * sum(
            bool(_INNER_END.search(line.text)) for line in chunk
        ) >= len(chunk)
        unpunctuated = not ended and not is_ended(chunk[-1].text)
        self._capitals = len(chunk) > 2 and all(line.text[0].isupper() and line.text[-1] != "," for line in chunk)
        self._listed = unpunctuated and width < (60 if self._capitals else 30)
        self._listed &= len(chunk) > 1 and chunk[0].reach(chunk[1]) <= self._full

    @cached_property
    def _markers(self) -> int:
        return sum(bool(MARKER.match(line.text)) for line in self._chunk)

    @cached_property
    def _speakers(self) -> Counter[str]:
        return Counter(label[1] for line in self._chunk if (label := SPEAKER.match(line.text)))

    @cached_property
    def _phrases(self) -> set[int]:
        """The starts of the lines that stop short without a mark, as headings do."""
        return {
            line.start
            for line, following in pairwise(self._chunk)
            if line.text[-1].isalnum()
            and line.reach(following) <= min(self._short, 120)
            and not following.text[0].islower()
        }

    def units(self) -> Iterator[Unit]:
        lines: list[Line] = []
        for line in self._chunk:
            if _RULE.fullmatch(line.text):
                yield from self._ruled(lines, line)
                lines = []
            elif lines and self._breaks(lines, line):
                yield _unit(lines)
                lines = [line]
            else:
                lines.append(line)
        if lines:
            yield _unit(lines)

    @staticmethod
    def _ruled(lines: list[Line], rule: Line) -> Iterator[Unit]:
        if lines:
            unit = _unit(lines)
            if len(lines) <= 2 and len(unit.text) <= 120 and (unit.text[-1] != "." or len(rule.text) == len(unit.text)):
                unit.underline = rule.text[0]
            yield unit
        if not lines or not unit.underline:
            yield _unit([rule], "aside")

    def _breaks(self, lines: list[Line], following: Line) -> bool:
        """Whether the unit ends with these lines."""
        first, line = lines[0], lines[-1]
        text, next_text = line.text, following.text
        if self._listed or (line is first and text.startswith(_HASHES)) or next_text.startswith(_HASHES):
            return True
        if self._wrapped and next_text[:2].isalpha() and next_text[0].islower() and len(text) > 24 and text[-1] != ".":
            return bool(SPEAKER.match(first.text)) and self._is_turn(first, line, following)
        reach = line.reach(following)
        short, full = reach <= self._short, reach > self._full
        if self._starts_item(first, line, following, short, full) or self._is_turn(first, line, following):
            return True
        if (_NOTE.match(next_text) and _NOTE.match(first.text)) or (not full and _shouts(line) != _shouts(following)):
            return True
        if MARKER.match(first.text) and following.indent > first.indent:
            return False
        if is_ended(text):
            return self._breaks_after_stop(first, line, following, short and not full)
        return not full and self._breaks_without_stop(lines, following)

    def _breaks_without_stop(self, lines: list[Line], following: Line) -> bool:
        line = lines[-1]
        text, next_text, reach = line.text, following.text, line.reach(following)
        opener = next_text.partition(" ")[0]
        is_chosen = self._short == math.inf or (self._is_exact and reach <= self._short)
        if is_chosen and next_text[0].isupper() and text.rpartition(" ")[2] not in english.DANGLING:
            return True
        is_opened = self._capitals or (opener.istitle() and len(opener) > 1 and opener.lower() in english.OPENERS)
        # Columns of several widths may meet in one chunk, so a line is also held against its neighbour.
        neighbour = lines[-2] if len(lines) > 1 else following
        is_short = reach <= self._short and (reach < max(40, 0.9 * neighbour.width) or not self._wrapped)
        is_item = len(lines) == 1 and bool(MARKER.match(text) or _SUBSECTION.match(text))
        if is_item:
            is_short = is_short or is_opened or len(text) < 25
        elif self._wrapped and not is_opened and not next_text[0].islower() and _is_clause(text):
            return False
        if not is_short and not (is_opened and reach <= neighbour.width):
            return False
        if next_text[0].islower():
            is_entry = (
                len(text) < 100
                if self._short == math.inf
                else len(text) < 25 and (is_item or not is_ended(self._chunk[-1].text))
            )
            if not is_entry:
                return text[-1] == ":"
        return text[-1] not in ",;-–—，、" and text.rpartition(" ")[2] not in english.DANGLING

    def _starts_item(self, first: Line, line: Line, following: Line, short: bool, full: bool) -> bool:
        marker = MARKER.match(following.text)
        if not marker or (full and self._markers < 2):
            return False
        label, ended = marker["label"] or "", is_ended(line.text) and not _ends_in_abbreviation(line)
        if MARKER.match(first.text):
            is_sibling = label[:1].isdigit() == first.text[0].isdigit() or following.indent < first.indent
            if is_sibling or ended:
                return not (full and label[:1] == "(" and line.text[-1].isalpha() and following.indent == line.indent)
        if line.text[-1] in ":;：" or following.indent > line.indent:
            return True
        if label[:1].isupper() or label[:1] == "(":
            return (short and (self._wrapped or not ended)) or (ended and self._markers > 1)
        return short or (ended and label in ("", "1."))

    def _is_turn(self, first: Line, line: Line, following: Line) -> bool:
        label = SPEAKER.match(following.text)
        if not label or not SPEAKER.match(first.text):
            return False
        is_free = line.reach(following) <= self._full and (line is first or is_ended(line.text))
        return is_free or self._speakers[label[1]] > 1

    def _breaks_after_stop(self, first: Line, line: Line, following: Line, short: bool) -> bool:
        if MARKER.match(first.text):
            return short or not self._wrapped
        if self._wrapped and (short or following.indent > line.indent):
            return not _ends_in_abbreviation(line) and not following.text[0].islower()
        return self._has_paragraph_lines or following.start in self._phrases


def _ends_in_abbreviation(line: Line) -> bool:
    word = line.text[-20:].rpartition(" ")[2].lstrip("(").removesuffix(".")
    linking, leading, _ = abbreviations("en")
    return word in linking or word in leading or (word[-1:].isupper() and not word[-2:-1].isalnum())


def _is_clause(text: str) -> bool:
    words = text.split()
    return len(words) > 2 and (words[0] in english.PRONOUNS or not english.FINITE_VERBS.isdisjoint(words))


def _shouts(line: Line) -> bool:
    """Whether the line is a numbered heading in capitals, which may end with a stop."""
    return line.text.isupper() and bool(DIVISION.match(line.text))
