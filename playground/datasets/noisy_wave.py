"""y = 2 sin x, plus noise."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    x = 8 * along(samples, rng) - 4
    return Dataset(x, 2 * np.sin(x) + noise * rng.normal(size=samples), ["x"])


SOURCE = Source(
    "noisy-wave",
    "Values near a wave",
    "Points scattered about a sine wave.",
    make,
    (SAMPLES.defaulting_to(50), NOISE.defaulting_to(0.4)),
    regression=True,
    presets={"linear": {"degree": 3}},
)
