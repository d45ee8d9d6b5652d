"""Two arms winding out from the centre."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.datasets.source import NOISE, SAMPLES, Source, paths, polar

TURNS = 1.5


def places(y: Indices, way: Vector) -> Matrix:
    out = np.sqrt(way)  # the square root spaces points evenly along the arm
    return polar(0.4 + 4.6 * out, 2 * np.pi * TURNS * out + np.pi * y)


make, truth = paths(places)
SOURCE = Source(
    "spirals",
    "Spirals",
    "Two spirals around one centre. They need a network.",
    make,
    (SAMPLES.defaulting_to(500), NOISE.defaulting_to(0.15)),
    presets={"network": {"hidden": (16, 16)}},
    truth=truth,
)
