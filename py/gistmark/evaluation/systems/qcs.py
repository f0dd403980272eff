"""The summarizing step of QCS (Dunlavy et al. 2007): a hidden Markov model scores sentences, and pivoted QR picks.

QCS's other steps retrieve and cluster documents, so they do not apply to a single one.
"""

from collections import Counter, defaultdict

import numpy as np
from hmmlearn.hmm import GaussianHMM
from scipy.linalg import qr
from scipy.special import xlogy

from gistmark.arrays import Flags, Floats, Ints, best_first, sums
from gistmark.evaluation.sample import Example, Labelled, Sample
from gistmark.evaluation.systems.features import standardised

# State 2k - 1 is the k-th summary sentence and state 2k the other sentences after it. The last two states repeat.
_STATES = 13
_SIGNIFICANT = 10.83  # chi-square with one degree of freedom, at p = 0.001


class Background:
    """How often each term occurs in the training documents of one language."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._total = 0

    def add(self, sample: Sample) -> None:
        for term, count in zip(sample.terms, _totals(sample).tolist(), strict=True):
            self._counts[term] += count
            self._total += count

    def signature(self, sample: Sample, *, is_added: bool) -> Flags:
        """The terms that are more frequent here than elsewhere, by Dunning's log-likelihood ratio."""
        here = _totals(sample)
        elsewhere = np.array([self._counts[term] for term in sample.terms]) - is_added * here
        size, other_size = int(here.sum()), self._total - is_added * int(here.sum())
        apart = _log_likelihood(here, size) + _log_likelihood(elsewhere, other_size)
        ratio = 2 * (apart - _log_likelihood(here + elsewhere, size + other_size))
        flags: Flags = (ratio > _SIGNIFICANT) & (here * other_size > elsewhere * size)
        return flags


def rank(training: list[Labelled], examples: list[Example]) -> list[Ints]:
    backgrounds: defaultdict[str, Background] = defaultdict(Background)
    for each in training:
        backgrounds[each.example.sample.language.code].add(each.example.sample)

    def observe(sample: Sample, *, is_added: bool) -> Floats:
        signature = backgrounds[sample.language.code].signature(sample, is_added=is_added)
        return standardised([np.log1p(sample.counts @ signature), np.log1p(sample.counts.sum(axis=1))])

    observations = [observe(each.example.sample, is_added=True) for each in training]
    model = _fit(observations, [states(each.labels) for each in training])
    return [
        by_pivoted_qr(sample, model.predict_proba(observe(sample, is_added=False))[:, 1::2].sum(axis=1))
        for sample, _ in examples
    ]


def states(labels: Flags) -> Ints:
    path: Ints = 2 * labels.cumsum().clip(max=_STATES // 2) - labels
    return path


def by_pivoted_qr(sample: Sample, scores: Floats) -> Ints:
    """Of the best sentences, up to twice the budget, each time the one that adds most to the span of those before."""
    order = best_first(np.where(sample.is_repeat, -1, scores))
    candidates, rest = np.split(order, [np.searchsorted(sample.words[order].cumsum(), 2 * sample.budget) + 1])
    present = sample.counts[candidates].sign()
    if not present.nnz:
        return order
    columns = present[:, np.unique(present.indices)].toarray().T
    columns *= scores[candidates] / np.linalg.norm(columns, axis=0).clip(1)
    _, pivots = qr(columns, mode="r", pivoting=True)
    return np.concatenate([candidates[pivots], rest])


def _fit(observations: list[Floats], paths: list[Ints]) -> GaussianHMM:
    """The labels give the states, so counting gives the model. Each step that can occur is counted once more."""
    steps = np.zeros((_STATES, _STATES))
    for state in range(_STATES):
        seen = (state + 1) // 2
        steps[state, [2 * seen, min(2 * seen + 1, _STATES - 2)]] = 1
    starts = steps[0] + sums(np.array([path[0] for path in paths]), None, _STATES)
    for path in paths:
        np.add.at(steps, (path[:-1], path[1:]), 1)

    values, visited = np.vstack(observations), np.hstack(paths)
    totals = np.column_stack([sums(visited, column, _STATES) for column in values.T])
    means = totals / (sums(visited, None, _STATES)[:, None] + 1)
    errors = values - means[visited]

    model = GaussianHMM(_STATES, covariance_type="tied")
    model.startprob_ = starts / starts.sum()
    model.transmat_ = steps / steps.sum(axis=1, keepdims=True)
    model.means_ = means
    model.covars_ = errors.T @ errors / len(errors) + 1e-3 * np.eye(values.shape[1])
    return model


def _totals(sample: Sample) -> Ints:
    totals: Ints = sample.counts.sum(axis=0).astype(np.int64)
    return totals


def _log_likelihood(hits: Ints, trials: int) -> Floats:
    result: Floats = xlogy(hits, hits) + xlogy(trials - hits, trials - hits) - xlogy(trials, trials)
    return result
