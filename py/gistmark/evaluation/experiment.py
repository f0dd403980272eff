"""Score every system on every document of a corpus."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import TypeAlias

import numpy as np

from gistmark.arrays import Ints, best_first
from gistmark.evaluation.corpus import Record
from gistmark.evaluation.plan import FOLDS, Plan
from gistmark.evaluation.sample import Example, Labelled, Sample
from gistmark.evaluation.settings import PAPER, TRAINED, Settings
from gistmark.evaluation.systems import hits, oracle, product
from gistmark.evaluation.workers import run_all
from gistmark.limits import MAX_PAPER_SENTENCES
from gistmark.model import GistmarkError
from gistmark.options import Criterion

_Scores: TypeAlias = dict[tuple[str, int], list[float]]  # by system and document


@dataclass(frozen=True, slots=True)
class Outcome:
    sentences: list[int]  # of each scored document
    scores: _Scores  # none where a system cannot take the document


@dataclass(slots=True)
class _Study:
    """What one pass over a document yields."""

    sample: Sample
    scores: _Scores = field(default_factory=dict)
    labelled: Labelled | None = None


def evaluate(plan: Plan, settings: Settings, cores: int | None = None) -> Outcome:
    jobs: list[Callable[[], _Study]] = [
        partial(_study, plan.name, record, index, index < len(plan.scored), settings)
        for index, record in enumerate([*plan.scored, *plan.unscored])
    ]
    studies = run_all(jobs, f"{plan.name}: reading and ranking", cores)
    scored = studies[: len(plan.scored)]
    parts = [study.scores for study in scored]
    parts += run_all(_fold_jobs(plan, studies, settings), f"{plan.name}: cross-validating", cores)
    parts += run_all(_paper_jobs(plan, scored, settings), f"{plan.name}: the paper's search", cores)
    return Outcome([len(study.sample) for study in scored], {key: row for part in parts for key, row in part.items()})


def _study(corpus: str, record: Record, index: int, is_scored: bool, settings: Settings) -> _Study:
    try:
        sample = Sample.of(record, settings)
    except GistmarkError as error:
        raise GistmarkError(f"{corpus}, document {record.id!r:.60}: {error}") from None
    study = _Study(sample)
    if not len(sample):
        return study
    rankers: dict[str, Callable[[], Ints]] = {
        "gist": lambda: product.rank(record, settings),
        "HITS": lambda: best_first(hits.authority(sample)),
        "lead": lambda: np.arange(len(sample)),
        "random": lambda: np.random.default_rng([settings.seed, index]).permutation(len(sample)),
        "oracle": lambda: oracle.pick(sample),
    }
    orders = {system: rankers[system]() for system in settings.among(tuple(rankers)) if is_scored}
    study.scores = {(system, index): sample.score(order) for system, order in orders.items()}
    if settings.among(TRAINED):
        # Imported only here, as scikit-learn takes a second to load in each worker.
        from gistmark.evaluation.systems.features import describe

        picked = orders["oracle"] if "oracle" in orders else oracle.pick(sample)
        study.labelled = Labelled(describe(sample), np.isin(np.arange(len(sample)), picked))
    return study


def _fold_jobs(plan: Plan, studies: list[_Study], settings: Settings) -> list[Callable[[], _Scores]]:
    """One job for each trained system and fold, or none if a fold has too little to learn from."""
    labelled = {index: study.labelled for index, study in enumerate(studies) if study.labelled}
    folds = plan.folds()
    jobs: list[Callable[[], _Scores]] = []
    for fold in range(FOLDS):
        training = [each for index, each in labelled.items() if folds[index] != fold]
        held_out = {i: each.example for i, each in labelled.items() if folds[i] == fold and i < len(plan.scored)}
        if not held_out:
            continue
        if not any(each.labels.any() for each in training) or all(each.labels.all() for each in training):
            return []
        jobs += [partial(_learn_and_score, system, training, held_out) for system in settings.among(TRAINED)]
    return jobs


def _learn_and_score(system: str, training: list[Labelled], held_out: dict[int, Example]) -> _Scores:
    orders = import_module(f"gistmark.evaluation.systems.{system.lower()}").rank(training, list(held_out.values()))
    return {(system, index): held_out[index].sample.score(order) for index, order in zip(held_out, orders, strict=True)}


def _paper_jobs(plan: Plan, studies: list[_Study], settings: Settings) -> list[Callable[[], _Scores]]:
    return [
        partial(_search_and_score, criterion, index, plan.scored[index], study.sample, settings)
        for index, study in enumerate(studies)
        for criterion in PAPER
        if criterion in settings.systems and 0 < len(study.sample) <= MAX_PAPER_SENTENCES
    ]


def _search_and_score(criterion: Criterion, index: int, record: Record, sample: Sample, settings: Settings) -> _Scores:
    return {(criterion, index): sample.score(product.rank(record, settings, criterion))}
