"""A hill on a slope: one value that depends on two features."""

import numpy as np

from playground.arrays import Matrix, Vector
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    X = rng.spawn(1)[0].uniform(-4, 4, (samples, 2))
    return Dataset(X, truth(X) + noise * rng.normal(size=samples), target="height", same_units=True)


def truth(X: Matrix, noise: float = 0) -> Vector:
    return 4 * np.exp(-(X**2).sum(axis=1) / 8) + X @ [0.4, 0.2]


SOURCE = Source(
    "hill",
    "Height of a hill",
    "A hill on a slope. Two features give the place.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.3)),
    regression=True,
    presets={"linear": {"degree": 2}},
    truth=truth,
)
