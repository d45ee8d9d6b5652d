"""A ring around a smaller ring."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along, polar, scattered, taking_turns

RADII = np.array([1.0, 3.2])


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    y = taking_turns(samples, 2)
    return scattered(polar(RADII[y], 2 * np.pi * along(samples, rng)), y, noise, rng)


SOURCE = Source(
    "circles", "Circles", "One class surrounds the other.", make, (SAMPLES, NOISE.defaulting_to(0.4))
)
