"""z = w . x + b, the score of logistic regression, least squares, the perceptron and the SVM."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

import numpy as np

from playground.arrays import Array, Matrix, Vector

if TYPE_CHECKING:
    from playground.experiment import Experiment


class LinearScores:
    """theta lists each output's weights and then its bias, which multiplies X's last column of ones."""

    def __init__(self, features: int, outputs: int) -> None:
        self.shape = (outputs, features + 1)
        self.is_weight = np.arange(outputs * (features + 1)) % (features + 1) < features

    def weights(self, theta: Array) -> Array:
        return theta.reshape(theta.shape[:-1] + self.shape)

    def random_start(self, rng: np.random.Generator) -> Vector:
        return rng.normal(size=len(self.is_weight)) * np.sqrt(3 / self.shape[1])

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        return [X, (self.weights(theta) @ X.T).mT]  # X W', laid out so that sums over classes are fast

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        return slopes.T.dot(layers[0]).ravel()

    def hessian(self, X: Matrix, curvature: Array) -> Matrix:
        """The block for outputs k and l is X' diag(curvature[:, k, l]) X."""
        outputs, width = self.shape
        blocks = np.empty((outputs, width, outputs, width))
        for k, m in combinations_with_replacement(range(outputs), 2):
            blocks[k, :, m] = blocks[m, :, k] = (X.T * curvature[:, k, m]) @ X
        return blocks.reshape(outputs * width, -1)


def linear_scores(experiment: Experiment) -> LinearScores:
    return LinearScores(len(experiment.design.names), experiment.outputs)
