"""A document cut into sentences and terms: what clustering and ranking work from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gistmark.arrays import Ints
from gistmark.clustering.similarity import TermSets
from gistmark.language.catalog import Language
from gistmark.language.characters import cut
from gistmark.language.sentences import Candidates
from gistmark.language.speakers import without_speakers
from gistmark.language.terms import Tokens
from gistmark.model import Document


@dataclass(eq=False, repr=False)
class Analysis:
    document: Document
    language: Language
    candidates: Candidates
    tokens: Tokens

    def __len__(self) -> int:
        return len(self.candidates.lines)

    @cached_property
    def words(self) -> Ints:
        return np.array(self.candidates.words, np.intp)

    @cached_property
    def original(self) -> Ints:
        """For each sentence, the first one that reads the same."""
        first: dict[str, int] = {}
        keys = (line.lower().rstrip(".!。") for line in self.candidates.lines)
        return np.array([first.setdefault(key, index) for index, key in enumerate(keys)], np.intp)

    @cached_property
    def spoken(self) -> list[str]:
        return without_speakers(self.candidates.lines)

    @cached_property
    def sets(self) -> TermSets:
        tokens = self.tokens
        content = tokens.is_content[tokens.term]
        if self.spoken is not self.candidates.lines:
            # Who speaks is not what a sentence is about.
            labels = [line.removesuffix(said) for line, said in zip(self.candidates.lines, self.spoken, strict=True)]
            skipped = np.bincount(cut(labels).sentence, minlength=len(self))
            content &= np.arange(len(content)) >= (tokens.bounds[:-1] + skipped)[tokens.sentence]
        return TermSets.of(tokens.sentence[content], tokens.term[content], len(self), len(tokens.is_content))
