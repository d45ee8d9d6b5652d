"""Products of tall matrices, arranged to be quick."""

from itertools import combinations

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics import progress

FEW_PRODUCTS = 20_000  # up to here the plain formula is quicker than any saving


def weighted_square(X: Matrix, weights: Vector) -> Matrix:
    """X' diag(weights) X. NumPy is quicker at a matrix times itself, so share the weights out."""
    if weights[0] == weights[-1] and not np.count_nonzero(weights != weights[0]):  # as in least squares
        return X.T @ X * weights[0]
    if weights.min() < 0:
        return X.T * weights @ X
    half = X.T * np.sqrt(weights)
    return half @ half.T


def linear_hessian(X: Matrix, curvature: Array, softmax: bool) -> Matrix:
    """The block for outputs k and m is X' diag(curvature[:, k, m]) X. Only softmax links two outputs."""
    outputs, width = curvature.shape[1], X.shape[1]
    if curvature.size * width <= FEW_PRODUCTS:
        weighted = curvature.T[:, None] * X.T[:, None]  # (outputs, width, outputs, rows)
        return weighted.reshape(-1, len(X)).dot(X).reshape(outputs * width, -1)
    if outputs == 1:
        return weighted_square(X, curvature[:, 0, 0])
    blocks = np.zeros((outputs, width, outputs, width))
    for k, m in combinations(range(outputs), 2) if softmax else ():
        progress.pulse()
        blocks[k, :, m] = blocks[m, :, k] = -weighted_square(X, -curvature[:, k, m])
    for k in range(outputs):
        # Probabilities sum to 1, so each row of softmax's blocks sums to 0. That saves half the work.
        blocks[k, :, k] = -blocks[k].sum(axis=1) if softmax else weighted_square(X, curvature[:, k, k])
    return blocks.reshape(outputs * width, -1)
