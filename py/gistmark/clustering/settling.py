"""Carry a clustering of some sentences over to all of them, in sparse passes."""

import numpy as np

from gistmark.arrays import Floats, Ints, settled, sums
from gistmark.clustering.similarity import TermSets
from gistmark.model import Progress, Steps

_ROUNDS = 3
_SMOOTHING = 0.1
_NEIGHBOUR_VOTE = 2.0


def settle(sets: TermSets, searched: Ints, searched_labels: Ints) -> Steps[Ints]:
    """Move each sentence to the topic whose other sentences make its terms likeliest. No topic is left empty."""
    count = searched_labels.max() + 1
    if count == 1:
        return np.zeros(sets.sentence_count, np.intp)
    labels = np.full(sets.sentence_count, count)  # one more label, for "not yet assigned"
    labels[searched] = searched_labels
    for number in range(_ROUNDS):
        yield Progress("topics", 1)
        votes = _likelihoods(sets, labels, count)
        if number:
            _add_neighbours(votes, labels)
        moved = settled(votes).argmax(axis=0)
        if not np.bincount(moved, minlength=count).all():
            # These moves would empty a topic, so only sentences that have none yet take theirs.
            return np.where(labels < count, labels, moved)
        labels = moved
    return labels


def _likelihoods(sets: TermSets, labels: Ints, count: int) -> Floats:
    """The log likelihood of each sentence's terms under each topic: topics × sentences."""
    held = sets.counts_by(labels)[:count]
    own = labels[sets.sentence]
    # Smoothing towards the whole text keeps unseen terms from favouring the smallest topic.
    prior = _SMOOTHING * sets.term_count * sets.frequency[sets.term] / max(len(sets.term), 1)
    votes = np.empty((count, sets.sentence_count))
    for topic, counts in enumerate(held):
        others = counts.sum() - sets.sizes * (labels == topic) + _SMOOTHING * sets.term_count + 1e-9
        found = np.log(counts.take(sets.term) - (own == topic) + prior)
        votes[topic] = sums(sets.sentence, found, sets.sentence_count) - sets.sizes * np.log(others)
    return votes


def _add_neighbours(votes: Floats, labels: Ints) -> None:
    """Let adjacent sentences vote, as far as this text stays on a topic more than a shuffled one would."""
    chance = ((np.bincount(labels) / len(labels)) ** 2).sum()
    staying = max((labels[1:] == labels[:-1]).mean() - chance, 0) / (1 - chance)
    index = np.arange(len(labels))
    votes[labels, index] += 1e-6  # a sentence without evidence stays where it is
    votes[labels[:-1], index[1:]] += _NEIGHBOUR_VOTE * staying**0.5
    votes[labels[1:], index[:-1]] += _NEIGHBOUR_VOTE * staying**0.5
