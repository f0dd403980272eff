"""Turn the merit of single sentences into one order, of which every prefix is a good extract."""

import numpy as np

from gistmark.arrays import Flags, Floats, Ints, best_first, settled, sums
from gistmark.ranking.features import Evidence
from gistmark.ranking.layout import Role
from gistmark.ranking.novelty import Novelty

_HEAD_WORDS = 250
_REPEATING = 3.0
_FREE_WORDS = 110  # up to here merit alone decides
_WORDS_FOR_ALL = 25  # a part with 1/n of the text is in the extract by n times this many words


def head(evidence: Evidence, merit: Floats, shortlist: Ints, pair_weights: Floats, pinned: Flags) -> Ints:
    """The pins, then greedy picks from the shortlist, by merit and by what each adds."""
    novelty = Novelty(evidence, shortlist, pair_weights)
    picked = np.flatnonzero(pinned).tolist()
    for sentence in picked:
        novelty.add(sentence)
    joined = merit[shortlist]
    standing = joined - evidence.flaws.cost_alone[shortlist] * ~pinned[shortlist - 1]
    is_followed = np.append(np.diff(shortlist) == 1, False)
    room = _HEAD_WORDS
    for _ in shortlist:
        best = int(settled(standing + novelty.merit()).argmax())
        picked.append(shortlist[best])
        if (room := room - evidence.analysis.words[picked[-1]]) <= 0:
            break
        novelty.add(picked[-1])
        standing[best] = joined[best] = -np.inf
        if is_followed[best]:
            standing[best + 1] = joined[best + 1]
    return np.array(picked, np.intp)


def with_tail(evidence: Evidence, merit: Floats, first: Ints) -> Ints:
    """Follow the first sentences with all others by merit, less for repeating the pairs of better ones."""
    pairs, count = evidence.pairs, len(merit)
    merit = merit - evidence.flaws.cost_alone * ~evidence.flaws.is_tied
    merit[first] = merit.max() + _REPEATING + np.arange(len(first), 0, -1) * 2 * _REPEATING
    holder = np.argsort(best_first(merit))[pairs.sentence]
    best_holder = np.full(len(pairs.frequency), count)
    np.minimum.at(best_holder, pairs.pair, holder)
    repeated = sums(pairs.sentence, holder > best_holder[pairs.pair], count) / np.maximum(np.diff(pairs.bounds), 1)
    merit -= _REPEATING * repeated**2
    # A tied sentence waits for the one before it, unless it is good enough to go in without.
    tied = evidence.flaws.is_tied.copy()
    tied[first] = False
    alone = merit - evidence.flaws.cost_alone
    waiting = merit.tolist()
    for index in np.flatnonzero(tied).tolist():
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
