"""Thirteen rows on which naive Bayes gets its own training point wrong."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import Source


def make(_: np.random.Generator) -> Dataset:
    X = [(1, 1)] + 4 * [(1, 0), (0, 1), (0, 0)]
    return Dataset(X, [1] + 12 * [2], target="class", same_units=True)


SOURCE = Source(
    "one-vs-twelve",
    "1 vs 12",
    "One row of class 1 against twelve of class 2, all 0s and 1s.",
    make,
    tiny=True,
)
