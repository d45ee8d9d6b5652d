"""One step of Newton's method for logistic regression."""

from collections.abc import Iterator

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises import gradient
from playground.exercises.exercise import Exercise, Hard, Inputs, Slips
from playground.exercises.inputs import labels, numbers
from playground.numerics.probability import sigmoid
from playground.own_code.calling import Code
from playground.own_code.optimizer import OpenObjective

TASK = r"""
Here the last column of `X` is all ones, so the last entry of $\theta$ (`theta`) is the bias, and
$p_i = \sigma(\theta \cdot x_i)$. The cost has the gradient $g$ and the Hessian $H$:

$$g = \frac{1}{m} \sum_i (p_i - y_i)\, x_i \qquad H = \frac{1}{m} \sum_i p_i (1 - p_i)\, x_i x_i^\top$$

$\top$ means transpose.
Return the new $\theta$, which is $\theta - H^{-1} g$. `np.linalg.solve(H, g)` gives $H^{-1} g$.
"""


def newton_step(X: Matrix, y: Indices, theta: Vector) -> Vector:
    """X has shape (m, n), y (m,) and theta (n,)."""
    p = 1 / (1 + np.exp(-X @ theta))
    g = X.T @ (p - y) / len(y)
    H = X.T * (p * (1 - p)) @ X / len(y)
    return theta - np.linalg.solve(H, g)


SLIPS = {
    "sign": "The step goes uphill: a sign is flipped. The error is p − y, and the step is subtracted.",
    "summed g": "g is a sum over the rows, but H is a mean. Divide both by m.",
    "summed H": "H is a sum over the rows, but g is a mean. Divide both by m.",
    "no sigmoid": gradient.SLIPS["no sigmoid"],
    "no weights": "H lacks the factor p(1 − p) for each row.",
    "no inverse": "g is multiplied by H, not by its inverse. Use np.linalg.solve(H, g).",
    "each entry": (
        "1 / H inverts each entry, which is not the inverse of the matrix. Use np.linalg.solve(H, g)."
    ),
    "diagonal": "Only the diagonal of H is used. Use the whole matrix.",
    "only the step": "This is the step alone. Return theta minus the step.",
}


def with_slips(slips: Slips, X: Matrix, y: Indices, theta: Vector) -> Vector:
    p = X @ theta if "no sigmoid" in slips else sigmoid(X @ theta)
    g = X.T @ (p - y) / (1 if "summed g" in slips else len(y)) * (-1 if "sign" in slips else 1)
    H = X.T * (1 if "no weights" in slips else p * (1 - p)) @ X / (1 if "summed H" in slips else len(y))
    H = np.diag(H.diagonal()) if "diagonal" in slips else H
    step = (H if "no inverse" in slips else 1 / H if "each entry" in slips else np.linalg.inv(H)) @ g
    return step if "only the step" in slips else theta - step


def inputs(rng: np.random.Generator, rows: int, features: int) -> Inputs:
    X = np.column_stack([numbers(rng, rows, features - 1), np.ones(rows)])
    return X, labels(rng, rows), numbers(rng, features) / 2


def drives(step: Code) -> dict[str, Code]:
    def optimizer(objective: OpenObjective, theta: Vector) -> Iterator[Vector]:
        X = np.column_stack([objective.X, np.ones(len(objective.X))])
        while True:
            theta = step(X, objective.y, theta)
            yield theta

    return {"optimizer": optimizer}


EXERCISE = Exercise(
    name="newton-step",
    title="A step of Newton's method",
    lesson="optimisers",
    task=TASK,
    reference=newton_step,
    returns=("theta",),
    inputs=inputs,
    hard=(
        Hard(
            (np.array([[0.01, 1], [0.02, 1], [0.03, 1], [0.05, 1]]), np.array([0, 1, 0, 1]), np.zeros(2)),
            "The feature is small here, so H is small too. Add nothing to H, and do not shorten the step.",
        ),
    ),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "moons", "init": "zeros", "steps": 20},
    drives=drives,
    watch="Newton's method reaches the lowest cost in fewer than ten steps, with no learning rate.",
)
