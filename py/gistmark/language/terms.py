"""Turn sentences into numbered words and terms. A term is a set of words with one stem."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count

import numpy as np

from gistmark.arrays import Flags, Floats, Ints, offsets
from gistmark.language import stemming
from gistmark.language.catalog import Language
from gistmark.language.characters import cut
from gistmark.language.stopwords import stop_words
from gistmark.model import Progress, Steps, finish

_LINES_AT_ONCE = 1_000
_INVISIBLE = re.compile("[\xad\u200c\u200d]")
# A character pair that holds hiragana or a Chinese particle straddles two words.
_PARTICLES = {*map(chr, range(0x3041, 0x30A0)), *"的了是在和也就都而及与着或这那我你他她它们們這與"}


@dataclass(eq=False, repr=False)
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
        lengths = np.fromiter(map(len, self.forms), float, len(self.forms))
        cases = (np.frombuffer(bytes(map(fact, self.forms)), bool) for fact in (str.islower, str.isupper, str.isdigit))
        return np.array([np.log(lengths), *cases])

    def word_flags(self, words: Iterable[str]) -> Flags:
        """By word: whether it is one of these."""
        flags = np.zeros(len(self.words), bool)
        flags[[self.words[word] for word in words if word in self.words]] = True
        return flags

    def holding(self, phrases: tuple[str, ...], within: int | None = None) -> Flags:
        """By sentence: whether it holds one of these words or pairs of words, among its first `within` if given."""
        singles, pairs = _parsed(phrases)
        present = {(self.words[a], self.words[b]) for a, b in pairs if a in self.words and b in self.words}
        if not present and self.words.keys().isdisjoint(singles):
            return np.zeros(len(self.marks), bool)
        found = self.word_flags(singles).take(self.word)
        if present:
            opens = np.zeros(len(self.words), bool)
            opens[[first for first, _ in present]] = True
            at = np.flatnonzero(opens.take(self.word[:-1]))
            met = zip(self.word[at].tolist(), self.word[at + 1].tolist(), strict=True)
            found[at] |= np.fromiter(map(present.__contains__, met), bool, len(at))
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
    stems = yield from (stemming.stems if stem_all else stemming.families)(content, language)

    # The space keeps a stop word apart from a stem of the same spelling.
    _, term_of_word = _numbered([stems.get(key, key) or f" {word}" for word, key in zip(words, keys, strict=True)])
    is_content = np.zeros(term_of_word.max(initial=-1) + 1, bool)
    is_content[term_of_word] = list(map(bool, keys))
    word = word_of_form[form]
    return Tokens(sentence, form, word, term_of_word[word], list(forms), words, term_of_word, is_content, marks)


def content_terms(tokens: Tokens, text: str) -> Ints:
    """The document's content terms in other text, such as its title, by exact word."""
    words = _words_of(text)
    terms = tokens.term_of_word[[tokens.words[word] for word in words if word in tokens.words]]
    return terms[tokens.is_content[terms]]


def matching_terms(tokens: Tokens, language: Language, query: str) -> list[Ints]:
    """For each word of a query, the document's terms with its stem. Stop words count only if there is nothing else."""
    asked = list(dict.fromkeys(_words_of(query)))
    keys = list(filter(None, _unstemmed(asked, language)))
    if not keys:
        return [tokens.term_of_word[tokens.word_flags([word])] for word in asked]
    known = dict(zip(_unstemmed(tokens.words, language), tokens.term_of_word.tolist(), strict=True))
    near = stemming.possible_relatives(keys, list(filter(None, known)), language)
    stems = finish(stemming.stems([*keys, *near], language))
    wanted, found = (stemming.unaccented([stems.get(key, key) for key in each]) for each in (keys, near))
    terms = np.array([known[key] for key in near], np.intp)
    return [terms[np.array([each == stem for each in found], bool)] for stem in dict.fromkeys(wanted)]


@cache
def _parsed(phrases: tuple[str, ...]) -> tuple[list[str], list[list[str]]]:
    return [each for each in phrases if " " not in each], [each.split() for each in phrases if " " in each]


def _numbered(items: list[str]) -> tuple[dict[str, int], Ints]:
    numbers = dict(zip(dict.fromkeys(items), count()))
    return numbers, np.fromiter(map(numbers.__getitem__, items), np.intp, len(items))


def _words_of(text: str) -> list[str]:
    return _folded(cut([text]).forms) if text else []


def _folded(forms: list[str]) -> list[str]:
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", "\n".join(forms)))
    return text.replace("’", "'").replace("İ", "i").lower().split("\n") if forms else []


def _unstemmed(words: Iterable[str], language: Language) -> list[str]:
    """Each word without its clitics (l'eau, Ada's), or "" for a stop word."""
    stops = stop_words(language)
    bare = [max(word.split("'"), key=len) if "'" in word and word not in stops else word for word in words]
    if language.code in ("zh", "ja"):
        return ["" if word in stops or not _PARTICLES.isdisjoint(word) else word for word in bare]
    return ["" if word in stops else word for word in bare]
