"""Two round clouds, and part of the second class far out on its own side: that class is no Gaussian."""

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, chances, scattered, taking_turns

CENTRES = np.array([[-1.2, 0], [1.2, 0]] * 3 + [[-1.2, 0], [9, 2]])


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    cloud = taking_turns(samples, len(CENTRES))
    return scattered(CENTRES[cloud], cloud % 2, noise, rng)


def truth(X: Matrix, noise: float) -> Matrix:
    return chances(X, CENTRES, taking_turns(len(CENTRES), 2), noise)


SOURCE = Source(
    "far-cloud",
    "Far-away cloud",
    "A line divides these well, but a quarter of one class lies far away.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.7)),
    truth=truth,
)
