"""Batch gradient descent."""

from collections.abc import Iterator
from itertools import count

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.optimizer import DECAY, LEARNING_RATE, Optimizer, Update, decayed


def gradient_descent(objective: Objective, theta: Vector, lr: float, decay: float) -> Iterator[Update]:
    """theta <- theta - rate * grad J(theta), on every training row at each step."""
    for step in count():
        rate = decayed(lr, decay, step)
        theta = objective.shrink(theta - rate * objective.gradient(theta), rate)
        yield Update(theta, rate)


OPTIMIZER = Optimizer(
    "gd",
    "GD",
    "Gradient descent: steps on all rows.",
    gradient_descent,
    "θ ← θ − rate × gradient",
    (LEARNING_RATE, DECAY),
)
