"""Two half circles that hook into each other."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.datasets.source import paths, polar


def places(y: Indices, way: Vector) -> Matrix:
    upper_moon = polar(2.5, np.pi * way) - [1.25, 0.6]
    return np.where(y[:, None], -upper_moon, upper_moon)


SOURCE = paths("moons", "Moons", "Two interlocking arcs.", places, noise=0.35)
