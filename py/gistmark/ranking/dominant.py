"""The paper's ranking: salience by dominant sets (Pavan and Pelillo), taking the clusters in turn."""

import numpy as np

from gistmark.arrays import Floats, Ints, best_first, place_in_group, sums
from gistmark.ranking import Ranking

_ROUNDS = 100


def salience(similarity: Floats) -> Floats:
    """Each sentence's weight after replicator dynamics on its cluster."""
    links = similarity.astype(np.float64)
    np.fill_diagonal(links, 0)
    weights: Floats = np.full(len(links), 1 / len(links))
    for _ in range(_ROUNDS if len(links) > 2 else 0):
        weights = weights * (links * weights).sum(axis=1)
        weights /= weights.sum()
    return weights


def rank(similarity: Floats, labels: Ints) -> Ranking:
    scores = np.empty(len(labels))
    sizes = sums(labels, None, labels.max() + 1)
    for cluster in range(len(sizes)):
        members = np.flatnonzero(labels == cluster)
        scores[members] = salience(similarity[np.ix_(members, members)])
    # Outside the dominant set weights shrink towards 0, and only their logarithms stay apart.
    order = best_first(np.round(np.log(scores + 1e-300), 6))
    largest_first = np.argsort(best_first(sizes))
    return Ranking(order[np.lexsort((largest_first[labels[order]], place_in_group(labels[order])))], scores)
