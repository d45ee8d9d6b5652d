"""One epoch of stochastic gradient descent for logistic regression."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises import gd_step
from playground.exercises.driving import stepping
from playground.exercises.exercise import Exercise, Slips

TASK = r"""
Stochastic gradient descent takes one step for each row. With the learning rate $\eta$ (`lr`), the step for
row $x_i$ is

$$p_i = \sigma(w \cdot x_i + b) \qquad
w \leftarrow w - \eta\,(p_i - y_i)\, x_i \qquad
b \leftarrow b - \eta\,(p_i - y_i)$$

Each row starts from the $w$ and $b$ that the row before it gave. An *epoch* uses every row once. Do one
epoch, from the first row to the last, with no shuffling. Return the new `w` and the new `b`.
"""


def sgd_epoch(X: Matrix, y: Indices, w: Vector, b: float, lr: float) -> tuple[Vector, float]:
    """X has shape (m, n), y (m,) and w (n,). b and lr are numbers."""
    for x, label in zip(X, y, strict=True):
        error = 1 / (1 + np.exp(-(x @ w + b))) - label
        w, b = w - lr * error * x, b - lr * error
    return w, b


SLIPS = {
    **{
        slip: gd_step.SLIPS[slip]
        for slip in ("sign", "no sigmoid", "no bias", "w first", "b first", "no rate")
    },
    "mean": (
        "Each step is divided by the number of rows. A step uses one row, so there is nothing to divide by."
    ),
    "old weights": (
        "Every p comes from the starting weights. Work out p again for each row, with the newest w and b."
    ),
    "first row": "Only the first row is used. Check that `return` is after the loop, not inside it.",
    "last row": "Only the last row has an effect. Each step must continue from the step before it.",
    "from zero": "The weights are set to zero first. Start from the w and b that are passed in.",
}


def with_slips(slips: Slips, X: Matrix, y: Indices, w: Vector, b: float, lr: float) -> tuple[Vector, float]:
    lr = lr / len(y) if "mean" in slips else lr
    w, b = (0 * w, 0) if "from zero" in slips else (w, b)
    if "old weights" in slips:
        return gd_step.with_slips([*slips, "sum"], X, y, w, b, lr)
    for i in [0] if "first row" in slips else [-1] if "last row" in slips else range(len(y)):
        w, b = gd_step.with_slips(slips, X[[i]], y[[i]], w, b, lr)
    return w, b


EXERCISE = Exercise(
    name="sgd-epoch",
    title="An epoch of SGD",
    lesson="optimisers",
    task=TASK,
    reference=sgd_epoch,
    returns=("w", "b"),
    inputs=gd_step.with_rate,
    hard=gd_step.HARD,
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "linear", "lr": 0.02, "steps": 30},
    drives=lambda epoch: {"optimizer": stepping(epoch)},
    watch="Each step in the picture is one whole epoch of yours. The first epoch lowers the cost the most.",
)
