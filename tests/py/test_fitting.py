"""Fitting learns what references reward, and its weights survive being stored."""

import json

import numpy as np
import pytest
from articles import mix

from gistmark.evaluation.corpus import Record
from gistmark.evaluation.fitting.examples import Example
from gistmark.evaluation.fitting.fit import fit, to_dict
from gistmark.ranking import gist
from gistmark.ranking.network import Weights

pytestmark = pytest.mark.native


def summarized_by_its_last_sentence(seed):
    text = mix(2, 8, seed)[0]
    return Example.of("mixes", Record(str(seed), f"Notes\n\n{text}", (text.split(". ")[-1],), "en"))


def test_a_references_pairs_are_worth_one():
    example = Example.of(
        "one", Record("1", "Owls hunt mice. Bats hunt moths.", ("Owls hunted.", "Owls hunt mice."), "en")
    )
    pairs = example.evidence.pairs
    assert example.pair_worth[pairs.pair].tolist() == [1, 0.5, 0, 0]


def test_fitted_weights_carry_over_to_new_documents():
    stored = json.dumps(to_dict(fit([summarized_by_its_last_sentence(seed) for seed in range(30)]), []))
    weights = Weights.from_dict(json.loads(stored))
    for seed in range(100, 105):
        assert np.argmax(gist.score(summarized_by_its_last_sentence(seed).evidence, weights).scores) == 15
