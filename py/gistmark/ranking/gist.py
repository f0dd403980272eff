"""The default ranking: score the sentences, weigh their word pairs, and select."""

from typing import NamedTuple

import numpy as np

from gistmark.arrays import Floats, Ints, best_first, softmax
from gistmark.ranking import Ranking, selection
from gistmark.ranking.features import Evidence, standardised
from gistmark.ranking.focus import relevance
from gistmark.ranking.network import Weights
from gistmark.ranking.priors import prior
from gistmark.ranking.scoring import listed_words, pair_cases, sentence_cases
from gistmark.ranking.steering import Steering

_SHORTLIST = 50
_FOCUS = 30.0


class Scored(NamedTuple):
    evidence: Evidence
    weights: Weights
    listed: Ints
    scores: Floats  # by sentence, in standard deviations


def score(evidence: Evidence, weights: Weights) -> Scored:
    listed = listed_words(evidence.analysis, weights.words)
    scores = standardised(sentence_cases(evidence, listed).judged_by(weights.sentence)) + prior(evidence.layout)
    return Scored(evidence, weights, listed, scores)


def shortlist(merit: Floats) -> Ints:
    """The sentences that are weighed pair by pair, in text order. Their fixed number keeps the time linear."""
    return np.sort(best_first(merit)[:_SHORTLIST])


def rank(scored: Scored, steering: Steering, focus: str | None = None) -> Ranking:
    evidence, weights = scored.evidence, scored.weights
    merit = scored.scores - evidence.flaws.cost
    answers = relevance(evidence.analysis, evidence.layout, focus) if focus else np.zeros(1)
    if focused := bool(answers.any()):
        # Flaws count twice, as the focus widens the range of the merit.
        merit = merit - evidence.flaws.cost + _FOCUS * answers
    taken = steering.barred | steering.pinned
    candidates = shortlist(np.where(taken, -np.inf, merit))
    candidates = candidates[~taken[candidates]]

    chosen, cases = pair_cases(evidence, scored.listed, len(weights.words), candidates, scored.scores)
    pair_weights = np.zeros(len(evidence.pairs.frequency))
    pair_weights[chosen] = softmax(cases.judged_by(weights.pair))
    first = selection.head(evidence, merit, candidates, pair_weights, steering.pinned)
    order = steering.reorder(selection.with_tail(evidence, merit - 100 * steering.barred, first))
    return Ranking(order if focused else selection.covering(evidence, order), merit, focused)
