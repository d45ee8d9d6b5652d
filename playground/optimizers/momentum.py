"""Gradient descent with momentum: a heavy ball."""

from collections.abc import Iterator

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.defaults import momentum_rate
from playground.optimizers.optimizer import BATCH, DECAY, LEARNING_RATE, Optimizer, Update, decayed
from playground.settings.setting import Setting
from playground.settings.values import Number


def heavy_ball(
    objective: Objective, theta: Vector, batch: int, lr: float, decay: float, momentum: float
) -> Iterator[Update]:
    """theta <- theta - rate * gradient + momentum * (the last step)"""
    previous = theta
    for step, rows in enumerate(objective.batches(batch)):
        rate = decayed(lr, decay, step)
        move = momentum * (theta - previous) - rate * objective.gradient(theta, rows)
        previous, theta = theta, objective.shrink(theta + move, rate)
        yield Update(theta, rate, rows.rows)


MOMENTUM = Setting(
    "momentum",
    "Momentum",
    "The share of the last step that carries into the next.",
    Number(0, 0.999, (0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99)),
    0.9,
)

OPTIMIZER = Optimizer(
    "momentum",
    "Momentum",
    "Gradient descent that keeps some of its speed.",
    heavy_ball,
    "θ ← θ − rate × gradient + momentum × last step",
    (BATCH, LEARNING_RATE.defaulting_to(momentum_rate), DECAY, MOMENTUM),
)
