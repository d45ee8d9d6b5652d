"""How far each class spreads about its mean, and what Gaussian models do about one that doesn't.

A class of one row, say, would get an infinitely thin spike for its density. In those directions alone it
gets a tenth of the whole data's spread. Variances are shares of the whole data's, so units don't matter.
"""

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.numerics.blocks import block_rows, blocks

NO_SPREAD = 1e-12
STAND_IN = 0.01
NOTE = (
    "A class has no spread in some direction (one row, or a feature that never varies within it), "
    "so there it was given a tenth of the data's spread."
)


def moments(X: Matrix, y: Indices, diagonal: bool = False) -> tuple[Array, Matrix, Array]:
    """Each class's count, mean and covariance (maximum likelihood: divided by the count), or its diagonal."""

    def square(columns: Matrix) -> Array:
        return np.vecdot(columns, columns) if diagonal else columns.dot(columns.T)

    classes, width = int(y.max()) + 1, X.shape[1]
    counts, means = [0] * classes, np.zeros((classes, width))
    squares = np.zeros((classes, width) if diagonal else (classes, width, width))
    for part in blocks(len(X), block_rows(width)):
        block, labels = np.ascontiguousarray(X[part].T), y[part]
        for k, earlier in enumerate(counts):
            columns = block.take((labels == k).nonzero()[0], axis=1)
            if not (count := columns.shape[1]):
                continue
            counts[k] += count
            mean = columns.sum(axis=1, keepdims=True) / count
            columns -= mean
            squares[k] += square(columns)
            if earlier:  # the gap between this block's mean and that of earlier blocks is spread too
                gap = mean - means[k][:, None]
                squares[k] += square(gap) * (earlier * count / counts[k])
                mean -= gap * (earlier / counts[k])
            means[k] = mean[:, 0]
    sizes = np.array(counts)
    return sizes, means, (squares.T / sizes).T


def widen(shares: Array) -> tuple[Array, tuple[str, ...]]:
    """The variances to use, and a note if any had to be replaced."""
    if shares.min(initial=1) > NO_SPREAD:
        return shares, ()
    return np.where(shares <= NO_SPREAD, STAND_IN, shares), (NOTE,)
