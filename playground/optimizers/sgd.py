"""Stochastic gradient descent."""

from collections.abc import Iterator
from dataclasses import replace

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.optimizer import BATCH, DECAY, LEARNING_RATE, Optimizer, Update, decayed


def sgd(objective: Objective, theta: Vector, batch: int, lr: float, decay: float) -> Iterator[Update]:
    """theta <- theta - rate * (the gradient on a few rows): cheap steps, each a little off course."""
    for step, rows in enumerate(objective.batches(batch)):
        rate = decayed(lr, decay, step)
        theta = objective.shrink(theta - rate * objective.gradient(theta, rows), rate)
        yield Update(theta, rate, rows.rows)


OPTIMIZER = Optimizer(
    "sgd",
    "SGD",
    "Stochastic GD: steps on a few rows.",
    sgd,
    "θ ← θ − rate × gradient on the batch",
    (
        BATCH.defaulting_to(lambda experiment: 1 if len(experiment.split.train) < 30 else 10),
        LEARNING_RATE,
        replace(DECAY, rare=False),
    ),
)
