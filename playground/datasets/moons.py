"""Two half circles that hook into each other."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along, polar, scattered, taking_turns


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    y = taking_turns(samples, 2)
    upper_moon = polar(2.5, np.pi * along(samples, rng)) - [1.25, 0.6]
    return scattered(np.where(y[:, None], -upper_moon, upper_moon), y, noise, rng)


SOURCE = Source("moons", "Moons", "Two interlocking arcs.", make, (SAMPLES, NOISE.defaulting_to(0.35)))
