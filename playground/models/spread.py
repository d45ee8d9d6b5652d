"""What Gaussian models do about a class that has no spread, such as a class of one row.

Its maximum-likelihood density would be an infinitely thin spike. In those directions alone the class gets
a tenth of the whole data's spread. Both numbers are shares of the whole data's variance, so units don't matter.
"""

import numpy as np

from playground.arrays import Array

NO_SPREAD = 1e-12
STAND_IN = 0.01
NOTE = (
    "A class has no spread in some direction (one row, or a feature that never varies within it), "
    "so there it was given a tenth of the data's spread."
)


def widen(shares: Array) -> tuple[Array, tuple[str, ...]]:
    """The variances to use, and a note if any had to be replaced."""
    missing = shares <= NO_SPREAD
    return np.where(missing, STAND_IN, shares), (NOTE,) if missing.any() else ()
