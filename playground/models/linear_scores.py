"""z = w . x + b, the score of logistic regression, least squares, the perceptron and the SVM."""

from itertools import combinations

import numpy as np

from playground.arrays import Array, Matrix, Vector, product
from playground.basics import progress
from playground.features.problem import Problem
from playground.models.layers import Layers


class LinearScores:
    """theta lists each output's weights and then its bias, which multiplies X's last column of ones."""

    def __init__(self, features: int, outputs: int) -> None:
        self.shape = (outputs, features + 1)
        self.layers = Layers((features, outputs))
        self.is_weight = self.layers.is_weight
        self.width = 2 * (features + 1) + outputs**2  # the row, a weighted copy and the curvature

    def weights(self, theta: Array) -> Array:
        return theta.reshape(self.shape if theta.ndim == 1 else theta.shape[:-1] + self.shape)

    def random_start(self, rng: np.random.Generator) -> Vector:
        return rng.normal(size=len(self.is_weight)) * np.sqrt(3 / self.shape[1])

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        return [X, product(self.weights(theta), X.T).mT]  # X W', laid out so that sums over classes are fast

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        return product(slopes.T, layers[0]).ravel()

    def hessian(self, X: Matrix, curvature: Array, softmax: bool = False) -> Matrix:
        """The block for outputs k and m is X' diag(curvature[:, k, m]) X. Only softmax links two outputs."""
        outputs, width = self.shape
        if outputs == 1:
            return _weighted_square(X, curvature[:, 0, 0])
        blocks = np.zeros((outputs, width, outputs, width))
        if softmax:
            for k, m in combinations(range(outputs), 2):
                progress.pulse()
                blocks[k, :, m] = blocks[m, :, k] = -_weighted_square(X, -curvature[:, k, m])
        for k in range(outputs):
            # Probabilities sum to 1, so each row of softmax's blocks sums to 0. That saves half the work.
            blocks[k, :, k] = -blocks[k].sum(axis=1) if softmax else _weighted_square(X, curvature[:, k, k])
        return blocks.reshape(outputs * width, -1)


def _weighted_square(X: Matrix, weights: Vector) -> Matrix:
    """X' diag(weights) X. NumPy is quicker at a large matrix times itself, so share the weights out."""
    if len(X) < 1000 or weights.min() < 0:
        return product(X.T * weights, X)
    half = X.T * np.sqrt(weights)
    return half @ half.T


def linear_scores(experiment: Problem) -> LinearScores:
    return LinearScores(experiment.feature_count, experiment.outputs)
