"""Damping: far from the minimum a full Newton step can overshoot, so shorten it until J falls."""

import math

import numpy as np

from playground.arrays import Matrix, Vector
from playground.numerics.solving import ROUNDING, damped_solver
from playground.objective import Objective

DAMPINGS = tuple(4.0**power for power in range(-12, 13))  # as multiples of the gradient's length
FAINT = 1e-6


def damped_step(objective: Objective, theta: Vector, g: Vector, H: Matrix) -> tuple[Vector, float]:
    """The step inv(H + d I) g with the least d that lowers J, and that d. No step, if none does."""
    step_for = damped_solver(H, g, objective.resolution)
    seen = H.dot(full := step_for(0.0))
    sees_slope = seen.dot(seen) > g.dot(g) / 4  # on a tilted plane H is blind, and the full step stands still
    if sees_slope and _lowers(objective, theta, g, full):
        return full, 0.0
    steepness = math.sqrt(g @ g) / objective.target_size
    if sees_slope or steepness >= FAINT:  # or else damping would only crawl along tangled columns
        for multiple in DAMPINGS:  # more d means a shorter step, closer to plain downhill
            if _lowers(objective, theta, g, step := step_for(multiple * steepness)):
                return step, multiple * steepness
    return np.zeros_like(theta), 0.0


def _lowers(objective: Objective, theta: Vector, g: Vector, step: Vector) -> bool:
    """Whether J falls by a fair share of what its slope promised."""
    after = theta - step
    if objective.loss.convex and objective.gradient(after).dot(step) >= 0:
        return True  # on a bowl, ground that still slopes down at the end of a step did so all along it
    enough = objective.value(theta) * (1 + ROUNDING) - 0.1 * g @ step
    return bool(objective.value(after) <= enough)
