"""A training document, with how much of each sentence and word pair its reference summaries hold."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from typing import Self

import numpy as np

from gistmark import pipeline
from gistmark.arrays import Floats, Ints, pair_keys, sums
from gistmark.evaluation.corpus import Record
from gistmark.language.catalog import resolve
from gistmark.language.terms import tokenize
from gistmark.model import finish
from gistmark.options import Options
from gistmark.ranking.features import Evidence
from gistmark.readers import read

_TERM_WORTH = 0.2  # of a word pair
_SHORT = 8


@dataclass(frozen=True, slots=True)
class Example:
    corpus: str
    record: Record
    evidence: Evidence  # without the title
    pair_worth: Floats  # the share of the references that hold the pair
    sentence_worth: Floats  # matches a word

    @classmethod
    def of(cls, corpus: str, record: Record) -> Self:
        language = resolve(record.lang) if record.lang else None
        analysis = finish(pipeline.analyse(finish(read(record.text, "text")), language))
        topics, _ = finish(pipeline.find_topics(analysis, None, Options()))
        evidence = Evidence.of(analysis, topics.labels, None)

        # Tokenized together, the text and its references number their stems alike.
        references = record.references
        joint = finish(tokenize([*analysis.candidates.lines, *references], analysis.language, stem_all=True))
        own, pairs = analysis.tokens, evidence.pairs
        keys = pair_keys(joint.term[:-1], joint.term[1:], len(joint.is_content))
        spans: list[Ints] = [np.arange(*joint.bounds[len(analysis) + each :][:2]) for each in range(len(references))]
        pair_worth = np.mean([np.isin(keys[pairs.place], keys[span[:-1]]) for span in spans], axis=0)
        term_worth = np.zeros(len(own.is_content))
        term_worth[own.term] = np.mean(
            [np.isin(joint.term[: len(own.term)], joint.term[span]) for span in spans], axis=0
        )

        matches = sums(pairs.sentence, pair_worth[pairs.pair], len(analysis))
        matches += _TERM_WORTH * sums(analysis.sets.sentence, term_worth[analysis.sets.term], len(analysis))
        return cls(corpus, record, evidence, pair_worth, matches / (analysis.words + _SHORT))

    def as_short_text(self, sentences: int) -> Self:
        """Its first sentences without headings, as people paste text. The corpora have few such documents."""
        found = self.evidence.analysis.candidates
        paragraphs = groupby(zip(found.blocks, found.lines[:sentences], strict=False), key=itemgetter(0))
        text = "\n\n".join(" ".join(line for _, line in lines) for _, lines in paragraphs)
        return self.of(self.corpus, replace(self.record, text=text))

    def with_title(self) -> Evidence:
        return replace(self.evidence, title=self.record.title)
