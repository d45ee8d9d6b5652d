"""Dividing by a Hessian that may be flat in some directions, or curve downwards.

`resolution` is the smallest relative difference in the data that is not rounding.
"""

from collections.abc import Callable

import numpy as np

from playground.arrays import Matrix, Vector

ROUNDING = 1e-14
THIN = 1e-6  # a variance or curvature, beside the largest


def solve(H: Matrix, g: Vector, resolution: float) -> Vector:
    """inv(H) g"""
    return damped_solver(H, g, resolution)(0)


def damped_solver(H: Matrix, g: Vector, resolution: float) -> Callable[[float], Vector]:
    """From d to inv(H + d I) g. Flat directions (a duplicate column makes one) are left alone."""
    curvatures, directions = _axes(H)
    slopes, flat = g.dot(directions), _negligible(curvatures, ROUNDING, resolution)

    def step(d: float) -> Vector:
        damped = curvatures + d
        damped[damped <= flat] = np.inf
        return directions.dot(slopes / damped)

    return step


def flat_directions(H: Matrix, resolution: float) -> int:
    """How many are nearly flat."""
    curvatures = _axes(H)[0]
    return int(np.count_nonzero(curvatures <= _negligible(curvatures, THIN, resolution)))


def _axes(H: Matrix) -> tuple[Vector, Matrix]:
    """Curvatures and their directions. A negative one is taken as positive, so that steps head downhill."""
    if max(H.diagonal().tolist()) <= 1:
        curvatures, directions = np.linalg.eigh(H)
    else:  # one huge penalty mustn't make the other directions look flat
        scale = np.maximum(H.diagonal(), 1)[:, None] ** -0.5
        curvatures, directions = np.linalg.eigh(scale * H * scale.T)
        directions *= scale
    return np.abs(curvatures), directions


def _negligible(curvatures: Vector, share: float, resolution: float) -> float:
    return max(share, resolution**2) * max(curvatures.tolist()) + 1e-290
