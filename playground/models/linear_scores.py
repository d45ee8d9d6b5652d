"""z = w . x + b, the score of logistic regression, least squares, the perceptron and the SVM."""

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.features.problem import Problem
from playground.models.layers import Layers


class LinearScores:
    """theta lists each output's weights and then its bias, which multiplies X's last column of ones."""

    def __init__(self, features: int, outputs: int) -> None:
        self.shape = (outputs, features + 1)
        self.layers = Layers((features, outputs))
        self.is_weight = self.layers.is_weight
        self.width = 2 * (features + 1) + outputs**2  # the row, a weighted copy and the curvature

    def random_start(self, rng: np.random.Generator) -> Vector:
        return rng.normal(size=len(self.is_weight)) * np.sqrt(3 / self.shape[1])

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        W = theta.reshape(theta.shape[:-1] + self.shape)
        return [X, (W @ X.T).mT]  # X W', laid out so that sums over classes are fast

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        return (slopes.T @ layers[0]).ravel()


def linear_scores(experiment: Problem) -> LinearScores:
    return LinearScores(experiment.feature_count, experiment.outputs)
