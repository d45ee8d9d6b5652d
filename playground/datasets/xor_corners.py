"""The truth table of exclusive or."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import Source


def make(_: np.random.Generator) -> Dataset:
    return Dataset([(0, 0), (0, 1), (1, 0), (1, 1)], [0, 1, 1, 0], target="class", same_units=True)


SOURCE = Source("xor-corners", "XOR table", "The four rows of exclusive or.", make, tiny=True)
