"""Two arms winding out from the centre."""

from dataclasses import replace

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.datasets.source import paths, polar

TURNS = 1.5


def places(y: Indices, way: Vector) -> Matrix:
    out = np.sqrt(way)  # the square root spaces points evenly along the arm
    return polar(0.4 + 4.6 * out, 2 * np.pi * TURNS * out + np.pi * y)


ABOUT = "Two spirals around one centre. They need a network."
ARMS = paths("spirals", "Spirals", ABOUT, places, noise=0.15, samples=500)
SOURCE = replace(ARMS, presets={"network": {"hidden": (16, 16)}})
