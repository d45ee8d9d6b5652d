"""The maths of the lessons' own small figures. NumPy only."""

import numpy as np

from playground.arrays import Array, Vector
from playground.losses import LOSSES
from playground.numerics.probability import sigmoid

ZERO_ONE = "0-1"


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


def counts_log_likelihood(counts: Vector, chances: Array) -> Array:
    """A coin or a die: the sum over faces of count * log(chance). `chances` is (..., faces)."""
    return np.log(chances) @ counts


def gaussian_log_density(x: Array, mean: Array | float, spread: Array | float) -> Array:
    """log N(x; mean, spread^2). Summed over a sample, it is the log-likelihood."""
    return -(((x - mean) / spread) ** 2) / 2 - np.log(spread * np.sqrt(2 * np.pi))


def with_last_face_at(chance: Array, counts: Vector) -> Array:
    """(..., faces) chances in which the other faces share what is left, in proportion to their counts."""
    others = (1 - chance[..., None]) * counts[:-1] / counts[:-1].sum()
    return np.concatenate([others, chance[..., None]], axis=-1)


def width_at_half_height(x: Vector, heights: Vector) -> float:
    return float(np.ptp(x[heights >= heights.max() / 2]))


def loss_at(name: str, margins: Vector) -> Vector:
    """A point's margin is its score, signed so that positive means right."""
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


def posterior(priors: Vector, likelihoods: Vector) -> Vector:
    """P(cause | evidence): each prior times its likelihood, as a share of their sum."""
    joint = priors * likelihoods
    return joint / joint.sum()
