"""Means and spreads of a tall table, estimated a block at a time and then merged."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.numerics.blocks import block_rows, blocks


class Moments(NamedTuple):
    rows: int
    mean: Vector
    spread: Array  # a covariance matrix, or a variance for each column


def mean_and_variance(X: Matrix) -> Moments:
    mean = X.sum(axis=0) / len(X)
    centred = (X - mean).T
    return Moments(len(X), mean, np.vecdot(centred, centred) / len(X))


def merged(a: Moments, b: Moments) -> Moments:
    """Those of two groups of rows together. The gap between their means is spread too."""
    share, gap = b.rows / (a.rows + b.rows), b.mean - a.mean
    between = gap * gap if a.spread.ndim == 1 else gap * gap[:, None]
    spread = (1 - share) * (a.spread + share * between) + share * b.spread
    return Moments(a.rows + b.rows, a.mean + share * gap, spread)


def by_class(estimate: Callable[[Matrix], Moments], X: Matrix, y: Indices) -> list[Moments]:
    """`estimate(X[y == k])` for each class k."""
    found: dict[int, Moments] = {}
    classes = range(y.max() + 1)
    columns = np.ascontiguousarray(X.T)  # no copy, for a `Dataset`
    for part in blocks(len(X), block_rows(X.shape[1])):
        for k in classes:
            if len(members := (y[part] == k).nonzero()[0]):
                more = estimate(columns.take(part.start + members, axis=1).T)
                found[k] = merged(found[k], more) if k in found else more
    return [found[k] for k in sorted(found)]
