"""A linear support vector machine, which judges each sentence alone and ranks by margin."""

import numpy as np
from sklearn.svm import LinearSVC

from gistmark.arrays import Ints, best_first
from gistmark.evaluation.sample import Example, Labelled


def rank(training: list[Labelled], examples: list[Example]) -> list[Ints]:
    # Few sentences are picked. Unweighted, the best plane would reject them all.
    model = LinearSVC(class_weight="balanced", dual=False)
    model.fit(np.vstack([each.example.features for each in training]), np.hstack([each.labels for each in training]))
    return [best_first(model.decision_function(example.features)) for example in examples]
