"""Damping: far from the minimum a full Newton step can overshoot, so shorten it until J falls."""

import numpy as np

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.hessian import ROUNDING, Hessian, length

DAMPINGS = tuple(4.0**power for power in range(-12, 13))  # as multiples of the gradient's length
FAINT = 1e-6


def damped_step(objective: Objective, theta: Vector, g: Vector, H: Hessian) -> tuple[Vector, float]:
    """The step inv(H + d I) g with the least d that lowers J, and that d. No step, if none does."""
    full = H.solve(g)
    # Where J is a tilted plane, H is blind to the slope and the full step would stand still.
    sees_slope = H.inverse is not None or length(H.matrix.dot(full)) > length(g) / 2
    if sees_slope and _lowers(objective, theta, g, full):
        return full, 0.0
    if not sees_slope and length(g) < FAINT * objective.target_size:
        return np.zeros_like(theta), 0.0  # damping would only crawl along tangled columns
    for multiple in DAMPINGS:  # more d means a shorter step, closer to plain downhill
        d = multiple * length(g) / objective.target_size
        if _lowers(objective, theta, g, step := H.solve(g, d)):
            return step, d
    return np.zeros_like(theta), 0.0


def _lowers(objective: Objective, theta: Vector, g: Vector, step: Vector) -> bool:
    """Whether J falls by a fair share of what its slope promised."""
    after = theta - step
    if objective.loss.convex and objective.gradient(after).dot(step) >= 0:
        return True  # on a bowl, ground that still slopes down at the end of a step did so all along it
    enough = objective.value(theta) * (1 + ROUNDING) - 0.1 * g.dot(step)
    return bool(objective.value(after) <= enough)
