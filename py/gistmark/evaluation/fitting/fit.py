"""Fit both networks and choose the word list."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from gistmark.arrays import Floats
from gistmark.evaluation.fitting.examples import Example
from gistmark.evaluation.fitting.training import Lesson, train
from gistmark.ranking.features import standardised
from gistmark.ranking.gist import shortlist
from gistmark.ranking.network import Network, Weights
from gistmark.ranking.scoring import listed_words, pair_cases, sentence_cases

_LISTED_WORDS = 1_500
_SHARPNESS = 3  # the best few sentences matter, not the order of the rest
_SCALE = 1_000  # weights are stored as whole thousandths


def fit(examples: Sequence[Example]) -> Weights:
    words = _word_list(examples)
    headed = [example for example in examples if len(example.evidence.layout.headings) > 2]
    examples = [*examples, *(each.as_short_text(20 + number * 7 % 60) for number, each in enumerate(headed[::2]))]
    sizes = Counter(example.corpus for example in examples)
    # Each document is seen plain, and again with its title. Half of the latter go without the word list,
    # as other languages must.
    views = []
    for number, example in enumerate(examples):
        listed = listed_words(example.evidence.analysis, words)
        weight = (len(examples) / len(sizes) / sizes[example.corpus]) ** 0.5
        for evidence, known in ((example.evidence, listed), (example.with_title(), listed * (number % 2))):
            if example.pair_worth.any():
                views.append((example, evidence, known, weight, sentence_cases(evidence, known)))

    lessons = [Lesson(cases, _shares(each.sentence_worth**_SHARPNESS), weight) for each, _, _, weight, cases in views]
    sentence = train(lessons, (1, len(words) + 1), members=4, units=10, epochs=12)

    lessons = []
    for example, evidence, known, weight, cases in views:
        scores = standardised(cases.judged_by(sentence))
        chosen, of_pairs = pair_cases(evidence, known, len(words), shortlist(scores - evidence.flaws.cost), scores)
        if example.pair_worth[chosen].any():
            lessons.append(Lesson(of_pairs, _shares(example.pair_worth[chosen]), weight))
    pair = train(lessons, (2, len(words) + 1), members=2, units=16, epochs=14)
    return Weights(words, sentence, pair)


def to_dict(weights: Weights, credit: list[str]) -> dict[str, Any]:
    def whole(network: Network) -> dict[str, Any]:
        return {name: np.rint(values * _SCALE).astype(int).tolist() for name, values in network._asdict().items()}

    networks = {"sentence": whole(weights.sentence), "pair": whole(weights.pair)}
    return {"fitted_on": credit, "scale": _SCALE, "words": " ".join(weights.words), **networks}


def _shares(values: Floats) -> Floats:
    result: Floats = values / values.sum()
    return result


def _word_list(examples: Sequence[Example]) -> dict[str, int]:
    """English words that are common in several corpora, so that no one subject's vocabulary is learned."""
    english = [example for example in examples if example.evidence.analysis.language.code == "en"]
    sizes = Counter(example.corpus for example in english)
    shares: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for example in english:
        for word in filter(str.isalpha, example.evidence.analysis.tokens.words):
            shares[word][example.corpus] += 1

    def commonness(word: str) -> float:
        by_corpus = sorted((shares[word][corpus] / size for corpus, size in sizes.items()), reverse=True)
        return by_corpus[len(by_corpus) // 2] + 0.3 * sum(by_corpus) / len(by_corpus)

    return {word: number for number, word in enumerate(sorted(shares, key=commonness, reverse=True)[:_LISTED_WORDS], 1)}
