"""Derivatives of code that comes with none: move a little each way, and divide the change by the distance."""

from collections.abc import Callable
from typing import Any

import numpy as np

from playground.arrays import Array

NUDGE = 1e-5  # near the cube root of the rounding error, where a central difference is at its best


def slopes_of(function: Callable[[Array], Any], z: Array, nudge: float = NUDGE) -> Array:
    """d function / d each entry of z, along a new last axis.

    If z has rows, each row of the result must depend on its own z alone.
    """
    slopes = []
    for j in range(z.shape[-1]):
        size = nudge * (1 + np.abs(z[..., j]))
        move = size[..., None] * (np.arange(z.shape[-1]) == j)
        change = np.transpose(function(z + move) - function(z - move))  # rows last, to line up with `size`
        slopes.append((change / (2 * size.T)).T)
    return np.stack(slopes, axis=-1)
