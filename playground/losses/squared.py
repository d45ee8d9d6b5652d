"""Half the squared error, (z - t)^2 / 2. The half makes the slope simply z - t."""

import numpy as np

from playground.arrays import Array, Matrix
from playground.losses.loss import Loss, diagonal


def value(z: Array, t: Matrix) -> Array:
    return ((z - t) ** 2).sum(axis=-1) / 2


def slope(z: Array, t: Matrix) -> Array:
    return z - t


def curvature(z: Matrix, _: Matrix) -> Array:
    return diagonal(np.ones_like(z))


LOSS = Loss("least-squares", "Half squared error", value, slope, curvature, stiffness=1, probabilistic=False)
