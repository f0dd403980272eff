"""Groups the lines of plain text into units (a paragraph, an item, a table), however they were wrapped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from gistmark.language import english
from gistmark.language.boundaries import CLOSERS, STOPS
from gistmark.language.scripts import is_unspaced
from gistmark.model import BlockKind

_LONGEST_CHUNK = 2_000  # lines that are laid out in one step
_WIDEST_WRAP = 200
_INVISIBLE = "\ufeff\u200b\x00\x1a"
_LINE = re.compile(r"([^\r\n\f\u2028\u2029]*)(?:\r{0,2}\n|.|\Z)", re.DOTALL)
MARKER = re.compile(
    r"""(?: [-*+–]\s+ | [•◦▪‣●○■□·・✓✔➢►]\s*
    | ["“]? (?P<label> \((?:\d{1,3}|[a-zA-Z]{1,2}|[ivxIVX]{1,5})\) | (?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)
        | \d{1,3}(?:\.\d{1,2})*\. | [a-zA-H]\. | [ivxIVX]{1,4}\. ) \s+ | (?P<wide>\d{1,3}[、）]|（\d{1,3}）)\s*
    )(?=\S)""",
    re.VERBOSE,
)
SPEAKER = re.compile(r"([^\W\d][\w.'’-]{0,20}(?: [\w.'’()-]{1,20}){0,3}):\s")
_RULE = re.compile(r"([-=~^*#+_\"'`.])\1{2,}")
_COLUMNS = re.compile(r"[^\s.:!?](?:\t| {3})[ \t]*\S|\s\|\s|^\||^\+[-=]{2}|^[-=]{2,} +[-=]{2}|\.{5} ?\d+$")
_CODE = re.compile(r"^(?:>>>|\$|#include|//) |[{}]$|\);$|^[\w.\[\]]+ [-+:]?= \S|^(?:def|class) \w+.*:$|^import [\w.]+$")
_INNER_END = re.compile(r"\w{3}[.!?][\"”]? +[\"“]?[^\W\d_a-z]|[。！？].")
_NOTE = re.compile(r"\[\^?\d{1,4}\]:?\s")


class Line(NamedTuple):
    text: str  # without the white space around it
    start: int
    indent: int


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


def is_ended(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    if text[-1] == "]":
        text = re.sub(r"(?: ?\[[^\[\]]{1,20}\])+$", "", text[-60:])
    last = text.rstrip(CLOSERS + " ")[-1:]
    return last != "" and last in STOPS


def chunks(text: str) -> Iterator[list[Line]]:
    """Runs of lines between blank ones. Fenced code is one run."""
    spacing = 2 if _is_double_spaced(text) else 1
    chunk: list[Line] = []
    blanks, fence = 0, ""
    for line in _lines(text):
        if not line.text:
            blanks += 1
            continue
        opens = not fence and line.text.startswith("```") and text.find("```", line.start + len(line.text)) > 0
        is_full = len(chunk) >= _LONGEST_CHUNK and (is_ended(chunk[-1].text) or len(chunk) >= 2 * _LONGEST_CHUNK)
        if chunk and not fence and (blanks >= spacing or opens or is_full):
            yield chunk
            chunk = []
        chunk.append(line)
        blanks = 0
        if opens:
            fence = "```"
        elif fence and fence in line.text:
            fence, blanks = "", spacing
    if chunk:
        yield chunk


def _lines(text: str) -> Iterator[Line]:
    for match in _LINE.finditer(text):
        raw = match[1]
        if words := raw.strip().strip(_INVISIBLE).strip():
            margin = raw.index(words[0])
            yield Line(words, match.start() + margin, margin and len(raw[:margin].lstrip(_INVISIBLE).expandtabs(4)))
        else:
            yield _BLANK


_BLANK = Line("", 0, 0)


def _is_double_spaced(text: str) -> bool:
    """Whether wrapped text has a blank line after every line."""
    lines = []
    for line in islice(_lines(text), 200):
        if len(line.text) > _WIDEST_WRAP // 2 or (line.text and lines and lines[-1]):
            return False
        lines.append(line.text)
    written = [line for line in lines if line]
    broken = sum(
        len(line) > 25 and not is_ended(line) and following[0].islower() for line, following in pairwise(written)
    )
    return 3 * broken >= len(written) and any(map(is_ended, written))


def units(chunk: list[Line]) -> Iterator[Unit]:
    if kind := _verbatim_kind(chunk):
        yield _unit(chunk, kind)
    elif len(chunk) == 1:
        yield _unit(chunk)
    elif all(line.text[0] == ">" for line in chunk):
        yield from _quotes(chunk)
    else:
        yield from _Flow(chunk).units()


def _unit(lines: list[Line], kind: BlockKind = "paragraph") -> Unit:
    first, last = lines[0], lines[-1]
    text = first.text if first is last else " ".join([line.text for line in lines])
    return Unit(text, first.start, last.start + len(last.text), first.indent, kind)


def _verbatim_kind(chunk: list[Line]) -> BlockKind | None:
    first = chunk[0].text
    if first.startswith((">>> ", "$ ")) or (first.startswith("```") and len(chunk) > 1):
        return "code"
    if is_ended(chunk[-1].text) or (len(chunk) == 1 and chunk[0].indent < 4):
        return None
    rows = [line.text for line in chunk if not MARKER.match(line.text)]
    if len(rows) > 1 and 3 * sum(bool(_COLUMNS.search(row)) for row in rows) >= 2 * len(chunk):
        return "table"
    coded = sum(bool(_CODE.search(row[:200])) for row in rows)
    if 2 * coded >= len(chunk):
        return "code"
    if len(rows) == len(chunk) and min(line.indent for line in chunk) >= 4:
        words = " ".join(rows).split()
        plain = sum(word.strip(",.;:\"'").isalpha() for word in words)
        is_command = first[0].islower() and len(words) < 6 * len(rows)
        return "code" if coded or is_command or plain < 0.6 * len(words) else None
    return None


def _quotes(chunk: list[Line]) -> Iterator[Unit]:
    """An email's quoted paragraphs."""
    lines: list[Line] = []
    for line in [*chunk, _BLANK]:
        if words := line.text.lstrip("> "):
            lines.append(Line(words, line.start + len(line.text) - len(words), line.indent))
        elif lines:
            yield _unit(lines, "quote")
            lines = []


class _Flow:
    """Tells the line ends that an author made from those that wrapping made."""

    def __init__(self, chunk: list[Line]) -> None:
        self._chunk = chunk
        widths = sorted(len(line.text) + line.indent for line in chunk)
        self._width = widths[-1 - len(widths) // 10]  # a long address may stick out
        ended = sum(is_ended(line.text) for line in chunk[:-1])
        self._wrapped = self._width <= _WIDEST_WRAP and 2 * ended < len(chunk) - 1
        self._paragraph_lines = not self._wrapped and 5 * sum(
            len(line.text) > 100 and bool(_INNER_END.search(line.text)) for line in chunk
        ) >= len(chunk)
        unpunctuated = not ended and not is_ended(chunk[-1].text)
        capitals = unpunctuated and not any(line.text[0].islower() or line.text[-1] == "," for line in chunk)
        self._listed = (unpunctuated and self._width < 30) or (capitals and len(chunk) > 2 and self._width < 60)

    def units(self) -> Iterator[Unit]:
        lines: list[Line] = []
        for line in self._chunk:
            if _RULE.fullmatch(line.text):
                yield from self._ruled(lines, line)
                lines = []
            elif lines and self._breaks(lines[0], lines[-1], line):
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

    def _breaks(self, first: Line, line: Line, following: Line) -> bool:
        text, next_text = line.text, following.text
        ended = is_ended(text)
        if self._listed or (text[0] == "#" and line is first) or (next_text[0] == ">") != (text[0] == ">"):
            return True
        if not ended and next_text[0].islower() and next_text[1:2].isalpha() and self._wrapped and len(text) > 24:
            return False
        reach = 1 if is_unspaced(next_text[0]) else len(next_text[:_WIDEST_WRAP].partition(" ")[0])
        short = self._width > _WIDEST_WRAP or line.indent + len(text) + 1 + reach < 0.8 * self._width
        if marker := MARKER.match(next_text):
            label = marker["label"] or ""
            in_list = bool(MARKER.match(first.text)) and (label[:1].isdigit() == first.text[0].isdigit() or ended)
            if in_list or text[-1] in ":;：" or following.indent > line.indent:
                return True
            if label[:1].isupper() or label[:1] == "(":
                return short and (self._wrapped or not ended)
            if short or (ended and label in ("", "1.")):
                return True
        if (SPEAKER.match(next_text) and SPEAKER.match(first.text) and (ended or short or line is first)) or (
            _NOTE.match(next_text) and _NOTE.match(first.text)
        ):
            return True
        if next_text.startswith(("# ", "## ", "### ")):
            return True
        if ended:
            return self._breaks_after_stop(first, line, following, short)
        if MARKER.match(first.text) and following.indent > first.indent:
            return False
        if next_text[0].islower():
            return short and not is_ended(self._chunk[-1].text) and len(text) < 25
        return short and text[-1] not in ",;-–—，、" and text.rpartition(" ")[2] not in english.DANGLING

    def _breaks_after_stop(self, first: Line, line: Line, following: Line, short: bool) -> bool:
        if MARKER.match(first.text):
            return following.indent <= first.indent and (short or not self._wrapped)
        if self._wrapped:
            return short or following.indent > line.indent
        is_heading = len(following.text) < 80 and following.text[-1].isalnum() and following is not self._chunk[-1]
        return self._paragraph_lines or (is_heading and len(following.text) < 0.6 * self._width)
