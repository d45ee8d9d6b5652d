"""Distances to chosen points. From (0, 0) and (1, 1), the XOR corners fall on two sides of a line."""

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.readonly import read_only


class Distances:
    def __init__(self, anchors: Matrix) -> None:
        self.anchors = read_only(anchors)  # (anchors, inputs)
        self.names = [f"dist({', '.join(f'{x:g}' for x in anchor)})" for anchor in anchors]

    def __call__(self, X: Matrix) -> Matrix:
        return np.array([np.linalg.norm(X - anchor, axis=1) for anchor in self.anchors]).T

    def unscale(self, weights: Array) -> Array:
        return weights  # distances are taken in the data's own units
