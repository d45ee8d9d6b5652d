"""Two round clouds: the best boundary is a straight line."""

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, chances, scattered, taking_turns

CENTRES = np.array([[-1.2, -0.9], [1.2, 0.9]])


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    y = taking_turns(samples, 2)
    return scattered(CENTRES[y], y, noise, rng)


def truth(X: Matrix, noise: float) -> Matrix:
    return chances(X, CENTRES, np.arange(2), noise)


SOURCE = Source(
    "linear", "Linear", "Two clouds that a straight line divides well.", make, (SAMPLES, NOISE), truth=truth
)
