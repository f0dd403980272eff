"""The operators of the search, as functions of a whole population."""

import numpy as np
from numpy.random import Generator

from gistmark.arrays import Flags, Floats, Ints, sigmoid
from gistmark.clustering.criteria import Clusters


def draw(rng: Generator, below: int | Ints, shape: int | tuple[int, ...]) -> Ints:
    return (rng.random(shape) * below).astype(np.intp)


def donors(rng: Generator, size: int) -> Ints:
    """For each individual, three others that all differ: 3 × size."""
    first, second, third = (draw(rng, size - taken, size) for taken in (1, 2, 3))
    second += second >= first
    third += third >= np.minimum(first, second)
    third += third >= np.maximum(first, second)
    others: Ints = (np.arange(size) + 1 + np.array([first, second, third])) % size
    return others


def arithmetic_mutant(trio: Ints, scale: float) -> Floats:
    """The first case of eq. 7."""
    mutant: Floats = trio[0] + scale * (trio[1] - trio[2])
    return mutant


def label_mutant(rng: Generator, trio: Ints, scale: float) -> Ints:
    """Eq. 7 for labels, which have no arithmetic: a difference is a disagreement, and λ the chance to adopt it."""
    mutant: Ints = np.where((trio[1] != trio[2]) & (rng.random(trio[0].shape) < scale), trio[1], trio[0])
    return mutant


def crossed(rng: Generator, shape: tuple[int, ...], rate: float) -> Flags:
    """Where eq. 7 takes the mutant's gene and not the parent's."""
    return rng.random(shape) < rate


def to_labels(genes: Floats, clusters: int) -> Ints:
    """Round and wrap. Halves go to the even side, so that they favour no direction."""
    whole = np.rint(genes).astype(np.intp)
    return whole - whole // clusters * clusters  # NumPy's % is several times slower


def mask(rng: Generator, genes: Floats) -> Flags:
    """Eq. 12, on the paper's labels from 1."""
    return rng.random(genes.shape) < sigmoid(genes + 1)


def invert(population: Ints, kept: Flags) -> Ints:
    """Fig. 1: in each individual, reverse the genes that the mask does not keep."""
    inverted = population.copy()
    inverted[~kept] = population[:, ::-1][~kept[:, ::-1]]
    return inverted


def repair(rng: Generator, population: Ints, clusters: int | Ints) -> Ints:
    """Give each empty cluster a random sentence from the largest one. `clusters` may differ by individual."""
    population = population.copy()
    wanted = np.arange(np.max(clusters)) < np.array(clusters, ndmin=1)[:, None]
    width = wanted.shape[1]
    rows = width * np.arange(len(population))[:, None]
    while True:
        sizes = np.bincount((population + rows).ravel(), minlength=len(population) * width).reshape(-1, width)
        empty = wanted & (sizes == 0)
        broken = np.flatnonzero(empty.any(axis=1))
        if not len(broken):
            return population
        spare = population[broken] == sizes[broken].argmax(axis=1)[:, None]
        population[broken, (spare * (1 + rng.random(spare.shape))).argmax(axis=1)] = empty[broken].argmax(axis=1)


def gains(clusters: Clusters, own: Floats) -> Floats:
    """What each sentence adds to F1 in each cluster, where `own` is its similarity to itself."""
    members, links = clusters.members, clusters.links
    mean = (clusters.inside / np.maximum(clusters.sizes, 1)).astype(links.dtype)[:, :, None]
    # The size once an outsider has joined, or a member has left.
    step = 1 - 2 * members
    size = np.maximum(clusters.sizes.astype(links.dtype)[:, :, None] + step, 1)
    result: Floats = (2 * links + step * own - mean) / size
    return result
