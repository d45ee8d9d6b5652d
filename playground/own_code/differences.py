"""Derivatives of code that comes with none: move a little each way, and divide the change by the distance."""

from collections.abc import Callable

import numpy as np

from playground.arrays import Array, Vector

NUDGE = 1e-5  # near the cube root of the rounding error, where a central difference is at its best


def slopes_of(function: Callable[[Vector], Array | float], theta: Vector) -> Vector:
    """d function / d theta, for a function that gives one number."""
    slopes = np.empty(len(theta))
    for i, size in enumerate(NUDGE * (1 + np.abs(theta))):
        nudge = size * (np.arange(len(theta)) == i)
        slopes[i] = (function(theta + nudge) - function(theta - nudge)) / (2 * size)
    return slopes


def slopes_by_row(function: Callable[[Array], Array], z: Array, nudge: float = NUDGE) -> Array:
    """d function / d each column of z, along a new last axis, where each row depends on its own z alone."""
    slopes = []
    for column in np.eye(z.shape[-1]):
        size = nudge * (1 + np.abs(z @ column))
        change = function(z + size[..., None] * column) - function(z - size[..., None] * column)
        slopes.append(change / (2 * size.reshape(size.shape + (1,) * (change.ndim - size.ndim))))
    return np.stack(slopes, axis=-1)
