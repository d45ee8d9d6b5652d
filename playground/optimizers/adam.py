"""Adam: momentum, with each parameter's step divided by the usual size of its gradient."""

from collections.abc import Iterator

import numpy as np

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.defaults import adam_rate
from playground.optimizers.optimizer import BATCH, DECAY, LEARNING_RATE, Optimizer, Update, decayed

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-8


def adam(objective: Objective, theta: Vector, batch: int, lr: float, decay: float) -> Iterator[Update]:
    """theta <- theta - rate * m / sqrt(v), where m and v are running means of the gradient and its square."""
    m, v = np.zeros_like(theta), np.zeros_like(theta)
    epsilon = EPSILON * objective.target_size
    for step, rows in enumerate(objective.batches(batch)):
        gradient = objective.gradient(theta, rows)
        m += (1 - BETA_1) * (gradient - m)
        v += (1 - BETA_2) * (gradient * gradient - v)
        # Both means start at zero; dividing by 1 - beta^t undoes that head start.
        m_hat, v_hat = m / (1 - BETA_1 ** (step + 1)), v / (1 - BETA_2 ** (step + 1))
        rate = decayed(lr, decay, step)
        rates = rate / (np.sqrt(v_hat) + epsilon)
        theta = objective.shrink(theta - rates * m_hat, rates)
        yield Update(theta, rate, rows.rows)


OPTIMIZER = Optimizer(
    "adam",
    "Adam",
    "Momentum, with a rate for each weight.",
    adam,
    "θ ← θ − rate × mean gradient / √(mean squared gradient)",
    (BATCH, LEARNING_RATE.defaulting_to(adam_rate), DECAY),
)
