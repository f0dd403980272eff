"""The one home of the options' defaults and validation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from numbers import Integral, Real
from typing import Any, Literal, Self, TypeAlias, get_args

from gistmark.limits import MAX_TOPICS
from gistmark.model import Format, GistmarkError

Method: TypeAlias = Literal["gist", "paper", "lead"]
Criterion: TypeAlias = Literal["F", "F1", "F2"]

DEFAULT_RATIO = 0.2
DEFAULT_MOST_WORDS = 200

CHOICES = {"format": get_args(Format), "method": get_args(Method), "criterion": get_args(Criterion)}
WHOLE_RANGES = {
    "words": (1, math.inf),
    "sentences": (1, math.inf),
    "seed": (0, math.inf),
    "topics": (1, MAX_TOPICS),
    "population": (4, 1_000),  # eq. 7 draws three others for each individual
    "generations": (1, 100_000),
    "stagnation": (1, math.inf),
}
REAL_RANGES = {"ratio": (0, 1), "crossover": (0, 1), "mutation": (0, 1), "scale": (0, 2), "seconds": (0, math.inf)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    words: int | None = None
    sentences: int | None = None
    ratio: float | None = None
    format: Format = "text"
    language: str | None = None
    title: str | None = None
    seed: int = 0
    focus: str | None = None
    pin: Sequence[int] = ()
    exclude: Sequence[int] = ()
    method: Method = "gist"
    topics: int | None = None
    # The paper's search, with the values of its Table 1.
    criterion: Criterion = "F"
    population: int = 155
    generations: int = 1_000
    crossover: float = 0.6
    mutation: float = 0.2
    scale: float = 0.5
    stagnation: int | None = None
    seconds: float | None = None
    explain: bool = False

    @classmethod
    def of(cls, given: dict[str, Any]) -> Self:
        """Options from a caller's names and values. None stands for the default."""
        names = [field.name for field in fields(cls)]
        for name in given:
            if name not in names:
                raise GistmarkError(f"There is no option {name!r}. The options are: {', '.join(names)}.")
        return cls(**{name: value for name, value in given.items() if value is not None})

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not field.default and (expected := _unmet(field.name, value)):
                raise GistmarkError(f"{field.name} must be {expected}, not {value!r:.60}.")
        if sum(length is not None for length in (self.words, self.sentences, self.ratio)) > 1:
            raise GistmarkError("Give one length only: words, sentences or ratio.")
        if both := set(self.pin) & set(self.exclude):
            raise GistmarkError(f"The sentence at {min(both)} is both pinned and excluded.")

    def of_search(self) -> tuple[object, ...]:
        """The options that can change the topics."""
        stopping = (self.generations, self.stagnation, self.seconds)
        return (self.seed, self.criterion, self.population, self.crossover, self.mutation, self.scale, *stopping)

    def word_budget(self, total_words: int) -> float:
        """The length in words. It is unbounded where the length is given in sentences."""
        if self.sentences is not None:
            return math.inf
        if self.words is not None:
            return self.words
        if self.ratio is not None:
            return round(self.ratio * total_words, 6)
        return min(DEFAULT_RATIO * total_words, DEFAULT_MOST_WORDS)


def _unmet(name: str, value: object) -> str | None:
    """What the option must be, if the value is not that."""
    if name in CHOICES:
        return None if value in CHOICES[name] else f"one of {', '.join(CHOICES[name])}"
    if name in WHOLE_RANGES:
        return _outside(value, Integral, "a whole number", *WHOLE_RANGES[name])
    if name == "ratio" and value == 0:
        return "above 0"
    if name in REAL_RANGES:
        return _outside(value, Real, "a number", *REAL_RANGES[name])
    if name in ("pin", "exclude"):
        listed = isinstance(value, list | tuple | set) and all(isinstance(start, Integral) for start in value)
        return None if listed else "a list of sentence starts"
    if name == "explain":
        return None if isinstance(value, bool) else "true or false"
    return None if isinstance(value, str) else "text"


def _outside(value: Any, kind: type, noun: str, low: float, high: float) -> str | None:
    if not isinstance(value, bool) and issubclass(type(value), kind) and low <= value <= high:
        return None
    return f"{noun} of {low} or more" if high == math.inf else f"{noun} from {low} to {high:,}"
