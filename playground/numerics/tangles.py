"""Tangled columns: nearly dependent, but not quite, like the start and end times of brief events.

A covariance is made of squares, so rounding erases a direction whose spread is 1e-8 of the others'. Yet that
direction (here, the duration) may be the one that matters. So thin directions are measured again, alone.
"""

from collections.abc import Callable

import numpy as np

from playground.arrays import Matrix, Vector
from playground.numerics.blocks import block_rows, blocks
from playground.numerics.solving import THIN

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


def untangled_columns(
    X: Matrix, shares: Vector, l2: Vector, resolution: float
) -> tuple[Matrix, Matrix, Vector] | None:
    """Mixtures of the columns along which X' diag(shares) X + diag(l2) curves equally.

    Returns them, the way from weights to theirs, and each one's own penalty. None if nothing is tangled.
    """
    if not (size := shares.sum()):
        return None
    stretch = (size + l2)[:, None] ** -0.5

    def curvature_along(directions: Matrix) -> Matrix:
        mixtures = stretch * directions
        total = mixtures.T * l2 @ mixtures
        for part in blocks(len(X), block_rows(len(l2))):
            columns = mixtures.T @ X[part].T * np.sqrt(shares[part])
            total += columns @ columns.T
        return total

    if not (axes := untangled_axes(curvature_along(np.eye(len(l2))), curvature_along, resolution)):
        return None
    curvatures, directions = axes
    spreads = np.sqrt(np.where(curvatures, curvatures, 1))
    mixtures, unmix = stretch * directions / spreads, directions * spreads / stretch
    penalties, turn = np.linalg.eigh(mixtures.T * l2 @ mixtures)
    return mixtures @ turn, unmix @ turn, penalties.clip(0)
