"""Gistmark's own methods, run as a user runs them."""

from dataclasses import replace

import numpy as np

from gistmark import pipeline
from gistmark.arrays import Ints
from gistmark.evaluation.corpus import Record
from gistmark.evaluation.sample import request
from gistmark.evaluation.settings import Settings
from gistmark.model import finish
from gistmark.options import Criterion


def rank(record: Record, settings: Settings, criterion: Criterion | None = None) -> Ints:
    """By gist, or with a criterion by the paper's method."""
    text, options = request(record, settings)
    if criterion:
        options = replace(options, method="paper", criterion=criterion)
    return np.argsort([sentence.rank for sentence in finish(pipeline.run(text, options)).sentences])
