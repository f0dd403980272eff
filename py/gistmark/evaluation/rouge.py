"""ROUGE recall as ROUGE-1.5.5 gives it with `-n 2 -2 4 -u -m -f A`. The rouge-metric package does the counting."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files

import snowballstemmer
from rouge_metric import PyRouge

from gistmark.language.catalog import ENGLISH, Language
from gistmark.language.characters import cut
from gistmark.language.scripts import count_words

METRICS = ("rouge-1", "rouge-2", "rouge-su4")

_COUNTER = PyRouge(rouge_n=(1, 2), rouge_l=False, rouge_su=True, skip_gap=4)
_ASCII_WORD = re.compile("[A-Za-z0-9]+")
_HAN_OR_KANA = re.compile("[\u3041-\u30ff\u3400-\u9fff\U00020000-\U000323af]")
_FOLDED = str.maketrans({"'": " ", "’": " ", "İ": "i", "\xad": None})
_SHORTEST_STEMMED = 4


def recall(summary: list[str], references: Iterable[list[str]]) -> list[float]:
    """Each of METRICS for a summary's tokens. Matches and totals are pooled over the references."""
    scores = _COUNTER.evaluate_tokenized([[summary]], [[[reference] for reference in references]])
    return [scores[metric]["r"] for metric in METRICS]


def tokens(text: str, language: Language) -> list[str]:
    """The stems of a text's words, stop words included."""
    if language == ENGLISH:
        words = " ".join(_ASCII_WORD.findall(text)).lower().split()
    else:
        # The original drops every letter outside ASCII. Chinese and Japanese are customarily scored by character.
        folded = " ".join(unicodedata.normalize("NFKC", text).translate(_FOLDED).lower().split())
        words = cut([_HAN_OR_KANA.sub(r" \g<0> ", folded)]).forms
    return list(map(stemmer(language), words))


def first_words(text: str, count: int) -> str:
    """The longest start of a text with at most `count` words, also where no spaces part them."""
    if count_words(text) <= count:
        return text
    return text[: bisect_right(range(1, len(text)), count, key=lambda end: count_words(text[:end]))].rstrip()


@cache
def stemmer(language: Language) -> Callable[[str], str]:
    stem_word = snowballstemmer.stemmer(language.stemmer).stemWord if language.stemmer else str
    irregular = _irregular_forms() if language == ENGLISH else {}
    return cache(lambda word: word if len(word) < _SHORTEST_STEMMED else irregular.get(word) or stem_word(word))


def _irregular_forms() -> dict[str, str]:
    """WordNet's list ("went" is "go"), which the original consults before it stems."""
    folder = files("rouge_metric") / "RELEASE-1.5.5" / "data" / "WordNet-2.0-Exceptions"
    lists = ((folder / f"{part}.exc").read_text("ascii") for part in ("adj", "adv", "noun", "verb"))
    return {form: base for text in lists for form, base, *_ in map(str.split, text.splitlines())}
