"""Apply the networks: a score for each sentence, and for each pair of words its chance of being in a summary."""

from typing import NamedTuple

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Floats, Ints, sums
from gistmark.ranking.features import Evidence
from gistmark.ranking.network import Network


class Cases(NamedTuple):
    """A network's input: features × cases, and the listed words that count towards each case."""

    features: Floats
    cue_case: Ints
    cue: Ints  # indexes the flattened cues
    cue_strength: Floats

    def judged_by(self, network: Network) -> Floats:
        return network(self.features) + self.cued(network.cues)

    def cued(self, cues: Floats) -> Floats:
        return sums(self.cue_case, cues.take(self.cue) * self.cue_strength, self.features.shape[1])


def listed_words(analysis: Analysis, words: dict[str, int]) -> Ints:
    """By word of the document: its number in the word list, or 0."""
    listed = words if analysis.language.code == "en" else {}
    return np.array([listed.get(word, 0) for word in analysis.tokens.words], np.intp)


def sentence_cases(evidence: Evidence, listed: Ints) -> Cases:
    tokens = evidence.analysis.tokens
    strength = 1 / np.sqrt(np.diff(tokens.bounds) + 4)
    return Cases(evidence.of_sentences(), tokens.sentence, listed[tokens.word], strength[tokens.sentence])


def pair_cases(evidence: Evidence, listed: Ints, list_size: int, shortlist: Ints, scores: Floats) -> tuple[Ints, Cases]:
    """The pairs of the shortlisted sentences, and the cases for them."""
    commonness = np.where(listed > 0, np.log((list_size + 1) / listed.clip(1)) + 1, 0) - (not listed.any())
    chosen, features = evidence.of_pairs(shortlist, scores, commonness)
    place, word = evidence.pairs.place[chosen], evidence.analysis.tokens.word
    cues = np.concatenate([listed[word[place]], listed[word[place + 1]] + list_size + 1])
    return chosen, Cases(features, np.tile(np.arange(len(chosen)), 2), cues, np.ones(len(cues)))
