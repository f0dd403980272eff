"""What each shortlisted sentence would add to the extract so far."""

import numpy as np

from gistmark.arrays import Floats, Ints, runs, sums
from gistmark.ranking.features import Evidence

_GAIN = 4.0  # merit for e times as much new content a word
_FLOOR = 0.2  # of the best content a word, granted to all: a plain sentence should outrank a rich fragment
_SHORT = 4  # words added to each length, so that the shortest sentences do not win by density
_SAID = 0.15  # the part of its weight that a word pair keeps once it is in the extract
_SHARED_TERMS = 0.7  # past this share of terms that are in the extract, a sentence restates it
_RESTATING = 12.0


class Novelty:
    def __init__(self, evidence: Evidence, shortlist: Ints, pair_weights: Floats) -> None:
        self._pairs, self._sets = pairs, sets = evidence.pairs, evidence.analysis.sets
        self._weights = pair_weights.copy()
        self._is_said = np.zeros(sets.term_count, bool)
        self._pair_owner, at = runs(pairs.bounds, shortlist)
        self._held_pairs = pairs.pair[at]
        self._term_owner, at = runs(sets.bounds, shortlist)
        self._held_terms = sets.term[at]
        self._per_word = 1 / (evidence.analysis.words[shortlist] + _SHORT)
        self._per_term = 1 / np.maximum(sets.sizes[shortlist], 1)
        self._floor = _FLOOR * self._content().max(initial=0) + 1e-9

    def merit(self) -> Floats:
        """By shortlisted sentence."""
        shared = sums(self._term_owner, self._is_said[self._held_terms], len(self._per_term)) * self._per_term
        result: Floats = _GAIN * np.log(self._content() + self._floor) - _RESTATING * np.maximum(shared, _SHARED_TERMS)
        return result

    def add(self, sentence: int) -> None:
        """Note that this sentence of the text is in the extract."""
        pairs, sets = self._pairs, self._sets
        self._weights[pairs.pair[pairs.bounds[sentence] : pairs.bounds[sentence + 1]]] *= _SAID
        self._is_said[sets.term[sets.bounds[sentence] : sets.bounds[sentence + 1]]] = True

    def _content(self) -> Floats:
        return sums(self._pair_owner, self._weights[self._held_pairs], len(self._per_word)) * self._per_word
