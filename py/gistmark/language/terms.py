"""Turn sentences into numbered words and terms. A term is a set of words with one stem."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import count

import numpy as np

from gistmark.arrays import Flags, Floats, Ints, offsets
from gistmark.language.catalog import Language
from gistmark.language.characters import cut
from gistmark.language.stopwords import stop_words
from gistmark.model import Progress, Steps

_LINES_AT_ONCE = 1_000
_STEMS_AT_ONCE = 200
_LONGEST_STEMMED = 24
_INVISIBLE = re.compile("[\xad\u200c\u200d]")
_ACCENT = re.compile("[\u0300-\u036f]")
# A character pair that holds hiragana or a Chinese particle straddles two words.
_PARTICLE = re.compile("[\u3041-\u309f的了是在和也就都而及与着或这那我你他她它们們這與]")
_STRIP_PREFIXES = {"arabic", "indonesian", "irish", "persian", "sesotho", "yiddish"}


@dataclass(frozen=True)
class Tokens:
    """Every word of the candidates, in order."""

    sentence: Ints
    form: Ints  # indexes `forms`
    word: Ints  # indexes `words`
    term: Ints
    forms: list[str]  # as written
    words: dict[str, int]  # in lower case
    term_of_word: Ints
    is_content: Flags  # by term: not a stop word
    marks: Ints  # sentences × characters.Kind

    @cached_property
    def bounds(self) -> Ints:
        return offsets(np.bincount(self.sentence, minlength=len(self.marks)))

    @cached_property
    def looks(self) -> Floats:
        """Facts × forms: log length, all in lower case, all in capitals, a number."""
        facts = np.array([list(map(fact, self.forms)) for fact in (len, str.islower, str.isupper, str.isdigit)], float)
        np.log(facts[0], out=facts[0])
        return facts

    def word_flags(self, words: Iterable[str]) -> Flags:
        """By word: whether it is one of these."""
        flags = np.zeros(len(self.words), bool)
        flags[[self.words[word] for word in words if word in self.words]] = True
        return flags

    def holding(self, phrases: Iterable[str], within: int | None = None) -> Flags:
        """By sentence: whether it holds one of these words or pairs of words, among its first `within` if given."""
        split = [phrase.partition(" ") for phrase in phrases]
        found = self.word_flags(first for first, _, second in split if not second)[self.word]
        for first, _, second in split:
            if first in self.words and second in self.words:
                found[:-1] |= (self.word[:-1] == self.words[first]) & (self.word[1:] == self.words[second])
        places = np.flatnonzero(found)
        if within:
            places = places[places - self.bounds[self.sentence[places]] < within]
        return self._sentences_at(places)

    def with_terms(self, terms: Ints) -> Flags:
        """By sentence: whether it holds one of these terms."""
        wanted = np.zeros(len(self.is_content), bool)
        wanted[terms] = True
        return self._sentences_at(np.flatnonzero(wanted[self.term]))

    def _sentences_at(self, places: Ints) -> Flags:
        holds = np.zeros(len(self.marks), bool)
        holds[self.sentence[places]] = True
        return holds


def tokenize(lines: list[str], language: Language, *, stem_all: bool = False) -> Steps[Tokens]:
    """Without `stem_all`, a word is stemmed only if another looks like its relative."""
    forms: defaultdict[str, int] = defaultdict(count().__next__)
    parts = []
    for start in range(0, len(lines) or 1, _LINES_AT_ONCE):
        found = cut(lines[start : start + _LINES_AT_ONCE])
        numbers = np.fromiter(map(forms.__getitem__, found.forms), np.intp, len(found.forms))
        parts.append((found.sentence + start, numbers, found.marks))
        yield Progress("terms", 0.5 * start / (len(lines) or 1))
    sentence, form, marks = map(np.concatenate, zip(*parts, strict=True))

    words, word_of_form = _numbered(_folded(list(forms)))
    keys = _unstemmed(words, language)
    content = list(dict.fromkeys(filter(None, keys)))
    needed = content if stem_all or language.stemmer in _STRIP_PREFIXES else _with_relatives(content)
    stem, stems = _stemmer(language), {}
    for start in range(0, len(needed), _STEMS_AT_ONCE):
        stems.update({word: stem(word) for word in needed[start : start + _STEMS_AT_ONCE]})
        yield Progress("terms", 0.5 + 0.5 * start / len(needed))

    # The space keeps a stop word apart from a stem of the same spelling.
    _, term_of_word = _numbered([stems.get(key, key) or f" {word}" for word, key in zip(words, keys, strict=True)])
    is_content = np.zeros(term_of_word.max(initial=-1) + 1, bool)
    is_content[term_of_word] = list(map(bool, keys))
    word = word_of_form[form]
    return Tokens(sentence, form, word, term_of_word[word], list(forms), words, term_of_word, is_content, marks)


def content_terms(tokens: Tokens, texts: list[str]) -> Ints:
    """The document's content terms in other text, such as its headings, by exact word."""
    words = _folded(cut([" ".join(text.split()) for text in texts]).forms) if texts else []
    terms = tokens.term_of_word[[tokens.words[word] for word in words if word in tokens.words]]
    return terms[tokens.is_content[terms]]


def matching_terms(tokens: Tokens, language: Language, query: str) -> list[Ints]:
    """For each word of a query, the document's terms with its stem. Stop words count only if there is nothing else."""
    asked = list(dict.fromkeys(_folded(cut([" ".join(query.split())]).forms)))
    keys = list(filter(None, _unstemmed(asked, language)))
    if not keys:
        return [tokens.term_of_word[tokens.word_flags([word])] for word in asked]
    stem, known = _stemmer(language), _unstemmed(tokens.words, language)
    start = 0 if language.stemmer in _STRIP_PREFIXES else 2
    starts = {key[:start] for key in _unaccented(keys)}
    by_stem = defaultdict(set)
    for key, plain, term in zip(known, _unaccented(known), tokens.term_of_word.tolist(), strict=True):
        if key and plain[:start] in starts:
            by_stem[_unaccented([stem(key)])[0]].add(term)
    return [np.array(sorted(by_stem[key]), np.intp) for key in dict.fromkeys(_unaccented(list(map(stem, keys))))]


def _numbered(items: list[str]) -> tuple[dict[str, int], Ints]:
    numbers = dict(zip(dict.fromkeys(items), count()))
    return numbers, np.fromiter(map(numbers.__getitem__, items), np.intp, len(items))


def _each(change: Callable[[str], str], words: list[str]) -> list[str]:
    """Change many words in one call."""
    return change("\n".join(words)).split("\n") if words else []


def _folded(forms: list[str]) -> list[str]:
    def fold(text: str) -> str:
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
        return text.replace("’", "'").replace("İ", "i").lower()

    return _each(fold, forms)


def _unaccented(words: list[str]) -> list[str]:
    return _each(lambda text: _ACCENT.sub("", unicodedata.normalize("NFD", text)), words)


def _unstemmed(words: Iterable[str], language: Language) -> list[str]:
    """Each word without its clitics (l'eau, Ada's), or "" for a stop word."""
    stops = stop_words(language)
    bare = [max(word.split("'"), key=len) if "'" in word and word not in stops else word for word in words]
    if language.code in ("zh", "ja"):
        return ["" if word in stops or _PARTICLE.search(word) else word for word in bare]
    return ["" if word in stops else word for word in bare]


def _with_relatives(words: list[str]) -> list[str]:
    """The words that share all but a short ending with a neighbour in the alphabet. Stemming is slow."""
    plain = np.array(_unaccented(words), f"U{_LONGEST_STEMMED}")
    order = np.argsort(plain, kind="stable")
    letters = plain[order].view(np.uint32).reshape(len(words), _LONGEST_STEMMED)
    shared = (letters[1:] != letters[:-1]).argmax(axis=1)
    lengths = np.strings.str_len(plain)[order]
    shorter = np.minimum(lengths[1:], lengths[:-1])
    close = (shared >= np.maximum(shorter - np.where(shorter > 5, 3, shorter - 3), 3)) | (
        plain[order[1:]] == plain[order[:-1]]
    )
    related = np.zeros(len(words), bool)
    related[order[1:][close]] = related[order[:-1][close]] = True
    return [words[index] for index in np.flatnonzero(related).tolist()]


def _stemmer(language: Language) -> Callable[[str], str]:
    if language.stemmer is None:
        return str
    module = import_module(f"snowballstemmer.{language.stemmer}_stemmer")
    stem_word = getattr(module, f"{language.stemmer.title().replace('_', '')}Stemmer")().stemWord
    return lambda word: (stem_word(word) or word) if len(word) <= _LONGEST_STEMMED and word[-1] > "9" else word
