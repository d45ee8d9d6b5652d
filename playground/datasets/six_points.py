"""Six points, few enough to work through by hand."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import Source


def make(_: np.random.Generator) -> Dataset:
    X = [(0.5, 1.5), (1, 1), (1.5, 0.5), (3, 0.5), (2, 2), (1, 2.5)]
    return Dataset(X, [0, 0, 0, 1, 1, 1], target="class", same_units=True)


SOURCE = Source(
    "six-points", "Six points", "Three points against three, for working by hand.", make, tiny=True
)
