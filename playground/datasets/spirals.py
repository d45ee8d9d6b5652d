"""Two arms winding out from the centre."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, along, polar, scattered, taking_turns

TURNS = 1.5


def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
    y = taking_turns(samples, 2)
    out = np.sqrt(along(samples, rng))  # the square root spaces points evenly along the arm
    return scattered(polar(0.4 + 4.6 * out, 2 * np.pi * TURNS * out + np.pi * y), y, noise, rng)


SOURCE = Source(
    "spirals",
    "Spirals",
    "Two arms wound around each other: work for a network.",
    make,
    (SAMPLES.defaulting_to(500), NOISE.defaulting_to(0.15)),
    presets={"network": {"hidden": (16, 16)}},
)
