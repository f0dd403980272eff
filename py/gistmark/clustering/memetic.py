"""The tuned search: a small DDE on F1 whose trials are refined by local moves."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from gistmark.arrays import Floats, Ints, settled
from gistmark.clustering import operators
from gistmark.clustering.criteria import cohesion, measure, modularity
from gistmark.clustering.evolution import Clustering, Population, Stopping, evolve
from gistmark.model import Steps

MOST_TOPICS = 8
_SENTENCES_PER_TOPIC = 4
_SURVEY_STARTS = 2
_SURVEY_ROUNDS = 5
_POPULATION = 6
_GENERATIONS = 5
_STAGNATION = 2
_ROUNDS = 2
_CROSSOVER = 0.6
_SCALE = 0.5
_MOVE_CHANCE = 0.7  # moving all sentences at once would oscillate


def search(similarity: Floats, topics: int | None, stop: Callable[[], bool], rng: Generator) -> Steps[Clustering]:
    """Cluster into the given number of topics, or into as many as give the highest modularity."""
    most = min(MOST_TOPICS, len(similarity) // _SENTENCES_PER_TOPIC)
    choices = np.array([min(topics, len(similarity))]) if topics else np.arange(2, most + 1)
    if choices.max(initial=1) == 1:
        return Clustering(np.zeros(len(similarity), np.intp), [], [])
    clusters, start = _survey(similarity, choices, rng)

    # Every individual descends from one start, so that a label means the same in all of them.
    shape = (_POPULATION, len(similarity))
    redrawn = operators.crossed(rng, shape, 0.5)
    redrawn[0] = False
    first = np.where(redrawn, operators.draw(rng, clusters, shape), start)
    population = Population(
        operators.repair(rng, first, clusters),
        lambda individuals: cohesion(measure(similarity, individuals, clusters)),
    )

    def breed() -> None:
        parents = population.individuals
        mutant = operators.label_mutant(rng, parents[operators.donors(rng, _POPULATION)], _SCALE)
        trials = np.where(operators.crossed(rng, shape, _CROSSOVER), mutant, parents)
        population.challenge(_refine(similarity, trials, np.full(_POPULATION, clusters), _ROUNDS, rng))

    return (yield from evolve(population, breed, Stopping(_GENERATIONS, _STAGNATION, requested=stop)))


def _survey(similarity: Floats, choices: Ints, rng: Generator) -> tuple[int, Ints]:
    """Try each number of clusters briefly, from contiguous blocks with half of the genes redrawn."""
    clusters = np.repeat(choices, _SURVEY_STARTS)
    shape = (len(clusters), len(similarity))
    blocks = np.arange(len(similarity)) * clusters[:, None] // len(similarity)
    starts = np.where(operators.crossed(rng, shape, 0.5), operators.draw(rng, clusters[:, None], shape), blocks)
    found = _refine(similarity, starts, clusters, _SURVEY_ROUNDS, rng)
    best = settled(modularity(similarity, found, int(choices[-1]))).argmax()
    return int(clusters[best]), found[best]


def _refine(similarity: Floats, population: Ints, clusters: Ints, rounds: int, rng: Generator) -> Ints:
    """Move sentences to the cluster where they add most to F1."""
    width = int(clusters.max())
    closed = np.where(np.arange(width) < clusters[:, None], 0, -np.inf).astype(similarity.dtype)[:, :, None]
    own = similarity.diagonal().copy()
    for moving in operators.crossed(rng, (rounds, *population.shape), _MOVE_CHANCE):
        gains = operators.gains(measure(similarity, population, width), own)
        population = np.where(moving, (gains + closed).argmax(axis=1), population)
    return operators.repair(rng, population, clusters)
