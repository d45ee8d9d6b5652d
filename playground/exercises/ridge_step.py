"""One step of gradient descent for a line, with an L2 penalty."""

from collections.abc import Iterator

import numpy as np

from playground.arrays import Matrix, Vector
from playground.exercises import gd_step, gradient
from playground.exercises.exercise import Exercise, Hard, Inputs, Slips
from playground.exercises.inputs import numbers, odd_tables
from playground.own_code.calling import Code
from playground.own_code.optimizer import OpenObjective

TASK = r"""
A line predicts $\hat y_i = w \cdot x_i + b$ for row $x_i$, whose true value is $y_i$.
With $m$ rows and a penalty of strength $\lambda$ (`l2`), its cost is

$$J = \frac{1}{2m} \sum_i (\hat y_i - y_i)^2 + \frac{\lambda}{2} \sum_j w_j^2$$

Calculate the slopes $\partial J / \partial w$ and $\partial J / \partial b$. Then take one step:
subtract the learning rate `lr` times each slope. Return the new `w` and the new `b`.
"""


def ridge_step(X: Matrix, y: Vector, w: Vector, b: float, lr: float, l2: float) -> tuple[Vector, float]:
    """X has shape (m, n), y (m,) and w (n,). The others are numbers."""
    errors = X @ w + b - y
    dw = X.T @ errors / len(y) + l2 * w
    db = errors.mean()  # the bias is not penalised
    return w - lr * dw, b - lr * db


SLIPS = {
    "penalised bias": (
        "The bias is penalised. The penalty holds only the weights w, so it adds nothing to b's slope."
    ),
    "no penalty": "The penalty is missing. It adds l2 × w to the slope of w.",
    "penalty / m": "The penalty is divided by the number of rows. Here only the squared errors are.",
    "penalty × 2": "The penalty's slope is twice the right value. The slope of l2/2 × w² is l2 × w.",
    "errors × 2": "The errors' slope is twice the right value. The 2 of the square cancels the 2 in 1/(2m).",
    "sum": gradient.SLIPS["sum"],
    "sign": "The sign is flipped. The error is the prediction minus y.",
    "uphill": "The step goes uphill: its sign is flipped. Subtract lr × slope.",
    "w first": gd_step.SLIPS["w first"],
}


def with_slips(
    slips: Slips, X: Matrix, y: Vector, w: Vector, b: float, lr: float, l2: float
) -> tuple[Vector, float]:
    scale = (
        (-1 if "sign" in slips else 1)
        * (2 if "errors × 2" in slips else 1)
        / (1 if "sum" in slips else len(y))
    )
    l2 *= (
        ("no penalty" not in slips)
        * (2 if "penalty × 2" in slips else 1)
        / (len(y) if "penalty / m" in slips else 1)
    )
    lr = -lr if "uphill" in slips else lr
    new_w = w - lr * (scale * X.T @ (X @ w + b - y) + l2 * w)
    errors = X @ (new_w if "w first" in slips else w) + b - y
    return new_w, b - lr * (scale * errors.sum() + l2 * b * ("penalised bias" in slips))


def inputs(rng: np.random.Generator, rows: int, features: int) -> Inputs:
    X, y, w, b = numbers(rng, rows, features), numbers(rng, rows), numbers(rng, features), float(numbers(rng))
    return X, y, w, b, rng.choice([0.1, 0.2, 0.3]), rng.choice([0.3, 0.5, 0.7])


def drives(step: Code) -> dict[str, Code]:
    def optimizer(objective: OpenObjective, theta: Vector, lr: float, l2: float) -> Iterator[Vector]:
        while True:
            theta = np.append(*step(objective.X, objective.y, theta[:-1], theta[-1], lr, l2))
            yield theta

    return {"optimizer": optimizer}


EXERCISE = Exercise(
    name="ridge-step",
    title="A penalised step for a line",
    lesson="regularisation",
    task=TASK,
    reference=ridge_step,
    returns=("w", "b"),
    inputs=inputs,
    hard=(
        *odd_tables(0.1, 0.5),
        Hard((np.array([[1.0], [2]]), np.array([3.0, 5]), np.ones(1), 0.0, 0.1, 0.0), "l2 is 0: no penalty."),
    ),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "combat-power", "l2": 0.3, "lr": 0.1, "steps": 60},
    drives=drives,
    watch="The penalty makes the line less steep than the points. It still passes through their centre.",
)
