"""The sentence features of Shen et al. (2007), which the CRF and the SVM share."""

import re

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.utils.extmath import randomized_svd

from gistmark.arrays import Floats, best_first, settled
from gistmark.evaluation.sample import Example, Sample
from gistmark.evaluation.systems.hits import authority

_NEIGHBOURS = 3
_THEMATIC_TERMS = 10
_LATENT_TOPICS = 3
_INDICATOR = re.compile(
    r"\b(in (summary|conclusion|short|brief)|to (summari[sz]e|sum up)|overall|significant(ly)?|important(ly)?"
    r"|this (paper|article|study|report|document|proposal)|we (propose|present|show|find|found|conclude))\b",
    re.IGNORECASE,
)


def describe(sample: Sample) -> Example:
    position = np.arange(len(sample))
    flags = [
        position == 0,
        position == len(sample) - 1,
        np.diff(sample.blocks, prepend=-1) != 0,
        np.diff(sample.blocks, append=-1) != 0,
        [bool(_INDICATOR.search(line)) for line in sample.lines],
    ]
    amounts = [np.log1p(position), np.log1p(sample.words), np.log1p(sample.capitalised), authority(sample)]
    return Example(sample, np.column_stack([*flags, standardised([*amounts, *_of_terms(sample)])]))


def standardised(columns: list[Floats]) -> Floats:
    """Each column in standard deviations from its mean, so that documents of any length compare."""
    table = np.column_stack(columns)
    spread = settled(table.std(axis=0))
    return settled((table - table.mean(axis=0)) / np.where(spread > 0, spread, np.inf))


def _of_terms(sample: Sample) -> list[Floats]:
    """Log-likelihood, thematic terms, the LSA score, and the cosine with each neighbour."""
    counts, size = sample.counts, len(sample)
    if not sample.terms:
        return [np.zeros(size)] * (3 + 2 * _NEIGHBOURS)
    totals = counts.sum(axis=0)
    likelihood = counts @ np.log(totals / totals.sum())
    thematic = counts[:, best_first(totals)[:_THEMATIC_TERMS]].sum(axis=1)
    vectors = TfidfTransformer().fit_transform(counts)
    left, strengths, _ = randomized_svd(vectors, _LATENT_TOPICS, random_state=0)
    columns = [likelihood, thematic, np.linalg.norm(left * strengths, axis=1)]
    for distance in range(1, _NEIGHBOURS + 1):
        cosines = np.ravel(vectors[distance:].multiply(vectors[:-distance]).sum(axis=1))
        missing = size - len(cosines)
        columns += [np.pad(cosines, (missing, 0)), np.pad(cosines, (0, missing))]
    return columns
