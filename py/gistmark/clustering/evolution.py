"""The loop of differential evolution (eq. 8) and its stopping rules, for both searches."""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gistmark.arrays import Floats, Ints, settled
from gistmark.model import Generation, Progress, Steps


class Stopping(NamedTuple):
    generations: int
    stagnation: int | None = None
    seconds: float | None = None
    requested: Callable[[], bool] = lambda: False


class Clustering(NamedTuple):
    labels: Ints
    best: list[float]  # fitness by generation
    mean: list[float]


class Population:
    def __init__(self, individuals: Ints, judge: Callable[[Ints], Floats]) -> None:
        self.individuals = individuals
        self.fitness = settled(judge(individuals))
        self._judge = judge

    def challenge(self, trials: Ints, parents: Ints | None = None) -> None:
        """Eq. 8: a trial replaces its parent if it is fitter."""
        parents = np.arange(len(trials)) if parents is None else parents
        fitness = settled(self._judge(trials))
        fitter = fitness > self.fitness[parents]
        self.individuals[parents[fitter]] = trials[fitter]
        self.fitness[parents[fitter]] = fitness[fitter]

    def fittest(self) -> Ints:
        labels: Ints = self.individuals[self.fitness.argmax()]
        return labels


def evolve(population: Population, breed: Callable[[], None], stopping: Stopping) -> Steps[Clustering]:
    """Call `breed` once a generation until a stopping rule holds. Generation 0 is the starting population."""
    started = time.monotonic()
    best: list[float] = []
    mean: list[float] = []
    for number in range(stopping.generations + 1):
        if number:
            breed()
        best.append(float(population.fitness.max()))
        mean.append(float(population.fitness.mean()))
        generation = Generation(number, best[-1], mean[-1], population.fittest().tolist())
        yield Progress("topics", number / stopping.generations, generation)

        patience = stopping.stagnation
        stagnant = patience is not None and number >= patience and best[-1] == best[-1 - patience]
        late = stopping.seconds is not None and time.monotonic() - started >= stopping.seconds
        if stagnant or late or stopping.requested():
            break
    return Clustering(population.fittest(), best, mean)
