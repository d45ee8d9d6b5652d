"""Least squares in one go."""

from collections.abc import Iterator

import numpy as np

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.optimizer import Optimizer, Update


def exact(objective: Objective, _: Vector) -> Iterator[Update]:
    """Solve X theta = y as nearly as possible.

    The textbook's inv(X'X) X'y squares the rounding error, so X is decomposed instead. A penalty is a few
    more rows, each asking one weight to be zero. Where many solutions fit, this is the smallest.
    """
    X, targets, row_weights, _rows = objective.data
    if row_weights is not None:
        X, targets = X * np.sqrt(row_weights), targets * np.sqrt(row_weights)
    scale = np.ones(X.shape[1])
    if objective.l2 is not None:
        l2 = objective.l2[: X.shape[1]]
        scale = np.sqrt(1 + l2)  # one huge penalty mustn't make the other columns look negligible
        X = np.vstack([X, np.diag(np.sqrt(len(X) * l2))]) / scale
        targets = np.vstack([targets, np.zeros((len(l2), targets.shape[1]))])
    weights = np.linalg.lstsq(X, targets, rcond=objective.resolution)[0]
    yield Update((weights.T / scale).ravel())


OPTIMIZER = Optimizer(
    "exact",
    "Exact",
    "Solves least squares directly.",
    exact,
    "θ = (XᵀX)⁻¹ Xᵀy",
    second_order=True,
    one_shot=True,
)
