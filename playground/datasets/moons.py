"""Two half circles that hook into each other."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.data import Dataset
from playground.datasets.source import (
    NOISE,
    SAMPLES,
    Source,
    all_along,
    along,
    chances,
    polar,
    scattered,
    taking_turns,
)


def places(y: Indices, way: Vector) -> Matrix:
    upper_moon = polar(2.5, np.pi * way) - [1.25, 0.6]
    return np.where(y[:, None], -upper_moon, upper_moon)


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    y = taking_turns(samples, 2)
    return scattered(places(y, along(samples, rng)), y, noise, rng)


def truth(X: Matrix, noise: float) -> Matrix:
    y, way = all_along()
    return chances(X, places(y, way), y, noise)


SOURCE = Source(
    "moons", "Moons", "Two interlocking arcs.", make, (SAMPLES, NOISE.defaulting_to(0.35)), truth=truth
)
