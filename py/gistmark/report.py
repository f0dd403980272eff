"""Put the results of the stages together as a Summary."""

import numpy as np

from gistmark.analysis import Analysis
from gistmark.clustering.topics import Topics
from gistmark.model import Search, Sentence, Summary, Topic
from gistmark.options import Options
from gistmark.ranking import Ranking
from gistmark.ranking.steering import Steering

_MATRIX_SENTENCES = 160


def summary(
    analysis: Analysis,
    topics: Topics,
    names: list[list[str]],
    ranking: Ranking,
    steering: Steering,
    options: Options,
) -> Summary:
    document, found = analysis.document, analysis.candidates
    order = steering.reorder(ranking.order)
    ranks = np.argsort(order)
    selected = ranks < steering.extract_size(analysis.words[order], options)
    texts = [document.source[start:end] for start, end in zip(found.starts, found.ends, strict=True)]
    columns = (column.tolist() for column in (ranks, np.round(ranking.scores, 4) + 0.0, topics.labels, selected))
    sentences = list(map(Sentence, texts, found.lines, found.starts, found.ends, found.words, *columns))
    sizes = np.bincount(topics.labels).tolist()
    return Summary(
        text="\n".join(found.lines[index] for index in np.flatnonzero(selected).tolist()),
        sentences=sentences,
        topics=[Topic(number, list(name), sizes[number]) for number, name in enumerate(names)],
        source=document.source,
        blocks=document.blocks,
        title=options.title or document.title,
        language=analysis.language.code,
        notices=[*_notices(analysis), *_steering_notices(ranking, steering, options)],
        shortest=steering.shortest,
        longest=steering.longest,
        search=_search(topics) if options.explain else None,
    )


def empty(analysis: Analysis, options: Options) -> Summary:
    document = analysis.document
    reason = "it has no prose" if any(map(str.isalnum, document.source)) else "it has no words"
    return Summary(
        text="",
        sentences=[],
        topics=[],
        source=document.source,
        blocks=document.blocks,
        title=options.title or document.title,
        language=analysis.language.code,
        notices=[f"There is nothing to summarize in this text: {reason}.", *document.notices],
        shortest=0,
        longest=0,
    )


def _notices(analysis: Analysis) -> list[str]:
    notices = [*analysis.document.notices, *analysis.candidates.notices]
    if not analysis.language.supported:
        name = "This language" if analysis.language.code == "und" else analysis.language.name
        notices.append(
            f"{name} is not fully supported: its words are compared as written, so the extract may be weaker."
        )
    return notices


def _steering_notices(ranking: Ranking, steering: Steering, options: Options) -> list[str]:
    if not steering.longest:
        return ["Every sentence is excluded."]
    if ranking.focus_matched or not (options.focus or "").strip():
        return []
    if options.method != "gist":
        return ["Only the gist method takes a focus, so this is the general extract."]
    return ["Nothing in the text matches the focus, so this is the general extract."]


def _search(topics: Topics) -> Search:
    shown = np.arange(0, len(topics.searched), -(-len(topics.searched) // _MATRIX_SENTENCES))
    shown = shown[np.argsort(topics.labels[topics.searched[shown]], kind="stable")]
    similarity = np.round(topics.similarity[np.ix_(shown, shown)].astype(np.float64), 3)
    found = topics.clustering
    return Search(found.best, found.mean, topics.searched[shown].tolist(), similarity.tolist())
