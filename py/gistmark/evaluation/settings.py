"""What an evaluation is asked to do. It imports no library, so that `--help` works without the extra."""

from dataclasses import dataclass
from typing import get_args

from gistmark.options import Criterion, Options

PAPER: tuple[Criterion, ...] = get_args(Criterion)
TRAINED = ("QCS", "CRF", "SVM")
SYSTEMS = ("gist", *PAPER, "HITS", *TRAINED, "lead", "random", "oracle")
EVERY_SPLIT = "all"

_DEFAULTS = Options()


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    systems: tuple[str, ...] = SYSTEMS
    words: int = 100
    cut_references: bool = False
    split: str | None = None
    limit: int | None = None
    markup: bool = False
    titles: bool = True
    seed: int = _DEFAULTS.seed
    population: int = _DEFAULTS.population
    generations: int = _DEFAULTS.generations

    def __post_init__(self) -> None:
        self.options()  # A bad value is refused before any work starts.

    def options(self) -> Options:
        return Options(words=self.words, seed=self.seed, population=self.population, generations=self.generations)

    def among(self, systems: tuple[str, ...]) -> list[str]:
        """Those of these systems that are asked for."""
        return [system for system in self.systems if system in systems]
