"""Two round clouds, and part of the second class far out on its own side: that class is no Gaussian."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, scattered, taking_turns

CENTRES = np.array([[-1.2, 0], [1.2, 0]] * 3 + [[-1.2, 0], [9, 2]])


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    cloud = taking_turns(samples, len(CENTRES))
    return scattered(CENTRES[cloud], cloud % 2, noise, rng)


SOURCE = Source(
    "far-cloud",
    "Far-away cloud",
    "A line divides these well, but a quarter of one class lies far away.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.7)),
)
