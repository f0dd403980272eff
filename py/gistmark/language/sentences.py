"""Cuts a document's prose into the sentences that an extract is chosen from."""

import re
from dataclasses import dataclass, field

from gistmark.language.catalog import Language
from gistmark.language.hyphens import Mender
from gistmark.language.scripts import count_words
from gistmark.model import PROSE, Document, Progress, Steps

_SENTENCE = re.compile(r"\S.*?(?:(?<!\b[A-Z])(?<!e\.g)(?<!i\.e)[.!?][\"”)]*(?=\s+[^a-z\s])|[。！？]|\Z)", re.S)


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
    found, mender = Candidates(), Mender(document.source)
    yield Progress("sentences", 0)
    for index, block in enumerate(document.blocks):
        if block.kind in PROSE:
            for match in _SENTENCE.finditer(document.source, block.start, block.end):
                if any(map(str.isalnum, match[0])):
                    found.starts.append(match.start())
                    found.ends.append(match.end())
                    found.blocks.append(index)
                    found.lines.append(mender.one_line(match[0]))
                    found.words.append(count_words(found.lines[-1]))
    return found
