"""A function made of layers of units, each with a weight for every input and then a bias."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from playground.arrays import Array
from playground.basics.readonly import read_only


class Layers:
    """`sizes` counts the features, each hidden layer's units, and the outputs. theta lists them in order."""

    def __init__(self, sizes: Sequence[int], activation: str = "") -> None:
        self.hidden, self.activation = tuple(sizes[1:-1]), activation
        self.shapes = [(units, inputs + 1) for inputs, units in pairwise(sizes)]
        ends = accumulate((units * width for units, width in self.shapes), initial=0)
        self.parts = [slice(start, end) for start, end in pairwise(ends)]
        self.is_weight = read_only(np.concatenate([np.arange(u * w) % w < w - 1 for u, w in self.shapes]))

    def weights(self, theta: Array) -> list[Array]:
        """One (..., units, inputs + 1) array a layer."""
        stack = theta.shape[:-1]
        return [
            theta[..., part].reshape(stack + shape)
            for part, shape in zip(self.parts, self.shapes, strict=True)
        ]
