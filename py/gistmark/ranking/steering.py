"""Apply the reader's pins and exclusions, and cut the ranking at the length."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from gistmark.arrays import Flags, Ints
from gistmark.model import GistmarkError
from gistmark.options import Options


class Steering(NamedTuple):
    pinned: Flags
    barred: Flags  # excluded, or a repeat of another sentence

    @classmethod
    def of(cls, starts: list[int], original: Ints, options: Options) -> Self:
        """`original` gives for each sentence the first one with the same text."""
        pins = _indices(starts, options.pin, "pin")
        # Of several copies one stands for all: the first, unless the reader pinned another.
        standing = np.arange(len(starts))
        standing[original[pins]] = pins
        standing[original[_indices(starts, options.exclude, "exclude")]] = -1
        barred = standing[original] != np.arange(len(starts))
        pinned = np.zeros(len(starts), bool)
        pinned[pins] = True
        return cls(pinned & ~barred, barred)

    @property
    def longest(self) -> int:
        return int((~self.barred).sum())

    @property
    def shortest(self) -> int:
        return min(max(int(self.pinned.sum()), 1), self.longest)

    def reorder(self, order: Ints) -> Ints:
        return order[np.argsort(self.barred[order].astype(np.int8) - self.pinned[order], kind="stable")]

    def extract_size(self, ranked_words: Ints, options: Options) -> int:
        """The length of the longest prefix of the ranking that fits."""
        fitting = int((ranked_words.cumsum() <= options.word_budget(int(ranked_words.sum()))).sum())
        return min(max(options.sentences or fitting, self.shortest), self.longest)


def _indices(starts: list[int], wanted: Iterable[int], option: str) -> Ints:
    indices = []
    for start in sorted(wanted, reverse=True):
        indices.append(bisect_left(starts, start))
        if starts[indices[-1] : indices[-1] + 1] != [start]:
            raise GistmarkError(f"{option}: no sentence starts at {start}. Use the start of a sentence of this text.")
    return np.array(indices, np.intp)
