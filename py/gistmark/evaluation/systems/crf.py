"""A linear-chain conditional random field over sentences, which ranks by marginal (Shen et al. 2007)."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pycrfsuite

from gistmark.arrays import Ints, best_first
from gistmark.evaluation.sample import Example, Labelled

_PARAMETERS = {
    "c2": 1.0,
    "max_iterations": 100,
    # By default CRFsuite drops a feature whose values sum to less than 0, as half of the standardised ones do.
    "feature.minfreq": -1e30,
}


def rank(training: list[Labelled], examples: list[Example]) -> list[Ints]:
    trainer = pycrfsuite.Trainer("lbfgs", _PARAMETERS, verbose=False)
    for example, labels in training:
        trainer.append(_items(example), list(map(str, labels.tolist())))
    tagger = pycrfsuite.Tagger()
    with TemporaryDirectory() as folder:
        model = str(Path(folder, "model"))
        trainer.train(model)
        with tagger.open(model):
            return [_by_marginal(tagger, example) for example in examples]


def _by_marginal(tagger: pycrfsuite.Tagger, example: Example) -> Ints:
    tagger.set(_items(example))
    return best_first(np.array([tagger.marginal("True", index) for index in range(len(example.features))]))


def _items(example: Example) -> list[dict[str, float]]:
    names = ["bias", *map(str, range(example.features.shape[1]))]
    return [dict(zip(names, [1.0, *row], strict=True)) for row in example.features.tolist()]
