"""Four clouds, with opposite corners in the same class."""

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, chances, scattered, taking_turns

CENTRES = np.array([[-2, -2], [-2, 2], [2, 2], [2, -2]])


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    cloud = taking_turns(samples, 4)
    return scattered(CENTRES[cloud], cloud % 2, noise, rng)


def truth(X: Matrix, noise: float) -> Matrix:
    return chances(X, CENTRES, taking_turns(4, 2), noise)


SOURCE = Source(
    "xor",
    "XOR",
    "Four clouds that no straight line can divide.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.8)),
    truth=truth,
)
