"""Similarity by Normalized Google Distance: eq. 1-3.

Terms that share no sentence have similarity 1/e. Only the excess over that is stored, so it is sparse.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from gistmark.arrays import Flags, Floats, Ints, count_pairs, offsets, product, runs, sums

BASELINE = 1 / math.e
# On this grid, float32 sums of up to 1,024 similarities are exact, so their order cannot matter.
_GRID = 2**14
_SENTENCES_AT_ONCE = 32


@dataclass(eq=False, repr=False)
class TermSets:
    """Each sentence's distinct terms, as (sentence, term) pairs in sorted order."""

    sentence: Ints
    term: Ints
    sentence_count: int
    term_count: int

    @classmethod
    def of(cls, sentence: Ints, term: Ints, sentence_count: int, term_count: int) -> Self:
        return cls(*count_pairs(sentence, term, term_count)[:2], sentence_count, term_count)

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.sentence, minlength=self.sentence_count)

    @cached_property
    def bounds(self) -> Ints:
        return offsets(self.sizes)

    @cached_property
    def frequency(self) -> Ints:
        """The number of sentences that hold each term."""
        return np.bincount(self.term, minlength=self.term_count)

    def take(self, sentences: Ints) -> "TermSets":
        """These sentences alone, with their terms renumbered."""
        sentence, at = runs(self.bounds, sentences)
        kept, term = np.unique(self.term[at], return_inverse=True)
        return TermSets(sentence, term, len(sentences), len(kept))

    def keeping(self, terms: Flags) -> "TermSets":
        """The same sentences with these terms alone, renumbered."""
        kept = terms[self.term]
        numbers = offsets(terms)
        return TermSets(self.sentence[kept], numbers[self.term[kept]], self.sentence_count, int(numbers[-1]))

    def counts_by(self, labels: Ints) -> Floats:
        """In how many sentences of each cluster each term occurs: clusters × terms."""
        shape = (labels.max() + 1, self.term_count)
        return sums(labels[self.sentence] * self.term_count + self.term, None, shape[0] * shape[1]).reshape(shape)

    def means(self, by_term: Floats) -> Floats:
        """For each row of term values, the mean over each sentence's terms: rows × sentences."""
        result = np.zeros((len(by_term), self.sentence_count))
        filled = np.flatnonzero(self.sizes)
        if len(filled):
            totals = np.add.reduceat(by_term.take(self.term, axis=1), self.bounds[filled], axis=1)
            result[:, filled] = totals / self.sizes[filled]
        return result


def term_excess(first: Ints, second: Ints, both: Ints, sentence_count: int) -> Floats:
    """Eq. 1 and 2 less the baseline, from the sentence counts of two terms that share a sentence."""
    log = np.log(np.arange(sentence_count + 1).clip(1))
    above = log[np.maximum(first, second)] - log[both]
    below = log[sentence_count] - log[np.minimum(first, second)]
    # Terms that are both in every sentence give 0/0, which reads as distance 0.
    excess: Floats = np.exp(-above / np.maximum(below, 1e-12)) - BASELINE
    return excess


def _term_affinity(sets: TermSets) -> Floats:
    """The mean excess between each sentence's terms and every term: sentences × terms."""
    owner, at = runs(sets.bounds, sets.sentence)
    first, second, both = count_pairs(sets.term[owner], sets.term[at], sets.term_count)
    excess = term_excess(sets.frequency[first], sets.frequency[second], both, sets.sentence_count)
    rows = offsets(np.bincount(first, minlength=sets.term_count))

    affinity = np.empty((sets.sentence_count, sets.term_count))
    for start in range(0, sets.sentence_count, _SENTENCES_AT_ONCE):
        part = affinity[start : start + _SENTENCES_AT_ONCE]
        held = slice(sets.bounds[start], sets.bounds[start + len(part)])
        owner, at = runs(rows, sets.term[held])
        cells = ((sets.sentence[held] - start) * sets.term_count).take(owner) + second.take(at)
        part[:] = sums(cells, excess.take(at), part.size).reshape(part.shape)
    affinity /= sets.sizes.clip(1)[:, None]
    return affinity


def sentence_excess(sets: TermSets) -> Floats:
    """Eq. 3 less the baseline: sentences × sentences."""
    affinity = _term_affinity(sets)
    parts = range(0, sets.sentence_count, _SENTENCES_AT_ONCE)
    excess = np.concatenate([sets.means(affinity[start : start + _SENTENCES_AT_ONCE]) for start in parts])
    return on_grid((excess + excess.T) / 2)


def on_grid(similarity: Floats) -> Floats:
    return (np.round(similarity * _GRID) / _GRID).astype(np.float32)


def paired_product(members: Floats, similarity: Floats) -> Floats:
    """`members @ similarity` for rows of 0 and 1 and a similarity on the grid, in half of the multiplications.

    A sum on the grid takes 25 bits, so one float64 carries those of two rows exactly.
    """
    half, shift = (len(members) + 1) // 2, 2.0**26
    packed = members[:half].astype(np.float64)
    packed[: len(members) - half] += shift * members[half:]
    both = product(packed, similarity.astype(np.float64))
    second = np.rint(both * (_GRID / shift)) / _GRID
    return np.concatenate([both - shift * second, second[: len(members) - half]], dtype=np.float32)
