"""Find the topics of a text of any length, in linear time."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from gistmark.arrays import Floats, Ints, best_first, sums
from gistmark.clustering import memetic, paper
from gistmark.clustering.evolution import Clustering, Stopping
from gistmark.clustering.settling import settle
from gistmark.clustering.similarity import BASELINE, TermSets, on_grid, sentence_excess
from gistmark.limits import MAX_PAPER_TERM_PAIRS
from gistmark.model import GistmarkError, Steps

_SAMPLE_SENTENCES = 160
_SAMPLE_TERM_PAIRS = 120_000  # bounds the work where sentences are very long


class Topics(NamedTuple):
    clustering: Clustering  # labels for all sentences, numbered in the order in which the text treats them
    searched: Ints  # the sentences that the search saw
    similarity: Floats  # eq. 3 between those

    @property
    def labels(self) -> Ints:
        return self.clustering.labels


def by_memetic_search(sets: TermSets, count: int | None, stop: Callable[[], bool], rng: Generator) -> Steps[Topics]:
    """Evolve on a sample of the sentences, then assign the rest."""
    if count is None:
        # Terms that occur once blur the differences by which the number of topics is chosen.
        sets = sets.keeping(sets.frequency > 1)
    searched = _sample(sets, count or 1)
    sample = sets.take(searched)
    excess = sentence_excess(sample)
    # The baseline adds the same to every clustering's F1, so the search goes without it.
    found = yield from memetic.search(excess, count, stop, rng)
    labels = found.labels
    if len(searched) < sets.sentence_count:
        labels = yield from settle(sets, searched, labels)
    return Topics(found._replace(labels=_in_text_order(labels)), searched, excess + BASELINE)


def by_paper_search(
    sets: TermSets, count: int, parameters: paper.Parameters, stopping: Stopping, rng: Generator
) -> Steps[Topics]:
    if _term_pairs(sets) > MAX_PAPER_TERM_PAIRS:
        raise GistmarkError(
            "This text has too many long sentences for the paper's method. Use the default method, gist."
        )
    similarity = on_grid(sentence_excess(sets) + BASELINE)
    found = yield from paper.search(similarity, min(count, sets.sentence_count), parameters, stopping, rng)
    return Topics(found._replace(labels=_in_text_order(found.labels)), np.arange(sets.sentence_count), similarity)


def _term_pairs(sets: TermSets) -> float:
    return float((sets.sizes.astype(np.float64) ** 2).sum())


def _sample(sets: TermSets, fewest: int) -> Ints:
    """Evenly spread sentences. Of each stretch, the one nearest to a full but ordinary number of terms."""
    pairs = max(_term_pairs(sets) / sets.sentence_count, 1)
    size = max(min(_SAMPLE_SENTENCES, int(_SAMPLE_TERM_PAIRS / pairs)), fewest, 1)
    if size >= sets.sentence_count:
        return np.arange(sets.sentence_count)
    stretch = (np.arange(sets.sentence_count, dtype=np.int64) * size // sets.sentence_count).astype(np.intp)
    order = best_first(-np.abs(sets.sizes - pairs**0.5))
    return order[np.unique(stretch[order], return_index=True)[1]]


def _in_text_order(labels: Ints) -> Ints:
    count = labels.max() + 1
    centres = sums(labels, np.arange(len(labels)), count) / sums(labels, None, count)
    return np.argsort(best_first(-centres))[labels]
