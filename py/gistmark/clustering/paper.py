"""The paper's modified DDE."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from gistmark.arrays import Floats
from gistmark.clustering import operators
from gistmark.clustering.criteria import FITNESS, measure
from gistmark.clustering.evolution import Clustering, Population, Stopping, evolve
from gistmark.model import Steps


class Parameters(NamedTuple):
    criterion: str
    population: int
    crossover: float  # CR
    mutation: float  # MR
    scale: float  # λ


def search(
    similarity: Floats, clusters: int, parameters: Parameters, stopping: Stopping, rng: Generator
) -> Steps[Clustering]:
    shape = (parameters.population, len(similarity))
    if clusters == 1:
        return Clustering(np.zeros(len(similarity), np.intp), [], [])
    population = Population(
        operators.repair(rng, operators.draw(rng, clusters, shape), clusters),
        lambda individuals: FITNESS[parameters.criterion](measure(similarity, individuals, clusters)),
    )

    def breed() -> None:
        parents = population.individuals
        mutant = operators.arithmetic_mutant(parents[operators.donors(rng, len(parents))], parameters.scale)
        genes = np.where(operators.crossed(rng, shape, parameters.crossover), mutant, parents)
        population.challenge(operators.repair(rng, operators.to_labels(genes, clusters), clusters))

        # MR is in no equation. We read it as the chance that an individual is inverted.
        chosen = np.flatnonzero(rng.random(len(parents)) < parameters.mutation)
        if len(chosen):
            population.challenge(operators.invert(parents[chosen], operators.mask(rng, genes[chosen])), chosen)

    return (yield from evolve(population, breed, stopping))
