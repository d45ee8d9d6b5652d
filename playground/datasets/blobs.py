"""One round cloud a class, set around a circle."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, polar, scattered, taking_turns
from playground.settings.setting import Setting
from playground.settings.values import Number

BLOBS = Setting("blobs", "Classes", "How many clouds, each a class.", Number(3, 5, (3, 4, 5), whole=True), 3)


def make(rng: np.random.Generator, samples: int, noise: float, blobs: int) -> Dataset:
    y = taking_turns(samples, blobs)
    return scattered(polar(2.5, np.pi / 2 + 2 * np.pi * y / blobs), y, noise, rng)


SOURCE = Source(
    "blobs", "Several clouds", "Three to five classes, each a round cloud.", make, (SAMPLES, NOISE, BLOBS)
)
