"""The losses of one point as functions of its margin: its score, signed so that positive means right."""

import numpy as np

from playground.arrays import Array, Vector
from playground.losses import LOSSES

ZERO_ONE = "0-1"


def loss_at(name: str, margins: Vector) -> Vector:
    if name == ZERO_ONE:
        return np.where(margins > 0, 0.0, 1.0)
    return LOSSES[name].value(margins[:, None], np.ones((len(margins), 1)))


def push_at(name: str, margins: Vector) -> Vector:
    """Minus the slope: how hard gradient descent pushes the margin up."""
    if name == ZERO_ONE:
        return np.zeros(len(margins))
    return 0.0 - LOSSES[name].slope(margins[:, None], np.ones((len(margins), 1)))[:, 0]


def descend(name: str, margin: float, rate: float, steps: int) -> Array:
    """The margin at the start and after each step."""
    path = [np.array([margin], float)]
    for _ in range(steps):
        path.append(path[-1] + rate * push_at(name, path[-1]))
    return np.concatenate(path)
