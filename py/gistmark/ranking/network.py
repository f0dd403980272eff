"""The two small networks and the English word list that they were fitted with."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from gistmark.arrays import Floats, product

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Network(NamedTuple):
    """One hidden layer of rectifiers, plus a learned weight for each listed word."""

    hidden: Floats  # units × features
    bias: Floats
    output: Floats
    cues: Floats  # one row for each way in which a word can count; column 0 stands for unlisted words

    def __call__(self, features: Floats) -> Floats:
        """Features × cases in, one value a case out."""
        active = np.maximum(product(self.hidden, features) + self.bias[:, None], 0)
        return product(self.output[None], active).ravel()


class Weights(NamedTuple):
    words: dict[str, int]  # numbered from 1, commonest first
    sentence: Network
    pair: Network

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        sentence, pair = (
            Network(**{name: np.array(values) / stored["scale"] for name, values in stored[network].items()})
            for network in ("sentence", "pair")
        )
        return cls({word: number for number, word in enumerate(stored["words"].split(), 1)}, sentence, pair)


@cache
def fitted() -> Weights:
    return Weights.from_dict(json.loads(WEIGHTS_FILE.read_bytes()))
