"""Find the topics of a text of any length, in linear time."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from gistmark.arrays import Floats, Ints, best_first, product, settled, sums
from gistmark.clustering import memetic, paper
from gistmark.clustering.evolution import Clustering, Stopping
from gistmark.clustering.similarity import BASELINE, TermSets, on_grid, sentence_excess, term_affinity
from gistmark.model import Progress, Steps

_SAMPLE_SENTENCES = 160
_SAMPLE_TERM_PAIRS = 120_000  # bounds the work where sentences are very long
_SETTLING_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Topics:
    clustering: Clustering  # labels for all sentences, numbered in the order in which the text treats them
    searched: Ints  # the sentences that the search saw
    similarity: Floats  # eq. 3 between those

    @property
    def labels(self) -> Ints:
        return self.clustering.labels


def by_memetic_search(sets: TermSets, count: int | None, stop: Callable[[], bool], rng: Generator) -> Steps[Topics]:
    """Evolve on a sample of the sentences, then assign the rest."""
    searched = _sample(sets, count or 1)
    sample, vocabulary = sets.take(searched)
    affinity = term_affinity(sample)
    excess = sentence_excess(sample, affinity)
    # The baseline adds the same to every clustering's F1, so the search goes without it.
    found = yield from memetic.search(excess, count, stop, rng)

    labels = found.labels
    if len(searched) < sets.sentence_count:
        members = (labels == np.arange(labels.max() + 1)[:, None]).astype(np.float64)
        profiles = np.zeros((len(members), sets.term_count))
        profiles[:, vocabulary] = product(members, affinity) / members.sum(axis=1, keepdims=True)
        labels = _assign(sets, profiles, searched, found.labels)
        for _ in range(_SETTLING_ROUNDS):
            yield Progress("topics", 1)
            labels = _assign(sets, _term_shares(sets, labels), searched, found.labels)
    return Topics(replace(found, labels=_in_text_order(labels)), searched, excess + BASELINE)


def by_paper_search(
    sets: TermSets, count: int, parameters: paper.Parameters, stopping: Stopping, rng: Generator
) -> Steps[Topics]:
    similarity = on_grid(sentence_excess(sets, term_affinity(sets)) + BASELINE)
    found = yield from paper.search(similarity, min(count, sets.sentence_count), parameters, stopping, rng)
    return Topics(replace(found, labels=_in_text_order(found.labels)), np.arange(sets.sentence_count), similarity)


def _sample(sets: TermSets, fewest: int) -> Ints:
    """Evenly spread sentences. Of each stretch, the one nearest to a full but ordinary number of terms."""
    pairs = max(float(np.mean(sets.sizes.astype(np.float64) ** 2)), 1)
    size = max(min(_SAMPLE_SENTENCES, int(_SAMPLE_TERM_PAIRS / pairs)), fewest, 1)
    if size >= sets.sentence_count:
        return np.arange(sets.sentence_count)
    stretch = (np.arange(sets.sentence_count, dtype=np.int64) * size // sets.sentence_count).astype(np.intp)
    order = best_first(-np.abs(sets.sizes - pairs**0.5))
    return order[np.unique(stretch[order], return_index=True)[1]]


def _term_shares(sets: TermSets, labels: Ints) -> Floats:
    """How strongly each term points to each topic: topics × terms."""
    count = labels.max() + 1
    held = sums(labels[sets.sentence] * sets.term_count + sets.term, None, count * sets.term_count).reshape(count, -1)
    shares = held.sum(axis=1, keepdims=True) / max(len(sets.term), 1)
    result: Floats = (held - shares * sets.frequency) / (sets.frequency + 3) / np.sqrt(shares + 1e-9)
    return result


def _assign(sets: TermSets, profiles: Floats, searched: Ints, searched_labels: Ints) -> Ints:
    """Each sentence goes to the topic nearest to its terms, with its neighbours' terms as a weaker vote."""
    nearness = np.concatenate([sets.means(profile[None]) for profile in profiles]) * np.sqrt(sets.sizes)
    votes = nearness.copy()
    votes[:, 1:] += 0.2 * nearness[:, :-1]
    votes[:, :-1] += 0.2 * nearness[:, 1:]
    labels: Ints = settled(votes).argmax(axis=0)
    labels[searched] = searched_labels
    return labels


def _in_text_order(labels: Ints) -> Ints:
    count = labels.max() + 1
    centres = sums(labels, np.arange(len(labels)), count) / sums(labels, None, count)
    return np.argsort(best_first(-centres))[labels]
