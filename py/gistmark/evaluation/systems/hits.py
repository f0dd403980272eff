"""HITS on the backward graph of sentences (Mihalcea 2005)."""

import numpy as np
from scipy import sparse

from gistmark.arrays import Floats
from gistmark.evaluation.sample import Sample

_MOST_ROUNDS = 200


def authority(sample: Sample) -> Floats:
    """Each sentence points to the earlier ones, by their shared terms over the sum of their log lengths."""
    present = sample.counts.sign()
    shared = sparse.tril(present @ present.T, -1, "coo")
    lengths = np.log(sample.words.clip(2))
    shared.data /= lengths[shared.row] + lengths[shared.col]
    backward, forward = shared.tocsr(), shared.T.tocsr()

    scores: Floats = np.ones(len(sample))
    for _ in range(_MOST_ROUNDS):
        previous, scores = scores, forward @ (backward @ scores)
        scores /= scores.max() or 1
        if np.abs(scores - previous).max() < 1e-9:
            break
    return scores
