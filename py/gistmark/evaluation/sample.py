"""A corpus document, cut once into the sentences that every system ranks."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse

from gistmark import pipeline
from gistmark.analysis import Analysis
from gistmark.arrays import Flags, Floats, Ints, sums
from gistmark.evaluation import rouge
from gistmark.evaluation.corpus import Record
from gistmark.evaluation.settings import Settings
from gistmark.language.catalog import Language, resolve
from gistmark.language.detection import detect
from gistmark.model import GistmarkError, finish
from gistmark.options import CHOICES, Options
from gistmark.readers import read


@dataclass(frozen=True)
class Sample:
    language: Language
    lines: list[str]
    words: Ints
    blocks: Ints
    is_repeat: Flags
    capitalised: Ints  # words, besides the first
    counts: sparse.csr_array  # sentences × content terms
    terms: list[str]  # their stems, which other documents share
    references: list[list[str]]  # as ROUGE's tokens
    budget: int

    @classmethod
    def of(cls, record: Record, settings: Settings) -> Self:
        analysis = _analyse(*request(record, settings))
        references = [
            rouge.first_words(reference, settings.words) if settings.cut_references else reference
            for reference in record.references
        ]
        return cls(
            analysis.language,
            analysis.candidates.lines,
            analysis.words,
            np.array(analysis.candidates.blocks, np.intp),
            analysis.original != np.arange(len(analysis)),
            _capitalised(analysis),
            *_term_counts(analysis),
            [rouge.tokens(reference, analysis.language) for reference in references],
            settings.words,
        )

    def __len__(self) -> int:
        return len(self.lines)

    def extract(self, order: Ints) -> str:
        """Sentences by rank until the budget is spent, the last one cut, then put in document order."""
        taken, room = {}, self.budget
        # Gistmark never says a sentence twice, so no other system loses words that way either.
        for index in order[~self.is_repeat[order]].tolist():
            taken[index] = rouge.first_words(self.lines[index], room)
            if (room := room - int(self.words[index])) <= 0:
                break
        return "\n".join(taken[index] for index in sorted(taken))

    def score(self, order: Ints) -> list[float]:
        return rouge.recall(rouge.tokens(self.extract(order), self.language), self.references)


class Example(NamedTuple):
    sample: Sample
    features: Floats  # sentences × features


class Labelled(NamedTuple):
    example: Example
    labels: Flags  # the sentences that the oracle picks


def request(record: Record, settings: Settings) -> tuple[str, Options]:
    """The input and options with which a user would summarize this document."""
    options = replace(settings.options(), language=record.lang, title=record.title if settings.titles else None)
    if not settings.markup:
        return record.text, options
    if record.markup is None:
        raise GistmarkError('It has no "markup" field. Leave out --markup.')
    return record.markup, replace(options, format=next((f for f in CHOICES["format"] if f == record.format), "text"))


def _analyse(text: str, options: Options) -> Analysis:
    """The pipeline's sentences, with words left whole: ROUGE's stemmer remembers them from one document to the next."""
    document = finish(read(text, options.format))
    language = resolve(options.language) if options.language else detect(document.source, document.language)
    return replace(finish(pipeline.analyse(document, language._replace(stemmer=None))), language=language)


def _capitalised(analysis: Analysis) -> Ints:
    tokens = analysis.tokens
    is_capitalised = np.array([form[0].isupper() for form in tokens.forms], bool)[tokens.form]
    is_inside = np.diff(tokens.sentence, prepend=-1) == 0
    return sums(tokens.sentence, is_capitalised & is_inside, len(analysis)).astype(np.intp)


def _term_counts(analysis: Analysis) -> tuple[sparse.csr_array, list[str]]:
    tokens, words, stem = analysis.tokens, list(analysis.tokens.words), rouge.stemmer(analysis.language)
    content = tokens.is_content[tokens.term]
    _, first, which = np.unique(tokens.term[content], return_index=True, return_inverse=True)
    stems = [stem(max(words[word].split("'"), key=len)) for word in tokens.word[content][first].tolist()]
    terms, columns = np.unique(np.array(stems, object), return_inverse=True)
    cells = (np.ones(len(which)), (tokens.sentence[content], columns[which]))
    return sparse.csr_array(cells, shape=(len(analysis), len(terms))), terms.tolist()
