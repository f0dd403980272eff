"""A greedy oracle, which reads the references: a near-best extract, and the labels that other systems learn from."""

import heapq
from collections import Counter
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from gistmark.arrays import Ints
from gistmark.evaluation import rouge
from gistmark.evaluation.sample import Sample

_Gram: TypeAlias = str | tuple[str, str]


def pick(sample: Sample) -> Ints:
    """The sentences that in turn add the most ROUGE-1 and ROUGE-2 recall per word, until the budget is spent."""
    worth = _worth(sample.references)
    offers = [[gram for gram in _grams(rouge.tokens(line, sample.language)) if gram in worth] for line in sample.lines]
    held: Counter[_Gram] = Counter()

    def entry(index: int) -> tuple[float, int]:
        gain = sum(sum(worth[gram][held[gram] : held[gram] + count]) for gram, count in Counter(offers[index]).items())
        return -gain / max(int(sample.words[index]), 1), index

    # A gain can only shrink, so an old one is a bound, and only the queue's head needs a fresh one.
    queue = sorted(map(entry, np.flatnonzero(~sample.is_repeat).tolist()))
    picked, room = [], sample.budget
    while queue and queue[0][0] < 0 and room > 0:
        head = heapq.heappop(queue)
        if (fresh := entry(head[1])) != head:
            heapq.heappush(queue, fresh)
            continue
        picked.append(head[1])
        held.update(offers[head[1]])
        room -= int(sample.words[head[1]])
    return np.array(picked, np.intp)


def _grams(tokens: list[str]) -> list[_Gram]:
    return [*tokens, *pairwise(tokens)]


def _worth(references: list[list[str]]) -> dict[_Gram, list[float]]:
    """The recall that the first, second and each later use of a word or word pair adds."""
    words, pairs = sum(map(len, references)), sum(len(reference[1:]) for reference in references)
    worth: dict[_Gram, list[float]] = {}
    for reference in references:
        for gram, count in Counter(_grams(reference)).items():
            uses = worth.setdefault(gram, [])
            uses += [0.0] * (count - len(uses))
            for use in range(count):
                uses[use] += 1 / (words if isinstance(gram, str) else pairs)
    return worth
