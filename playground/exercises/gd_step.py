"""One step of gradient descent for logistic regression."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises import gradient, inputs
from playground.exercises.driving import stepping
from playground.exercises.exercise import Exercise, Hard, Inputs, Slips

TASK = r"""
Take one step of gradient descent on the cost $J$ of logistic regression, with the learning rate $\eta$
(`lr`):

$$w \leftarrow w - \eta \frac{\partial J}{\partial w} \qquad
b \leftarrow b - \eta \frac{\partial J}{\partial b}$$

Take both slopes at the old $w$ and $b$. Return the new `w` and the new `b`. You may call your own `gradient`.
"""


def gd_step(X: Matrix, y: Indices, w: Vector, b: float, lr: float) -> tuple[Vector, float]:
    """X has shape (m, n), y (m,) and w (n,). b and lr are numbers."""
    p = 1 / (1 + np.exp(-(X @ w + b)))
    dw, db = X.T @ (p - y) / len(y), (p - y).mean()
    return w - lr * dw, b - lr * db


SLIPS = gradient.SLIPS | {
    "sign": "The step goes uphill: a sign is flipped. The error is p − y, and the step subtracts lr × slope.",
    "w first": (
        "w is updated before the gradient of b is taken. Take both slopes first, and then update both."
    ),
    "b first": (
        "b is updated before the gradient of w is taken. Take both slopes first, and then update both."
    ),
    "no rate": "The learning rate is not used. Multiply the slope by lr.",
    "no step": "The old value is returned. Subtract lr × slope from it.",
}


def with_slips(slips: Slips, X: Matrix, y: Indices, w: Vector, b: float, lr: float) -> tuple[Vector, float]:
    lr = 0 if "no step" in slips else 1 if "no rate" in slips else lr
    dw, db = gradient.with_slips(slips, X, y, w, b)
    if "w first" in slips:
        db = gradient.with_slips(slips, X, y, w - lr * dw, b)[1]
    elif "b first" in slips:
        dw = gradient.with_slips(slips, X, y, w, b - lr * db)[0]
    return w - lr * dw, b - lr * db


def with_rate(rng: np.random.Generator, rows: int, features: int) -> Inputs:
    return *inputs.logistic(rng, rows, features), rng.choice([0.3, 0.6, 0.7])


HARD = (Hard((*inputs.LARGE_SCORES, 0.001), inputs.OVERFLOW), *inputs.odd_tables(0.5))

EXERCISE = Exercise(
    name="gd-step",
    title="A step of gradient descent",
    lesson="optimisers",
    task=TASK,
    reference=gd_step,
    returns=("w", "b"),
    inputs=with_rate,
    hard=HARD,
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "linear", "lr": 1, "steps": 100},
    drives=lambda step: {"optimizer": stepping(step)},
    watch="Your step is repeated up to 100 times. The cost falls at every step.",
)
