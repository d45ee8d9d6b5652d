"""A ring around a smaller ring."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.datasets.source import paths, polar

RADII = np.array([1.0, 3.2])


def places(y: Indices, way: Vector) -> Matrix:
    return polar(RADII[y], 2 * np.pi * way)


SOURCE = paths("circles", "Circles", "One class surrounds the other.", places, noise=0.4)
