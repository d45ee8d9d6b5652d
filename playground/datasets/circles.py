"""A ring around a smaller ring."""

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

RADII = np.array([1.0, 3.2])


def places(y: Indices, way: Vector) -> Matrix:
    return polar(RADII[y], 2 * np.pi * way)


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    y = taking_turns(samples, 2)
    return scattered(places(y, along(samples, rng)), y, noise, rng)


def truth(X: Matrix, noise: float) -> Matrix:
    y, way = all_along()
    return chances(X, places(y, way), y, noise)


SOURCE = Source(
    "circles",
    "Circles",
    "One class surrounds the other.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.4)),
    truth=truth,
)
