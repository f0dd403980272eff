"""The default ranking."""

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Floats, Ints, best_first


def rank(analysis: Analysis) -> tuple[Ints, Floats]:
    sets = analysis.sets
    centrality = sets.means(np.log1p(sets.frequency)[None])[0] * np.sqrt(sets.sizes.clip(0, 14))
    scores = centrality - 0.5 * np.log1p(np.arange(len(analysis)))
    return best_first(scores), scores
