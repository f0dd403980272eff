"""Group words by their Snowball stem, calling the stemmer as seldom as possible: it is the slowest step."""

import re
import unicodedata
from collections import defaultdict
from importlib import import_module

import numpy as np

from gistmark.language.catalog import Language
from gistmark.model import Progress, Steps

_LONGEST = 24
_AT_ONCE = 200
_MOST_REMEMBERED = 50_000
_ACCENT = re.compile("[\u0300-\u036f]")
# These stemmers also strip prefixes, so a word's relatives may be anywhere in the alphabet.
_STRIP_PREFIXES = {"arabic", "indonesian", "irish", "persian", "sesotho", "yiddish"}
# Porter's rules change no word that lacks one of these endings.
_PORTER_ENDINGS = (*"sye", "ed", "ing", "al", "er", "ic", "ion", "ant", "ent", "ism", "ful", "ator", "ll", "i", "ou")
_remembered: defaultdict[str, dict[str, str]] = defaultdict(dict)


def stems(words: list[str], language: Language) -> Steps[dict[str, str]]:
    """The stem of each word. Numbers, codes and words in a language without a stemmer are left out."""
    if language.stemmer is None:
        return {}
    if len(_remembered[language.stemmer]) > _MOST_REMEMBERED:
        forget()
    known = _remembered[language.stemmer]
    words = [word for word in words if len(word) <= _LONGEST and word[-1] > "9"]
    new = [word for word in words if word not in known]
    # One module, as the package's own list would load every language. A stemmer has state, so it is not shared.
    module = import_module(f"snowballstemmer.{language.stemmer}_stemmer")
    stem = getattr(module, f"{language.stemmer.title().replace('_', '')}Stemmer")().stemWord
    for start in range(0, len(new), _AT_ONCE):
        known.update({word: stem(word) or word for word in new[start : start + _AT_ONCE]})
        yield Progress("terms", 0.5 + 0.5 * start / len(new))
    return {word: known[word] for word in words}


def families(words: list[str], language: Language) -> Steps[dict[str, str]]:
    """A name that the words of one stem share. A word that looks like no other is left out."""
    if language.stemmer is None or language.stemmer in _STRIP_PREFIXES:
        return (yield from stems(words, language))
    if language.code != "en":
        return (yield from stems(_with_relatives(words), language))
    bases = _english_bases(words)
    related = _with_relatives([word for word in words if word not in bases])
    found = yield from stems([word for word in related if word.endswith(_PORTER_ENDINGS)], language)
    for word in sorted(bases, key=len):
        found[word] = found.get(bases[word], bases[word])
    return found


def possible_relatives(asked: list[str], words: list[str], language: Language) -> list[str]:
    """The words that could share a stem with one that is asked for."""
    if language.stemmer in _STRIP_PREFIXES:
        return words
    starts = {word[:2] for word in unaccented(asked)}
    return [word for word, plain in zip(words, unaccented(words), strict=True) if plain[:2] in starts]


def forget() -> None:
    _remembered.clear()


def unaccented(words: list[str]) -> list[str]:
    joined = "\n".join(words)
    return words if joined.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", joined)).split("\n")


def _english_bases(words: list[str]) -> dict[str, str]:
    """For words that are another of the words plus an ending that Porter's first step drops, that other word."""
    present, bases = set(words), {}
    for word in words:
        if word[-1] == "s":
            if word[:-1] in present and word[-2] != "s":
                bases[word] = word[:-1]
        elif len(word) > 5 and word.endswith(("ed", "ing")):
            rest = word[: -2 if word[-1] == "d" else -3]
            if f"{rest}e" in present:
                bases[word] = f"{rest}e"
            elif len(rest) > 3 and rest in present:
                bases[word] = rest
    return bases


def _with_relatives(words: list[str]) -> list[str]:
    """The words that share all but a short ending with a neighbour in the alphabet."""
    plain = np.array(unaccented(words), f"U{_LONGEST}")
    order = np.argsort(plain, kind="stable")
    letters = plain[order].view(np.uint32).reshape(len(words), _LONGEST)
    differ = letters[1:] != letters[:-1]
    differ[:, -1] = True
    lengths = np.strings.str_len(plain)[order]
    shorter = np.minimum(lengths[1:], lengths[:-1])
    close = differ.argmax(axis=1) >= np.maximum(shorter - 1 - (shorter > 4) - (shorter > 6), 3)
    related = np.zeros(len(words), bool)
    related[order[1:][close]] = related[order[:-1][close]] = True
    return [words[index] for index in np.flatnonzero(related).tolist()]
