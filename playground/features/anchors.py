"""Distances to chosen points. From (0, 0) and (1, 1), the XOR corners fall on two sides of a line."""

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.readonly import read_only

QUARTILES = "quartiles"  # two anchors. They are cells of the data, so a link to own data holds only this word


def quartiles(X: Matrix) -> tuple[float, ...]:
    return tuple(float(f"{x:.3g}") for x in np.quantile(X, [0.25, 0.75], axis=0, method="nearest").flat)


class Distances:
    def __init__(self, anchors: Matrix) -> None:
        self.anchors = read_only(anchors)  # (anchors, inputs)
        self.names = [f"dist({', '.join(f'{x:g}' for x in anchor)})" for anchor in anchors]

    def __call__(self, X: Matrix) -> Matrix:
        return np.array([np.linalg.norm(X - anchor, axis=1) for anchor in self.anchors]).T

    def unscale(self, weights: Array) -> Array:
        return weights  # distances are taken in the data's own units
