"""Train a network so that, within each document, its softmax matches a given distribution.

scikit-learn has no such listwise loss, so the gradient and Adam are written out.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gistmark.arrays import Floats, softmax, sums
from gistmark.ranking.network import Network
from gistmark.ranking.scoring import Cases

_DOCUMENTS_A_STEP = 8
_RATE = 0.01
_DECAY = 1e-3


@dataclass(frozen=True, slots=True)
class Lesson:
    cases: Cases
    wanted: Floats  # sums to 1
    weight: float


def train(lessons: Sequence[Lesson], cue_shape: tuple[int, int], *, members: int, units: int, epochs: int) -> Network:
    """The mean of several networks from different starts, which is itself one wider network."""
    sample = np.concatenate([lesson.cases.features for lesson in lessons[::3]], axis=1)
    mean, spread = sample.mean(axis=1), sample.std(axis=1) + 0.05
    inputs = [((lesson.cases.features.T - mean) / spread).astype(np.float32) for lesson in lessons]
    trained = [_descend(lessons, inputs, cue_shape, units, epochs, seed) for seed in range(members)]
    hidden, bias, output, cues = (np.array(part, np.float64) for part in zip(*trained, strict=True))
    hidden = np.concatenate(hidden.transpose(0, 2, 1)) / spread
    return Network(hidden, bias.ravel() - hidden @ mean, output.ravel() / members, cues.mean(axis=0))


def _descend(
    lessons: Sequence[Lesson], inputs: list[Floats], cue_shape: tuple[int, int], units: int, epochs: int, seed: int
) -> list[Floats]:
    rng = np.random.default_rng(seed)
    width = inputs[0].shape[1]
    starts = (rng.normal(0, 0.5 / width**0.5, (width, units)), np.zeros(units), rng.normal(0, 0.5 / units**0.5, units))
    parts: list[Floats] = [part.astype(np.float32) for part in (*starts, np.zeros(cue_shape))]
    momenta, scales = ([np.zeros_like(part) for part in parts] for _ in range(2))
    order = np.concatenate([rng.permutation(len(lessons)) for _ in range(epochs)])
    batches = np.array_split(order, -(-len(order) // _DOCUMENTS_A_STEP))
    for step, batch in enumerate(batches, 1):
        slopes = zip(*(_slopes(parts, inputs[each], lessons[each]) for each in batch), strict=True)
        rate = _RATE * (1 - step / (len(batches) + 1))
        for part, momentum, scale, each in zip(parts, momenta, scales, slopes, strict=True):
            slope = sum(each) / len(batch) + _DECAY * part
            momentum += 0.1 * (slope - momentum)
            scale += 0.01 * (slope**2 - scale)
            part -= rate * momentum / (np.sqrt(scale / (1 - 0.99**step)) + 1e-8)
    return parts


def _slopes(parts: list[Floats], inputs: Floats, lesson: Lesson) -> list[Floats]:
    """The gradient of the cross-entropy for one document."""
    hidden, bias, output, cues = parts
    cases = lesson.cases
    active = np.maximum(inputs @ hidden + bias, 0)
    error = (lesson.weight * (softmax(active @ output + cases.cued(cues)) - lesson.wanted)).astype(np.float32)
    back = error[:, None] * output * (active > 0)
    by_cue = sums(cases.cue, error[cases.cue_case] * cases.cue_strength, cues.size).reshape(cues.shape)
    by_cue[:, 0] = 0  # unlisted words carry no weight
    return [inputs.T @ back, back.sum(axis=0), error @ active, by_cue]
