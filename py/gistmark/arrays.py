"""Array helpers whose results are the same natively and in WebAssembly."""

import sys
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.intp]  # 32 bits in WebAssembly
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]

IN_BROWSER = sys.platform == "emscripten"


def product(left: Floats, right: Floats) -> Floats:
    """The matrix product. WebAssembly has no BLAS, and there einsum along rows is faster than `@`."""
    result: Floats = np.einsum("ij,kj->ik", left, right.T.copy()) if IN_BROWSER else left @ right
    return result


def settled(values: Floats) -> Floats:
    """Values fit for comparing: exp, log and products differ in their last bits between platforms."""
    result: Floats = np.rint(values * 1e9) / 1e9
    return result


def best_first(values: Floats) -> Ints:
    """Indices by falling value, with ties in their given order."""
    return settled(-values).argsort(kind="stable")


def sums(groups: Ints, values: Floats | Flags | Ints | None, count: int) -> Floats:
    """The sum of the values in each of `count` groups, or without values each group's size."""
    return np.bincount(groups, values, count).astype(np.float64, copy=False)


def offsets(sizes: Ints | Flags) -> Ints:
    """Where each of a row of runs starts, and where the last one ends."""
    bounds = np.zeros(len(sizes) + 1, np.intp)
    np.add.accumulate(sizes, dtype=np.intp, out=bounds[1:])
    return bounds


def runs(bounds: Ints, chosen: Ints) -> tuple[Ints, Ints]:
    """For each element of the chosen runs: which of the chosen it is in, and its index."""
    sizes = bounds[chosen + 1] - bounds[chosen]
    owner = np.arange(len(chosen)).repeat(sizes)
    return owner, np.arange(len(owner)) + (bounds[chosen] - offsets(sizes)[:-1]).repeat(sizes)


def pair_keys(first: Ints, second: Ints, width: int) -> NDArray[np.int64]:
    """One sortable number for each pair, in 64 bits on every platform."""
    return first.astype(np.int64) * width + second


def count_pairs(first: Ints, second: Ints, width: int) -> tuple[Ints, Ints, Ints]:
    """The distinct pairs in sorted order, and how often each occurs. Each second value is below `width`."""
    keys, counts = np.unique(pair_keys(first, second, width), return_counts=True)
    firsts = keys // max(width, 1)
    return firsts.astype(np.intp), (keys - firsts * width).astype(np.intp), counts


def place_in_group(groups: Ints) -> Ints:
    """For each element, how many earlier elements are in its group."""
    order = np.argsort(groups, kind="stable")
    places = np.empty(len(groups), np.intp)
    places[order] = np.arange(len(groups)) - offsets(np.bincount(groups))[groups[order]]
    return places


def sigmoid(values: Floats) -> Floats:
    result: Floats = 0.5 + 0.5 * np.tanh(values / 2)
    return result


def softmax(values: Floats) -> Floats:
    powers = np.exp(values - values.max(initial=-np.inf))
    result: Floats = powers / powers.sum()
    return result
