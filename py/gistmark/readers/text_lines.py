"""The lines of plain text, and the width they were wrapped to."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from gistmark.language.boundaries import CLOSERS, STOPS
from gistmark.language.scripts import is_unspaced

WIDEST_WRAP = 200
_SAMPLE = 150  # lines
_LONGEST_CHUNK = 500  # lines that are laid out in one step
_INVISIBLE = "\ufeff\u200b\x00\x1a"
_LINE = re.compile(rf"[^\s{_INVISIBLE}][^\r\n\f\u2028\u2029]*")
_CITATIONS = re.compile(r"(?: ?\[[^\[\]]{1,20}\])+$")


class Line(NamedTuple):
    text: str  # without the white space around it
    start: int
    indent: int
    breaks: int  # the line ends before it: 2 after one blank line

    @property
    def width(self) -> int:
        return self.indent + len(self.text)

    def reach(self, following: "Line") -> int:
        """The width that the line would have with the next word on it."""
        word = following.text[:WIDEST_WRAP].partition(" ")[0]
        return self.width + 1 + (1 if is_unspaced(word[0]) else len(word))


class Wrapping(NamedTuple):
    width: int = 0  # 0: the text is not wrapped
    is_exact: bool = False  # no line ends where another word would fit, unlike text copied from a page
    spacing: int = 1  # 2: a blank line follows every line


def is_ended(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    if text.endswith("]"):
        text = _CITATIONS.sub("", text[-60:])
    last = text.rstrip(CLOSERS + " ")[-1:]
    return last != "" and last in STOPS


def wrapping_of(text: str) -> Wrapping:
    """Judged by the first lines that end in the middle of a sentence."""
    sample = list(islice(_lines(text), _SAMPLE))
    spacing = 2 if all(line.breaks > 1 for line in sample[1:]) else 1
    broken = [
        (line, following)
        for line, following in pairwise(sample)
        if following.breaks == spacing and line.width > 14 and _runs_on(line.text, following.text)
    ]
    width = max((line.width for line, _ in broken), default=0)
    full = sum(line.reach(following) > 0.8 * width for line, following in broken)
    overlong = sum(line.width > 1.15 * width for line in sample)
    if full < 2 * spacing - 1 or width > WIDEST_WRAP or 10 * overlong > len(sample) or 12 * full < len(sample):
        return Wrapping()
    is_exact = full > 5 and all(line.reach(following) > width for line, following in broken)
    return Wrapping(width, is_exact, spacing)


def _runs_on(line: str, following: str) -> bool:
    return line[-1].isalpha() and following[0].isalpha() and (not following[0].isupper() or following.isupper())


def chunks(text: str, wrapping: Wrapping) -> Iterator[list[Line]]:
    """Runs of lines between blank ones. Fenced code is one run."""
    chunk: list[Line] = []
    in_fence = after_fence = False
    for line in _lines(text):
        opens = not in_fence and line.text.startswith("```") and text.find("```", line.start + len(line.text)) > 0
        is_full = len(chunk) >= _LONGEST_CHUNK and (is_ended(chunk[-1].text) or len(chunk) >= 4 * _LONGEST_CHUNK)
        is_apart = line.breaks > wrapping.spacing and not (chunk and _spans_pages(chunk[-1], line, wrapping))
        if chunk and not in_fence and (is_apart or opens or after_fence or is_full):
            yield chunk
            chunk = []
        chunk.append(line)
        after_fence = in_fence and "```" in line.text
        in_fence = opens or (in_fence and not after_fence)
    if chunk:
        yield chunk


def _spans_pages(line: Line, following: Line, wrapping: Wrapping) -> bool:
    """Text copied from pages has blank lines in the middle of sentences, where a page or a column ended."""
    if not wrapping.width or wrapping.is_exact or following.indent > line.indent:
        return False
    return line.width > 0.85 * wrapping.width and following.text[0].islower() and line.text.rstrip(",-")[-1:].isalpha()


def _lines(text: str) -> Iterator[Line]:
    end = 0
    for match in _LINE.finditer(text):
        gap = text[end : match.start()]
        indent = 0 if gap[-1:] == "\n" else len(gap[len(gap.rstrip(" \t\u00a0\u3000")) :].expandtabs(4))
        breaks = gap.count("\n") or gap.count("\r") or 1 + ("\u2028" not in gap)
        yield Line(match[0].rstrip().rstrip(_INVISIBLE).rstrip(), match.start(), indent, breaks)
        end = match.end()
