"""How far each class spreads about its mean, and what Gaussian models do about one that doesn't.

A class of one row, say, would get an infinitely thin spike for its density. In those directions alone it
gets a tenth of the whole data's spread. Variances are shares of the whole data's, so units don't matter.
"""

from collections.abc import Iterator

import numpy as np

from playground import progress
from playground.arrays import Array, Indices, Matrix, Vector

NO_SPREAD = 1e-12
STAND_IN = 0.01
NOTE = (
    "A class has no spread in some direction (one row, or a feature that never varies within it), "
    "so there it was given a tenth of the data's spread."
)


def centred_classes(X: Matrix, y: Indices) -> Iterator[tuple[int, Vector, Matrix]]:
    """Each class's count, its mean, and its rows less that mean as (columns, rows)."""
    for k in range(y.max() + 1):
        progress.pulse()
        columns = X.T.take((y == k).nonzero()[0], axis=1)
        count = columns.shape[1]
        mean = columns.sum(axis=1) / count
        columns -= mean[:, None]
        yield count, mean, columns


def widen(shares: Array) -> tuple[Array, tuple[str, ...]]:
    """The variances to use, and a note if any had to be replaced."""
    missing = shares <= NO_SPREAD
    return np.where(missing, STAND_IN, shares), (NOTE,) if missing.any() else ()
