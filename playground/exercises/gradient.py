"""The gradient of logistic regression's cost."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises import inputs
from playground.exercises.exercise import Exercise, Hard, Slips
from playground.numerics.probability import sigmoid

TASK = r"""
Row $x_i$ has the probability $p_i = \sigma(w \cdot x_i + b)$ of class 1, and a label $y_i$ of 0 or 1. The
cost $J$ is the mean cross-entropy of the $m$ rows. Its slopes are

$$\frac{\partial J}{\partial w} = \frac{1}{m} \sum_i (p_i - y_i)\, x_i \qquad
\frac{\partial J}{\partial b} = \frac{1}{m} \sum_i (p_i - y_i)$$

Return them as `dw` and `db`.
"""


def gradient(X: Matrix, y: Indices, w: Vector, b: float) -> tuple[Vector, float]:
    """X has shape (m, n) and y (m,). w and dw have shape (n,). b and db are numbers."""
    p = 1 / (1 + np.exp(-(X @ w + b)))
    dw = X.T @ (p - y) / len(y)
    db = (p - y).mean()
    return dw, db


SLIPS = {
    "sum": "The code takes the sum over the rows, not the mean. Divide by the number of rows, m.",
    "sign": "The sign is flipped. The error is p − y, not y − p.",
    "no sigmoid": "The sigmoid is missing. The score z is used where the probability p = sigmoid(z) belongs.",
    "no bias": "The bias is missing from the score. Use z = X @ w + b.",
    "sigmoid's sign": "The sign inside the sigmoid is flipped. Use 1 / (1 + exp(-z)).",
    "features": "The code divides by the number of features, n. Divide by the number of rows, m.",
    "rounded": "The probability is rounded to 0 or 1. Use p itself.",
    "sigmoid's slope": (
        "There is an extra factor p(1 − p). For cross-entropy it cancels, and leaves only p − y."
    ),
}


def with_slips(slips: Slips, X: Matrix, y: Indices, w: Vector, b: float) -> tuple[Vector, float]:
    z = (X @ w + (0 if "no bias" in slips else b)) * (-1 if "sigmoid's sign" in slips else 1)
    p = z if "no sigmoid" in slips else sigmoid(z)
    errors = ((p > 0.5) if "rounded" in slips else p) - y
    errors = errors * (-1 if "sign" in slips else 1) * (p * (1 - p) if "sigmoid's slope" in slips else 1)
    count = 1 if "sum" in slips else len(w) if "features" in slips else len(y)
    return X.T @ errors / count, errors.sum() / count


EXERCISE = Exercise(
    name="gradient",
    title="The gradient",
    lesson="gradient",
    task=TASK,
    reference=gradient,
    returns=("dw", "db"),
    inputs=inputs.logistic,
    hard=(Hard(inputs.LARGE_SCORES, inputs.OVERFLOW), *inputs.odd_tables()),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "linear"},
    drives=lambda gradient: {"gradient": gradient},
    watch="Gradient descent follows your gradient. When it is right, the two curves are the same.",
)
