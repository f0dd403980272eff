"""Score the ranking on documents and corpora that it was not fitted on, whole and with each part taken away."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from gistmark.arrays import Ints, best_first
from gistmark.evaluation.fitting.examples import Example
from gistmark.evaluation.fitting.fit import fit
from gistmark.evaluation.sample import Sample
from gistmark.evaluation.settings import Settings
from gistmark.evaluation.workers import run_all
from gistmark.options import Options
from gistmark.ranking import gist
from gistmark.ranking.features import Evidence, standardised
from gistmark.ranking.network import Weights
from gistmark.ranking.steering import Steering

_FOLDS = 3
_ROUGE_2 = 1

Row = tuple[str, str, float]  # variant, corpus, one document's ROUGE-2


def study(examples: Sequence[Example]) -> dict[str, dict[str, float]]:
    """Mean ROUGE-2 by variant and corpus."""
    folds = [[number % _FOLDS == fold for number in range(len(examples))] for fold in range(_FOLDS)]
    jobs = [partial(_held_out, examples, fold, _variants) for fold in folds]
    corpora = dict.fromkeys(example.corpus for example in examples)
    jobs += [partial(_held_out, examples, [each.corpus == name for each in examples], _unseen) for name in corpora]
    scores: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for rows in run_all(list(jobs), "fitting", None):
        for variant, corpus, score in rows:
            scores[variant][corpus].append(score)
    return {variant: {corpus: float(np.mean(each)) for corpus, each in row.items()} for variant, row in scores.items()}


def _held_out(
    examples: Sequence[Example], held: list[bool], orders: Callable[[Example, Weights], Iterable[tuple[str, Ints]]]
) -> list[Row]:
    weights = fit([example for example, out in zip(examples, held, strict=True) if not out])
    rows = []
    for example in (example for example, out in zip(examples, held, strict=True) if out):
        sample = Sample.of(example.record, Settings())
        rows += [(name, example.corpus, sample.score(order)[_ROUGE_2]) for name, order in orders(example, weights)]
    return rows


def _unseen(example: Example, weights: Weights) -> Iterable[tuple[str, Ints]]:
    yield "gist, corpus left out", _order(gist.score(example.evidence, weights))


def _variants(example: Example, weights: Weights) -> Iterable[tuple[str, Ints]]:
    evidence = example.evidence
    count, flaws = len(evidence.analysis), evidence.flaws
    scored = gist.score(evidence, weights)
    yield "random", np.random.default_rng(count).permutation(count)
    yield "lead", np.arange(count)
    yield "gist", _order(scored)
    yield "with the title", _order(gist.score(example.with_title(), weights))
    yield "without topics", _order(gist.score(replace(evidence, topic=evidence.topic * 0), weights))
    yield "without the word list", _order(gist.score(evidence, weights._replace(words=dict.fromkeys(weights.words, 0))))
    flawless = flaws._replace(cost=flaws.cost * 0, cost_alone=flaws.cost_alone * 0)
    yield "without flaw costs", _order(scored._replace(evidence=replace(evidence, flaws=flawless)))
    yield "without selection", best_first(scored.scores - flaws.cost - flaws.cost_alone)
    yield "without weights", _unweighted(evidence)


def _order(scored: gist.Scored) -> Ints:
    analysis = scored.evidence.analysis
    return gist.rank(scored, Steering.of(analysis.candidates.starts, analysis.original, Options())).order


def _unweighted(evidence: Evidence) -> Ints:
    """Centrality and position in place of both networks, with the same costs for flaws."""
    sets, flaws = evidence.analysis.sets, evidence.flaws
    centrality = standardised(sets.means(np.log1p(sets.frequency)[None])[0] * np.sqrt(sets.sizes))
    return best_first(centrality - 0.5 * np.log1p(np.arange(len(centrality))) - flaws.cost - flaws.cost_alone)
