"""Training rows, and how they are dealt out in batches."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from playground.arrays import Indices, Matrix


class Batch(NamedTuple):
    X: Matrix  # (rows, features + 1)
    targets: Matrix  # (rows, outputs)
    row_weights: Matrix | None  # (rows, 1), averaging 1 over the training set
    rows: Indices | None = None  # which training rows these are, unless they are all

    def take(self, rows: Indices) -> Batch:
        weights = None if self.row_weights is None else self.row_weights[rows]
        return Batch(self.X.take(rows, axis=0), self.targets.take(rows, axis=0), weights, rows)

    def part(self, rows: slice) -> Batch:
        return Batch._make(None if array is None else array[rows] for array in self)


def shuffled_batches(data: Batch, size: int, rng: np.random.Generator) -> Iterator[Batch]:
    """Each row once an epoch, in a new order every epoch."""
    by_row = data._replace(X=np.ascontiguousarray(data.X))  # far quicker to pick rows from
    while True:
        order = rng.permutation(len(data.X))
        for start in range(0, len(order), size):
            yield by_row.take(order[start : start + size])
