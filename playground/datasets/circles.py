"""A ring around a smaller ring."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.datasets.source import NOISE, SAMPLES, Source, paths, polar

RADII = np.array([1.0, 3.2])


def places(y: Indices, way: Vector) -> Matrix:
    return polar(RADII[y], 2 * np.pi * way)


make, truth = paths(places)
SOURCE = Source(
    "circles",
    "Circles",
    "One class surrounds the other.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.4)),
    truth=truth,
)
