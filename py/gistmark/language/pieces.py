"""Cuts a run of text that has no sentence ends into pieces of a readable length."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gistmark.language import english
from gistmark.language.catalog import Language
from gistmark.language.scripts import count_words
from gistmark.language.stopwords import stop_words

_FEWEST, _IDEAL, _MOST = 8, 20, 30  # words in a piece
_LONGEST_WORD = 15  # a longer token weighs as several words
_PAUSES = {";": 9, "；": 9, ".": 7, ":": 6, ",": 4, "，": 4, "،": 4, "、": 3}


class _Token(NamedTuple):
    text: str
    start: int
    end: int
    words: float  # in the piece, up to and including this token


def pieces(text: str, start: int, end: int, language: Language) -> Iterator[tuple[int, int]]:
    """Spans that cover the run, cut at its likeliest pauses."""
    longest = 50 if language.code in ("zh", "ja") else 400
    pattern = re.compile(rf"\S[^\s，、；]{{0,{longest}}}[，、；]?")
    stops = stop_words(language)
    while window := _window(pattern.finditer(text, start, end)):
        last = len(window) - 1
        if window[last].end < end or window[last].words > _MOST:
            fitting = [index for index in range(last) if _FEWEST <= window[index].words <= _MOST]
            last = max(fitting, key=lambda index: _pause(window, index, stops), default=max(0, last - 1))
        yield window[0].start, window[last].end
        start = window[last].end


def _window(matches: Iterator[re.Match[str]]) -> list[_Token]:
    """A piece's worth of tokens, and enough beyond it to see that no scrap is left over."""
    window, words = [], 0.0
    for match in matches:
        token = match[0]
        words += max(1 if token.isascii() else count_words(token), len(token) / _LONGEST_WORD)
        window.append(_Token(token.lower(), *match.span(), words))
        if words > _MOST + _FEWEST:
            break
    return window


def _pause(window: list[_Token], index: int, stops: frozenset[str]) -> float:
    """How good a cut after this token is."""
    token, following = window[index], window[index + 1].text
    score = _PAUSES.get(token.text[-1], 0) - abs(token.words - _IDEAL) / 8
    if following in english.TURNS:
        score += 4
    elif following in english.SUBJECTS:
        score += 2.5
    elif following in stops:
        score += 1
    if token.text in english.DANGLING or token.text in english.SUBJECTS or token.text in english.TURNS:
        score -= 5
    elif token.text in stops:
        score -= 1
    return score - 6 * (window[-1].words - token.words < _FEWEST / 2)
