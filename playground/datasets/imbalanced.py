"""Two overlapping clouds, one of them rare."""

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, chances, scattered, taking_turns
from playground.settings.setting import Setting
from playground.settings.values import Number

CENTRES = np.array([[-0.6, -0.5], [0.7, 0.5]])
RATIO = Setting(
    "ratio",
    "Common rows per rare row",
    "How many points of class A there are for each point of class B.",
    Number(1, 200, (1, 2, 3, 5, 8, 12, 20, 30, 50), whole=True),
    12,
)


def make(rng: np.random.Generator, samples: int, noise: float, ratio: int) -> Dataset:
    y = (taking_turns(samples, ratio + 1) == 0).astype(np.intp)
    return scattered(CENTRES[y], y, noise, rng)


def truth(X: Matrix, noise: float, ratio: int) -> Matrix:
    y = np.array([1] + ratio * [0])
    return chances(X, CENTRES[y], y, noise)


SOURCE = Source(
    "imbalanced",
    "Imbalanced",
    "Two clouds, with twelve common points for each rare one.",
    make,
    (SAMPLES.defaulting_to(390), NOISE, RATIO),
    truth=truth,
)
