"""Order the sentences, best first."""

from typing import NamedTuple

from gistmark.arrays import Floats, Ints


class Ranking(NamedTuple):
    order: Ints
    scores: Floats  # by sentence
    focus_matched: bool = False
