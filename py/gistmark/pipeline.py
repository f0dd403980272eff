"""The order of the stages. Everything here is a generator, so that callers own the loop."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from gistmark import report
from gistmark.analysis import Analysis
from gistmark.arrays import Floats, Ints
from gistmark.clustering import paper
from gistmark.clustering.evolution import Stopping
from gistmark.clustering.topics import Topics, by_memetic_search, by_paper_search
from gistmark.language.catalog import Language, resolve
from gistmark.language.detection import detect
from gistmark.language.keywords import keywords
from gistmark.language.sentences import split
from gistmark.language.terms import tokenize
from gistmark.limits import MAX_PAPER_SENTENCES, MAX_TOPICS
from gistmark.model import Document, GistmarkError, Progress, Steps, Summary
from gistmark.options import Options
from gistmark.ranking import dominant, gist
from gistmark.ranking.steering import Steering
from gistmark.readers import read

_Result = TypeVar("_Result")


class Memo:
    """The stages of the last run, so that a new focus, pin or length on the same input repeats none of them."""

    def __init__(self) -> None:
        self._stages: list[tuple[object, Any]] = []

    def recall(self, stage: int, key: object, work: Steps[_Result]) -> Steps[_Result]:
        if stage >= len(self._stages) or self._stages[stage][0] != key:
            self.forget(stage)
            self._stages.append((key, (yield from work)))
        result: _Result = self._stages[stage][1]
        return result

    def forget(self, stage: int) -> None:
        """Drop this stage and all that were built on it."""
        del self._stages[stage:]


_READING, _ANALYSIS, _TOPICS = range(3)


def run(
    data: str | bytes, options: Options, *, stop: Callable[[], bool] = lambda: False, memo: Memo | None = None
) -> Steps[Summary]:
    """Summarize step by step. Once `stop()` is true, the search ends with its best so far."""
    memo = memo or Memo()
    chosen = resolve(options.language) if options.language else None
    by_paper = options.method == "paper"
    document = yield from memo.recall(_READING, (data, options.format), read(data, options.format))
    analysis = yield from memo.recall(_ANALYSIS, (chosen, by_paper), analyse(document, chosen, by_paper=by_paper))
    if not len(analysis):
        return report.empty(analysis, options)
    steering = Steering.of(analysis.candidates.starts, analysis.original, options)

    count = _paper_topic_count(analysis, options) if by_paper else options.topics
    topics, names = yield from memo.recall(
        _TOPICS, (count, options.of_search()), find_topics(analysis, count, options, stop)
    )
    if stop() or options.seconds is not None:
        memo.forget(_TOPICS)

    yield Progress("ranking", 0)
    order, scores = _rank(analysis, topics, options)
    return report.summary(analysis, topics, names, steering.reorder(order), scores, steering, options, [])


def analyse(document: Document, language: Language | None, *, by_paper: bool = False) -> Steps[Analysis]:
    language = language or detect(document.source, document.language)
    candidates = yield from split(document, language)
    if by_paper and len(candidates.lines) > MAX_PAPER_SENTENCES:
        raise GistmarkError(
            f"The paper's method takes at most {MAX_PAPER_SENTENCES:,} sentences, and this text has "
            f"{len(candidates.lines):,}. Use the default method, gist."
        )
    tokens = yield from tokenize(candidates.lines, language, stem_all=by_paper)
    return Analysis(document, language, candidates, tokens)


def find_topics(
    analysis: Analysis, count: int | None, options: Options, stop: Callable[[], bool] = lambda: False
) -> Steps[tuple[Topics, list[list[str]]]]:
    """The topics and their keywords."""
    rng = np.random.default_rng(options.seed)
    if options.method == "paper" and count:
        parameters = paper.Parameters(
            options.criterion, options.population, options.crossover, options.mutation, options.scale
        )
        stopping = Stopping(options.generations, options.stagnation, options.seconds, stop)
        topics = yield from by_paper_search(analysis.sets, count, parameters, stopping, rng)
    else:
        topics = yield from by_memetic_search(analysis.sets, count, stop, rng)
    return topics, keywords(analysis.tokens, analysis.sets, topics.labels)


def _paper_topic_count(analysis: Analysis, options: Options) -> int:
    """The paper gives no rule for k. We take the number of average sentences that the length holds."""
    total = int(analysis.words.sum())
    fitting = options.sentences or round(min(options.word_budget(total), total) * len(analysis) / total)
    return options.topics or min(max(fitting, 2), MAX_TOPICS)


def _rank(analysis: Analysis, topics: Topics, options: Options) -> tuple[Ints, Floats]:
    if options.method == "paper":
        return dominant.rank(topics.similarity, topics.labels)
    if options.method == "lead":
        return np.arange(len(analysis)), 1 / np.arange(1.0, len(analysis) + 1)
    return gist.rank(analysis)
