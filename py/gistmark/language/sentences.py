"""Cuts a document's prose into the sentences that an extract is chosen from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain

from gistmark.language.boundaries import CLOSERS, STOPS, Boundaries
from gistmark.language.catalog import Language
from gistmark.language.hyphens import Mender
from gistmark.language.margins import blank_colours, blank_margins
from gistmark.language.pieces import pieces
from gistmark.language.scripts import count_words
from gistmark.language.size import check_size, paced
from gistmark.model import PROSE, Block, Document, Progress, Steps

NO_ENDS = "No sentence ends were found in most of the text, so it was cut at line ends and likely pauses."

_FEWEST_WORDS_TO_CUT = 4  # a word or two needs no stop
_LONGEST_SENTENCE = 250  # words
_LONGEST_SPAN = 3_000  # characters
_LETTER = re.compile(r"[^\W_]")
_boundaries = cache(Boundaries)


@dataclass(slots=True)
class Candidates:
    """Parallel lists, with one entry for each sentence, in document order."""

    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    blocks: list[int] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    words: list[int] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def split(document: Document, language: Language) -> Steps[Candidates]:
    source = document.source
    yield from check_size(source, Progress("sentences", 0))
    cutter = _Cutter(source, language)
    offsets = (cutter.cut(index, block) for index, block in enumerate(document.blocks) if block.kind in PROSE)
    yield from paced("sentences", chain.from_iterable(offsets), len(source))
    found = cutter.found
    words = sum(found.words)
    if words >= _FEWEST_WORDS_TO_CUT and (not cutter.saw_an_end or 2 * cutter.words_in_pieces > words):
        found.notices.append(NO_ENDS)
    return found


class _Cutter:
    def __init__(self, source: str, language: Language) -> None:
        self.found = Candidates()
        self.saw_an_end = False
        self.words_in_pieces = 0
        self._source = source
        self._language = language
        self._rules = _boundaries(language)
        self._one_line = Mender(source).one_line

    def cut(self, index: int, block: Block) -> Iterator[int]:
        """Adds a block's sentences, and yields the offsets reached on the way."""
        offset, text = block.start, blank_colours(self._source[block.start : block.end])
        text = (blank_margins(text) if block.kind == "quote" else text).rstrip()
        start = len(text) - len(text.lstrip())
        for mark in self._rules.marks.finditer(text):
            if mark.end() == len(text) or self._rules.ends(text, start, mark):
                self.saw_an_end = True
                yield from self._add_run(index, offset, text, start, mark.end(2))
                start = mark.end()
            else:
                yield offset + mark.end()
        if start < len(text):
            yield from self._add_run(index, offset, text, start, len(text))

    def _add_run(self, block: int, offset: int, text: str, start: int, end: int) -> Iterator[int]:
        if end - start <= _LONGEST_SPAN:
            line = self._one_line(text[start:end])
            words = count_words(line)
            if words <= 30 or not _is_run_on(line, words):
                self._add(block, offset + start, offset + end, line, words)
                yield offset + end
                return
        for first, last in pieces(text, start, end, self._language):
            line = self._one_line(text[first:last])
            words = count_words(line)
            self._add(block, offset + first, offset + last, line, words)
            self.words_in_pieces += words
            yield offset + last

    def _add(self, block: int, start: int, end: int, line: str, words: int) -> None:
        if _LETTER.search(line):
            found = self.found
            found.starts.append(start)
            found.ends.append(end)
            found.blocks.append(block)
            found.lines.append(line)
            found.words.append(words)


def _is_run_on(line: str, words: int) -> bool:
    """Whether this is several sentences that lack their stops, and not one long one."""
    if words > _LONGEST_SENTENCE:
        return True
    if line[-1] in STOPS or line[-1] in CLOSERS:
        return False
    if any(pause in line for pause in ",;，、،"):
        return words > 120
    return words > 60 or not (line[0].isupper() or line[-1] == ":")
