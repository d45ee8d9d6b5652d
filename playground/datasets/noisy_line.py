"""y = 1 + 0.8 x, plus noise."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    x = 8 * along(samples, rng) - 4
    return Dataset(x, 1 + 0.8 * x + noise * rng.normal(size=samples), ["x"])


SOURCE = Source(
    "noisy-line",
    "Values near a line",
    "Points scattered about a straight line.",
    make,
    (SAMPLES.defaulting_to(50), NOISE.defaulting_to(0.8)),
    regression=True,
)
