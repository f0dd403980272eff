"""Turn the merit of single sentences into one order, of which every prefix is a good extract."""

import numpy as np

from gistmark.arrays import Flags, Floats, Ints, best_first, offsets, runs, settled, sums
from gistmark.ranking.features import Evidence
from gistmark.ranking.layout import Role

_HEAD_WORDS = 300
_GAIN = 4.0  # merit for e times as much new content a word
_FLOOR = 0.2  # of the best content a word, granted to all: a plain sentence should outrank a rich fragment
_SHORT = 4  # words added to each length, so that the shortest sentences do not win by density
_SAID = 0.15  # the part of its weight that a word pair keeps once it is in the extract
_REPEATING = 3.0
_FREE_WORDS = 110  # up to here merit alone decides
_WORDS_FOR_ALL = 25  # a part with 1/n of the text is in the extract by n times this many words


def head(evidence: Evidence, merit: Floats, shortlist: Ints, weights: Floats, pinned: Flags) -> Ints:
    """Pick greedily from the shortlist, in text order, by merit and by the weight of the word pairs not yet said."""
    pairs, words = evidence.pairs, evidence.analysis.words[shortlist]
    owner, at = runs(pairs.bounds, shortlist)
    held, bounds = pairs.pair[at], offsets(np.bincount(owner, minlength=len(shortlist))).tolist()
    weights = weights.copy()
    weights[pairs.pair[pinned[pairs.sentence]]] *= _SAID
    joined, per_word = merit[shortlist], 1 / (words + _SHORT)
    floor = _FLOOR * (sums(owner, weights[held], len(shortlist)) * per_word).max(initial=0) + 1e-9
    standing = joined - evidence.flaws.cost_alone[shortlist] * ~pinned[shortlist - 1]
    is_followed = np.append(np.diff(shortlist) == 1, False)

    picked: list[int] = []
    room = _HEAD_WORDS
    while room > 0 and len(picked) < len(shortlist):
        gains = np.log(sums(owner, weights[held], len(shortlist)) * per_word + floor)
        best = int(settled(standing + _GAIN * gains).argmax())
        picked.append(best)
        room -= words[best]
        weights[held[bounds[best] : bounds[best + 1]]] *= _SAID
        standing[best] = joined[best] = -np.inf
        if is_followed[best]:
            standing[best + 1] = joined[best + 1]
    return shortlist[picked]


def with_tail(evidence: Evidence, merit: Floats, first: Ints) -> Ints:
    """Follow the first sentences with all others by merit, less for repeating the pairs of better ones."""
    pairs, count = evidence.pairs, len(merit)
    merit = merit - evidence.flaws.cost_alone * ~evidence.flaws.is_tied
    merit[first] = merit.max() + _REPEATING + np.arange(len(first), 0, -1) * 2 * _REPEATING
    holder = np.argsort(best_first(merit))[pairs.sentence]
    best_holder = np.full(len(pairs.count), count)
    np.minimum.at(best_holder, pairs.pair, holder)
    repeated = sums(pairs.sentence, holder > best_holder[pairs.pair], count) / np.diff(pairs.bounds).clip(1)
    merit -= _REPEATING * repeated**2
    # A tied sentence waits for the one before it, unless it is good enough to go in without.
    tied = np.flatnonzero(evidence.flaws.is_tied)
    alone = merit - evidence.flaws.cost_alone
    waiting = merit.tolist()
    for index in np.setdiff1d(tied, first, assume_unique=True).tolist():
        waiting[index] = max(min(waiting[index], waiting[index - 1] - 1e-6), alone[index])
    return best_first(np.array(waiting))


def covering(evidence: Evidence, order: Ints) -> Ints:
    """Move up the best sound sentence of each topic and section that a long extract would otherwise miss."""
    words = evidence.analysis.words
    reached = (words[order].cumsum() - words[order]).astype(np.float64)
    fit = np.flatnonzero((evidence.flaws.is_sound & (evidence.layout.outer_role != Role.ASIDE))[order])
    for part in (evidence.topic, evidence.layout.section):
        parts, first = np.unique(part[order[fit]], return_index=True)
        due = _WORDS_FOR_ALL * words.sum() / sums(part, words, 0)[parts]
        reached[fit[first]] = np.minimum(reached[fit[first]], np.maximum(due, _FREE_WORDS))
    return order[best_first(-reached)]
