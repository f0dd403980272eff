"""Cut sentences into word forms, by array operations on their characters."""

import re
import unicodedata
from enum import IntEnum
from operator import add
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gistmark.arrays import Ints


class Kind(IntEnum):
    UNSEEN = 0
    SPACE = 1
    OTHER = 2
    APOSTROPHE = 3
    COMMA = 4
    COLON = 5
    QUOTE = 6
    BRACKET = 7
    SYMBOL = 8
    QUESTION = 9
    # From here on, the kinds that words are made of.
    LETTER = 10
    CAPITAL = 11
    DIGIT = 12
    PAIRED = 13


# Thai, Lao, Myanmar, Khmer, kana, Han and Hangul: words are not spaced, or carry their particles.
_PAIRED_RANGES = (
    (0x0E01, 0x0EFF),
    (0x1000, 0x109F),
    (0x1780, 0x17D3),
    (0x3005, 0x3005),
    (0x3041, 0x30FF),
    (0x3400, 0x9FFF),
    (0xAC00, 0xD7A3),
    (0x20000, 0x323AF),
)
_BY_CHARACTER = {
    **dict.fromkeys("'’", Kind.APOSTROPHE),
    **dict.fromkeys(",，、،", Kind.COMMA),
    **dict.fromkeys("?？؟", Kind.QUESTION),
    **dict.fromkeys(":;：；", Kind.COLON),
    **dict.fromkeys('"“”„«»「」', Kind.QUOTE),
    **dict.fromkeys("_/\\@#*&{}", Kind.SYMBOL),
    **dict.fromkeys("\xad\u200c\u200d", Kind.LETTER),  # soft hyphen and joiners, which sit inside words
}
_BY_CATEGORY = {"Lu": Kind.CAPITAL, "Nd": Kind.DIGIT, "Ps": Kind.BRACKET, "Sm": Kind.SYMBOL, "Zs": Kind.SPACE}
_KINDS = np.zeros(0x110000, np.uint8)  # by code point, filled in as characters are met
_PAIRED_RUN = re.compile(rb"\x%02x+" % Kind.PAIRED)


class Forms(NamedTuple):
    forms: list[str]  # as written, in order
    sentence: Ints  # of each form
    marks: Ints  # sentences × Kind: how many characters of each kind


def cut(lines: list[str]) -> Forms:
    """The words of each line. Scripts without spaces give overlapping character pairs."""
    text = unicodedata.normalize("NFC", "\n".join([*(line.replace("\n", " ") for line in lines), ""]))
    codes, kinds = _classify(text)
    marks = np.bincount(_line_numbers(codes) * len(Kind) + kinds, minlength=len(lines) * len(Kind))
    if marks[Kind.PAIRED :: len(Kind)].any():
        codes, kinds = _classify(_paired(text, kinds))

    in_word = kinds >= Kind.LETTER
    apostrophes = np.flatnonzero(kinds == Kind.APOSTROPHE)
    in_word[apostrophes] = in_word[apostrophes - 1] & in_word[apostrophes + 1]
    forms = np.where(in_word, codes, ord(" ")).astype("<u4", copy=False).tobytes().decode("utf-32-le").split()
    last_letters = np.flatnonzero(in_word[:-1] > in_word[1:])
    sentence = np.searchsorted(np.flatnonzero(codes == ord("\n")), last_letters)
    return Forms(forms, sentence, marks.reshape(len(lines), len(Kind)))


def is_paired(form: str) -> bool:
    """Whether a form that `cut` gave is a character pair and not a word."""
    return bool(_KINDS[ord(form[0])] == Kind.PAIRED)


def _line_numbers(codes: NDArray[np.uint32]) -> Ints:
    ends = np.flatnonzero(codes == ord("\n"))
    return np.arange(len(ends)).repeat(ends - np.concatenate([[-1], ends[:-1]]))


def _classify(text: str) -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    kinds = _KINDS.take(codes.astype(np.intp))
    if not kinds.all():
        for code in np.flatnonzero(np.bincount(codes[kinds == Kind.UNSEEN].astype(np.intp))).tolist():
            _KINDS[code] = _kind(chr(code))
        kinds = _KINDS.take(codes.astype(np.intp))
    return codes, kinds


def _kind(character: str) -> Kind:
    category = unicodedata.category(character)
    if kind := _BY_CHARACTER.get(character) or _BY_CATEGORY.get(category):
        return kind
    # Marks count as letters, or Indic words would be cut at their vowel signs. Emoji selectors are marks too.
    if category[0] not in "LM" or character in "\ufe0e\ufe0f":
        return Kind.OTHER
    return Kind.PAIRED if any(low <= ord(character) <= high for low, high in _PAIRED_RANGES) else Kind.LETTER


def _paired(text: str, kinds: NDArray[np.uint8]) -> str:
    pieces, done = [], 0
    for match in _PAIRED_RUN.finditer(kinds.tobytes()):
        run = text[match.start() : match.end()]
        pieces += [text[done : match.start()], " ".join(map(add, run, run[1:])) or run]
        done = match.end()
    return " ".join([*pieces, text[done:]])
