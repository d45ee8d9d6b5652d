"""Tangled columns: nearly dependent, but not quite, like the start and end times of brief events.

A covariance is made of squares, so rounding erases a direction whose spread is 1e-8 of the others'. Yet that
direction (here, the duration) may be the one that matters. So thin directions are measured again, alone.
"""

from collections.abc import Callable

import numpy as np

from playground.arrays import Matrix, Vector

THIN = 1e-6  # a variance or curvature, beside the largest
FINEST_SPREAD = 1e-11  # what the second measurement can resolve


def untangled_axes(
    covariance: Matrix, covariance_along: Callable[[Matrix], Matrix], resolution: float
) -> tuple[Vector, Matrix] | None:
    """Variances and their directions, least first, or None if nothing is tangled.

    `covariance_along` measures given directions from the rows. A spread that is only rounding becomes 0.
    """
    variances, directions = np.linalg.eigh(covariance)
    thin = directions[:, variances < THIN]
    measured, turn = np.linalg.eigh(covariance_along(thin))
    rounding = max(FINEST_SPREAD**2, resolution**2, 1e-15 * measured.max(initial=0))
    measured[measured <= rounding] = 0
    if not measured.any():
        return None
    variances[: len(measured)], directions[:, : len(measured)] = measured, thin @ turn
    return variances, directions
