"""Cross-entropy: minus the log of the probability given to the true class.

Two classes: p = sigmoid(z). More: p = softmax(z). Either way the slope is p - t.
"""

import numpy as np

from playground.arrays import Array, Matrix
from playground.losses.loss import Loss
from playground.numerics.probability import log_softmax, sigmoid, softmax


def value(z: Array, t: Matrix) -> Array:
    if z.shape[-1] > 1:
        return -(t * log_softmax(z)).sum(axis=-1)
    # log(1 + exp(u)), arranged so that exp never sees a large number
    u = z[..., 0] * (1 - 2 * t[:, 0])
    return np.maximum(u, 0) + np.log1p(np.exp(-np.abs(u)))


def slope(z: Array, t: Matrix) -> Array:
    return (sigmoid(z) if z.shape[-1] == 1 else softmax(z)) - t


def curvature(z: Matrix, _: Matrix) -> Array:
    if z.shape[-1] == 1:
        odds = np.exp(-np.abs(z))  # p (1 - p), by way of the less likely class, which keeps its digits
        return (odds / (1 + odds) ** 2)[:, :, None]
    p = softmax(z).T  # with the rows last, NumPy's loops are long and fast
    return (p * (np.eye(len(p))[:, :, None] - p[:, None])).T


LOSS = Loss("cross-entropy", "Cross-entropy", value, slope, curvature, stiffness=0.25, probabilistic=True)
