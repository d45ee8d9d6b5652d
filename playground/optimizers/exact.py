"""Least squares in one go."""

from collections.abc import Iterator

import numpy as np

from playground.arrays import Vector
from playground.numerics.blocks import block_rows, blocks
from playground.objective import Objective
from playground.optimizers.optimizer import Optimizer, Update


def exact(objective: Objective, _: Vector) -> Iterator[Update]:
    """Solve X theta = y as nearly as possible.

    The textbook's inv(X'X) X'y squares the rounding error, so X is decomposed instead. A penalty is a few
    more rows, each asking one weight to be zero. Where many solutions fit, this is the smallest
    on the standardised features that it is given.
    """
    (rows, width), outputs = objective.data.X.shape, objective.data.targets.shape[1]
    system = np.empty((0, width + outputs))  # X and y side by side
    for part in blocks(rows, max(block_rows(width), 2 * width)):
        X, targets, row_weights, _rows = objective.data.part(part)
        more = np.hstack([X, targets]) * (1 if row_weights is None else np.sqrt(row_weights))
        # The R of a QR decomposition poses the same problem in no more rows than it has columns.
        system = np.asarray(np.linalg.qr(np.vstack([system, more]), mode="r"))
    scale = np.ones(width)
    if objective.l2 is not None:
        l2 = objective.l2[:width]
        scale = np.sqrt(1 + l2)  # one huge penalty mustn't make the other columns look negligible
        system = np.vstack([system, np.sqrt(rows * l2)[:, None] * np.eye(width, width + outputs)])
    weights = np.linalg.lstsq(system[:, :width] / scale, system[:, width:], rcond=objective.resolution)[0]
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
