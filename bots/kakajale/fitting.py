"""Fits a network to comparisons of moves, by stochastic gradient descent. Needs NumPy."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.kakajale.features import Feature
from bots.kakajale.network import ONE, Network

Array = NDArray[np.float64]


class Comparison(NamedTuple):
    made: list[Feature]
    other: list[Feature]
    loss: float  # how many places worse the other move ended


def untrained(widths: Sequence[int], rng: Random) -> Network:
    """It has no rows: `fit` adds them as it meets their features."""
    layers = [
        [(0, [round(rng.gauss(0, ONE / inputs**0.5)) for _ in range(inputs)]) for _ in range(units)]
        for inputs, units in pairwise((*widths, 1))
    ]
    return Network({}, layers)


def fit(network: Network, comparisons: Sequence[Comparison], rate: float, rng: Random) -> Network:
    """One pass, which brings the gap between the costs of each two moves closer to their `loss`."""
    rows = {feature: np.array(row) / ONE for feature, row in network.rows.items()}
    weights = [np.array([unit for _, unit in layer]) / ONE for layer in network.layers]
    biases = [np.array([bias for bias, _ in layer]) / ONE for layer in network.layers]

    def forward(features: list[Feature]) -> list[Array]:
        for feature in features:
            if feature not in rows:
                rows[feature] = np.array([rng.gauss(0, 0.03) for _ in range(weights[0].shape[1])])
        units = [np.sum([rows[feature] for feature in features], axis=0)]
        for weight, bias in zip(weights, biases, strict=True):
            units.append(weight @ np.maximum(units[-1], 0) + bias)
        return units

    def backward(features: list[Feature], units: list[Array], step: Array) -> None:
        for weight, bias, inputs in reversed([*zip(weights, biases, units, strict=False)]):
            earlier = (step @ weight) * (inputs > 0)
            weight += np.outer(step, np.maximum(inputs, 0))
            bias += step
            step = earlier
        for feature in features:
            rows[feature] += step

    def whole(array: Array) -> list[int]:
        """Rounded at random, so that steps smaller than the file can hold still add up."""
        return [int(number) for number in np.floor(array * ONE + rng.random())]

    for made, other, loss in comparisons:
        after_made, after_other = forward(made), forward(other)
        step = rate * (loss - (after_other[-1] - after_made[-1]))
        backward(other, after_other, step)
        backward(made, after_made, -step)
    layers = [[*zip(whole(b), map(whole, w), strict=True)] for w, b in zip(weights, biases, strict=True)]
    return Network({feature: whole(row) for feature, row in rows.items()}, layers)
