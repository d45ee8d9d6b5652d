"""Half the squared error of the probability, (p - t)^2 / 2 with p = sigmoid(z).

Its slope carries the factor p (1 - p), so it is nearly flat where the model is confidently wrong.
"""

from playground.arrays import Array, Matrix
from playground.losses import squared
from playground.losses.loss import Loss, diagonal
from playground.numerics.probability import sigmoid


def value(z: Array, t: Matrix) -> Array:
    return squared.value(sigmoid(z), t)


def slope(z: Array, t: Matrix) -> Array:
    p = sigmoid(z)
    return (p - t) * p * (1 - p)


def curvature(z: Matrix, t: Matrix) -> Array:
    p = sigmoid(z)
    return diagonal(p * (1 - p) * (p * (1 - p) + (p - t) * (1 - 2 * p)))


LOSS = Loss(
    "squared", "Squared error", value, slope, curvature, stiffness=0.08, probabilistic=True, convex=False
)
