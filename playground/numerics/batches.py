"""Training rows, and how they are dealt out in batches."""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from playground.arrays import Indices, Matrix
from playground.numerics.blocks import blocks


class Batch(NamedTuple):
    X: Matrix  # (rows, features + 1)
    targets: Matrix  # (rows, outputs)
    row_weights: Matrix | None  # (rows, 1), averaging 1 over the training set
    rows: Indices | None = None  # which training rows these are, unless they are all

    def take(self, rows: Indices) -> "Batch":
        weights = None if self.row_weights is None else self.row_weights[rows]
        return Batch(self.X.take(rows, axis=0), self.targets.take(rows, axis=0), weights, rows)

    def part(self, rows: slice) -> "Batch":
        return Batch._make(None if array is None else array[rows] for array in self)

    def pieces(self, size: int) -> Iterator["Batch"]:
        """Batches of this size, then the rows left over. Folding the arrays is quicker than slicing them."""
        count, left_over = divmod(len(self.X), size)
        folded = (
            repeat(None) if array is None else array[: count * size].reshape(count, size, *array.shape[1:])
            for array in self
        )
        last = [self.part(slice(-left_over, None))] if left_over else []
        return chain(map(Batch._make, zip(*folded, strict=False)), last)


def shuffled_batches(data: Batch, size: int, rng: np.random.Generator, block_rows: int) -> Iterator[Batch]:
    """Each row once an epoch, in a new order every epoch. Rows are fetched about a block at a time."""
    by_row = data._replace(X=np.ascontiguousarray(data.X))  # far quicker to pick rows from
    rows, at_once = len(data.X), size * max(1, block_rows // size)
    while True:
        order = rng.permutation(rows)
        for part in blocks(rows, at_once):
            yield from by_row.take(order[part]).pieces(size)
