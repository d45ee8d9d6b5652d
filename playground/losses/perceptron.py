"""The perceptron's loss, max(0, -t z): only mistakes cost anything."""

import numpy as np

from playground.arrays import Array, Matrix
from playground.losses.loss import Loss


def value(z: Array, t: Matrix) -> Array:
    return np.maximum(0, -t * z).sum(axis=-1)


def slope(z: Array, t: Matrix) -> Array:
    return -t * (t * z <= 0)  # a row on the boundary counts as a mistake, or zero weights would never move


LOSS = Loss(
    "perceptron", "Perceptron loss", value, slope, None, stiffness=0.25, probabilistic=False, scale_free=True
)
