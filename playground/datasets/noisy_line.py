"""y = 1 + 0.8 x, plus noise."""

import numpy as np

from playground.arrays import Matrix, Vector
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    X = 8 * along(samples, rng)[:, None] - 4
    return Dataset(X, truth(X) + noise * rng.normal(size=samples), ["x"])


def truth(X: Matrix, noise: float = 0) -> Vector:
    return 1 + 0.8 * X[:, 0]


SOURCE = Source(
    "noisy-line",
    "Values near a line",
    "Points scattered about a straight line.",
    make,
    (SAMPLES.defaulting_to(50), NOISE.defaulting_to(0.8)),
    regression=True,
    truth=truth,
)
