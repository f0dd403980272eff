"""Puts wrapped text back on one line, mending the words that were broken across lines."""

from collections import Counter
from functools import cached_property

from gistmark.language.scripts import is_unspaced

_HYPHENS = "-\u2010\u00ad"
_EDGE_MARKS = "\"'“”‘’«»„()[]{}.,;:!?*_"
_LONGEST_WORD = 60
_EVIDENCE = 400_000  # characters; counting more would hold up a cancel
# The hyphen of "pre- and post-war" stands for a part that was left out.
_CONJUNCTIONS = frozenset({"and", "or", "und", "oder", "bzw", "sowie", "och", "eller", "og"})
_COMPOUND_HEADS = frozenset({"well", "self", "non", "half", "cross", "high", "low", "long", "short", "anti", "third"})
_COMPOUND_TAILS = frozenset({"based", "known", "related", "specific", "level", "term", "scale", "wide", "free", "like"})


class Mender:
    """Decides by a document's own spelling whether a hyphen at a line's end belongs to its word."""

    def __init__(self, document_text: str) -> None:
        self._text = document_text

    def one_line(self, text: str) -> str:
        """The text with its white space collapsed and its broken words mended."""
        if text.isprintable() and "  " not in text:
            return text.strip()
        lines = [line for raw in text.replace("\0", "").splitlines() if (line := " ".join(raw.split()))]
        for index in range(len(lines) - 1):
            lines[index] = self._open_ended(lines[index], lines[index + 1])
        return "".join(lines).replace("\u00ad", "")

    def _open_ended(self, line: str, following: str) -> str:
        """The line as it must end for the following one to be appended."""
        if is_unspaced(line[-1]) and is_unspaced(following[0]):
            return line
        if line[-1] not in _HYPHENS or not line[-2:-1].isalnum() or not following[0].isalnum():
            return line + " "
        head = line[-_LONGEST_WORD:-1].rpartition(" ")[2].lstrip(_EDGE_MARKS)
        tail = following[:_LONGEST_WORD].partition(" ")[0].rstrip(_EDGE_MARKS)
        if line[-1] == "\u00ad" or (head + tail).lower() in self._words:
            return line if self._words[f"{head}-{tail}".lower()] > self._words[(head + tail).lower()] else line[:-1]
        if tail in _CONJUNCTIONS:
            return line + " "
        return line if self._is_compound(head, tail) else line[:-1]

    def _is_compound(self, head: str, tail: str) -> bool:
        # A compound may be broken inside its last part, which then is no word: "life-threa-".
        last_part = head.rpartition("-")[2]
        if len(last_part) > 3 and last_part.lower() not in self._words and self._words[tail.lower()] < 2:
            head = last_part
        if not (head + tail).replace("’", "").replace("'", "").isalpha() or head[-1].isupper() != tail[0].isupper():
            return True
        head, tail = head.lower(), tail.lower()
        if f"{head}-{tail}" in self._words or head in _COMPOUND_HEADS or tail in _COMPOUND_TAILS:
            return True
        # A broken word's tail occurs at least here, so only a second use shows that it is a word.
        return min(len(head), len(tail)) > 3 and head in self._words and self._words[tail] > 1

    @cached_property
    def _words(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for token, count in Counter(self._text[:_EVIDENCE].lower().split()).items():
            counts[token.strip(_EDGE_MARKS)] += count
        return counts
