"""The criteria of a clustering (eq. 4-6), for a whole population at once.

A population is individuals × sentences, holding labels from 0. The paper's labels start at 1.
"""

from typing import NamedTuple

import numpy as np

from gistmark.arrays import IN_BROWSER, Floats, Ints, product, sigmoid, sums
from gistmark.clustering.similarity import paired_product


class Clusters(NamedTuple):
    """The sums that every criterion is made of. Axes: individual, cluster, sentence."""

    members: Floats  # 1 where the sentence is in the cluster
    links: Floats  # the sentence's summed similarity to the cluster's members
    cells: Ints  # by individual and sentence: its cluster's index in the flattened sizes
    sizes: Floats
    inside: Floats  # the summed similarity over all pairs in the cluster, i = j included


def measure(similarity: Floats, population: Ints, clusters: int) -> Clusters:
    members = (population[:, None, :] == np.arange(clusters)[:, None]).astype(similarity.dtype)
    # Without BLAS this product is most of the search. Only similarities on the grid are float32.
    multiply = paired_product if IN_BROWSER and similarity.dtype == np.float32 else product
    links = multiply(members.reshape(-1, len(similarity)), similarity).reshape(members.shape)
    cells = population + np.arange(0, clusters * len(population), clusters)[:, None]
    own = links.take(cells * len(similarity) + np.arange(len(similarity)))
    sizes = sums(cells.ravel(), None, len(population) * clusters).reshape(-1, clusters)
    return Clusters(members, links, cells, sizes, sums(cells.ravel(), own.ravel(), sizes.size).reshape(sizes.shape))


def cohesion(clusters: Clusters) -> Floats:
    """F1, eq. 5. The paper prints times size and says "average"; only dividing avoids one giant cluster."""
    result: Floats = (clusters.inside / np.maximum(clusters.sizes, 1)).sum(axis=1)
    return result


def overlap(clusters: Clusters) -> Floats:
    """F2, eq. 6: the mean similarity between two clusters, summed over all pairs."""
    weights = 1 / clusters.sizes
    to_all = np.einsum("pk,pkn->pn", weights, clusters.links)
    own_weight = weights.take(clusters.cells)
    result: Floats = ((to_all * own_weight).sum(axis=1) - (clusters.inside * weights**2).sum(axis=1)) / 2
    return result


def balance(clusters: Clusters) -> Floats:
    """F, eq. 4. With the printed exponent F2, it would reward what eq. 6 minimises."""
    return (1 + sigmoid(cohesion(clusters))) ** (1 / overlap(clusters))


def separation(clusters: Clusters) -> Floats:
    """The fitness for F2, eq. 10."""
    return 1 / overlap(clusters)


FITNESS = {"F": balance, "F1": cohesion, "F2": separation}


def modularity(similarity: Floats, population: Ints, clusters: int) -> Floats:
    """Newman's modularity, which unlike F1 can compare different numbers of clusters."""
    graph = np.maximum(similarity, 0)
    np.fill_diagonal(graph, 0)
    found = measure(graph, population, clusters)
    degrees = found.links.sum(axis=2, dtype=np.float64)
    total = max(float(degrees[0].sum()), 1e-12)
    result: Floats = (found.inside / total - (degrees / total) ** 2).sum(axis=1)
    return result
