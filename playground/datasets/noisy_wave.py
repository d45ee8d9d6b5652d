"""y = 2 sin x, plus noise."""

import numpy as np

from playground.arrays import Matrix, Vector
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    X = 8 * along(samples, rng)[:, None] - 4
    return Dataset(X, truth(X) + noise * rng.normal(size=samples), ["x"])


def truth(X: Matrix, noise: float = 0) -> Vector:
    return 2 * np.sin(X[:, 0])


SOURCE = Source(
    "noisy-wave",
    "Values near a wave",
    "Points scattered about a sine wave.",
    make,
    (SAMPLES.defaulting_to(50), NOISE.defaulting_to(0.4)),
    regression=True,
    presets={"linear": {"degree": 3}},
    truth=truth,
)
