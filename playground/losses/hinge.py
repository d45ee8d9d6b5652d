"""The hinge, max(0, 1 - t z): a row costs nothing once it is right by a margin of 1."""

import numpy as np

from playground.arrays import Array, Matrix
from playground.losses.loss import Loss


def value(z: Array, t: Matrix) -> Array:
    return np.maximum(0, 1 - t * z).sum(axis=-1)


def slope(z: Array, t: Matrix) -> Array:
    return -t * (t * z < 1)


LOSS = Loss("hinge", "Hinge loss", value, slope, None, stiffness=0.25, probabilistic=False, has_margin=True)
