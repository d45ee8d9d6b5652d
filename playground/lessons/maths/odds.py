"""A score z as a decision, a probability and odds."""

import numpy as np

from playground.arrays import Array
from playground.numerics.probability import sigmoid


def step(z: Array) -> Array:
    """All or nothing: 1 above zero, and otherwise 0."""
    return np.where(z > 0, 1.0, 0.0)


def odds(z: Array) -> Array:
    """P(yes) / P(no). Its logarithm is z again."""
    return sigmoid(z) / sigmoid(-z)


def sigmoid_slope(z: Array) -> Array:
    """d sigmoid / dz = s (1 - s)"""
    s = sigmoid(z)
    return s * (1 - s)
