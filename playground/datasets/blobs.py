"""One round cloud a class, set around a circle."""

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset
from playground.datasets.source import NOISE, SAMPLES, Source, chances, polar, scattered, taking_turns
from playground.settings.setting import Setting
from playground.settings.values import Number

BLOBS = Setting("blobs", "Classes", "How many clouds, each a class.", Number(3, 5, (3, 4, 5), whole=True), 3)


def centres(blobs: int) -> Matrix:
    return polar(2.5, np.pi / 2 + 2 * np.pi * np.arange(blobs) / blobs)


def make(rng: np.random.Generator, samples: int, noise: float, blobs: int) -> Dataset:
    y = taking_turns(samples, blobs)
    return scattered(centres(blobs)[y], y, noise, rng)


def truth(X: Matrix, noise: float, blobs: int) -> Matrix:
    return chances(X, centres(blobs), np.arange(blobs), noise)


SOURCE = Source(
    "blobs",
    "Several clouds",
    "Three to five classes, each a round cloud.",
    make,
    (SAMPLES, NOISE, BLOBS),
    truth=truth,
)
