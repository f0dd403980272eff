"""The order of the stages. Everything here is a generator, so that callers own the loop."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from gistmark import report
from gistmark.analysis import Analysis
from gistmark.clustering import paper
from gistmark.clustering.evolution import Stopping
from gistmark.clustering.topics import Topics, by_memetic_search, by_paper_search
from gistmark.keywords import keywords
from gistmark.language.catalog import Language, resolve
from gistmark.language.detection import detect
from gistmark.language.sentences import split
from gistmark.language.size import check_sentence_count
from gistmark.language.terms import tokenize
from gistmark.limits import MAX_TOPICS
from gistmark.memo import Memo
from gistmark.model import Document, Progress, Steps, Summary
from gistmark.options import Options
from gistmark.ranking import Ranking, dominant, gist
from gistmark.ranking.features import Evidence
from gistmark.ranking.network import fitted
from gistmark.ranking.steering import Steering
from gistmark.readers import read

__all__ = ["Memo", "analyse", "find_topics", "run"]

_READING, _ANALYSIS, _TOPICS, _SCORES = range(4)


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
    search = find_topics(analysis, count, options, stop)
    topics, names = yield from memo.recall(_TOPICS, (count, options.of_search()), search)
    if stop() or options.seconds is not None:
        # A search that was cut short stands only for a run of as many generations as it had.
        ran = len(topics.clustering.best) - 1 if by_paper else 0
        memo.rename(_TOPICS, (count, replace(options, generations=ran, seconds=None).of_search()) if ran > 0 else None)

    yield Progress("ranking", 0)
    if options.method == "gist":
        title = options.title or document.title
        scored = yield from memo.recall(_SCORES, title, _score(analysis, topics, title))
        ranking = gist.rank(scored, steering, options.focus)
    elif by_paper:
        ranking = dominant.rank(topics.similarity, topics.labels)
    else:
        ranking = Ranking(np.arange(len(analysis)), 1 / np.arange(1.0, len(analysis) + 1))
    return report.summary(analysis, topics, names, ranking, steering, options)


def analyse(document: Document, language: Language | None, *, by_paper: bool = False) -> Steps[Analysis]:
    language = language or detect(document.source, document.language)
    candidates = yield from split(document, language)
    check_sentence_count(len(candidates.lines), by_paper=by_paper)
    tokens = yield from tokenize(candidates.lines, language, stem_all=by_paper)
    return Analysis(document, language, candidates, tokens)


def find_topics(
    analysis: Analysis, count: int | None, options: Options, stop: Callable[[], bool] = lambda: False
) -> Steps[tuple[Topics, list[list[str]]]]:
    """The topics and their keywords."""
    # The same stream as default_rng's, which in a browser would first load every other generator.
    rng = np.random.Generator(np.random.PCG64(options.seed))
    if options.method == "paper" and count:
        parameters = paper.Parameters(
            options.criterion, options.population, options.crossover, options.mutation, options.scale
        )
        stopping = Stopping(options.generations, options.stagnation, options.seconds, stop)
        topics = yield from by_paper_search(analysis.sets, count, parameters, stopping, rng)
    else:
        topics = yield from by_memetic_search(analysis.sets, count, stop, rng)
    return topics, keywords(analysis, topics.labels)


def _paper_topic_count(analysis: Analysis, options: Options) -> int:
    """The paper gives no rule for k. We take the number of average sentences that the length holds."""
    total = int(analysis.words.sum())
    fitting = options.sentences or round(min(options.word_budget(total), total) * len(analysis) / total)
    return options.topics or min(max(fitting, 2), MAX_TOPICS)


def _score(analysis: Analysis, topics: Topics, title: str | None) -> Steps[gist.Scored]:
    evidence = Evidence.of(analysis, topics.labels, title)
    yield Progress("ranking", 0.3)
    scored = gist.score(evidence, fitted())
    yield Progress("ranking", 0.8)
    return scored
