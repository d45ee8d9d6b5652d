"""The Hessian as Newton's method uses it: ready to divide by, and worked out no more often than need be."""

import math
from dataclasses import replace

import numpy as np

from playground.arrays import Matrix, Vector
from playground.objective import Objective

ROUNDING = 1e-14
TALL = 8000  # rows
ROUGH_STEPS = 2
SMALL_STEP = 1e-3


class Hessian:
    """H, split once into directions and the curvature along each."""

    def __init__(self, matrix: Matrix, resolution: float, rough: bool) -> None:
        self.matrix, self.rough = matrix, rough
        if max(matrix.diagonal().tolist()) <= 1:
            curvatures, self.directions = np.linalg.eigh(matrix)
        else:  # one huge penalty mustn't make the other directions look flat
            scale = np.maximum(matrix.diagonal(), 1)[:, None] ** -0.5
            curvatures, directions = np.linalg.eigh(scale * matrix * scale.T)
            self.directions = scale * directions
        # Negative curvature is taken as positive, so that a step heads downhill and not for a summit.
        self.curvatures = [abs(curvature) for curvature in curvatures.tolist()]
        self.flat = max(ROUNDING, resolution**2) * max(self.curvatures) + 1e-290

    def solve(self, g: Vector, d: float = 0) -> Vector:
        """inv(H + d I) g. Directions with no curvature (a duplicate column makes one) are left alone."""
        damped = np.array([c + d if c + d > self.flat else math.inf for c in self.curvatures])
        return self.directions.dot(g.dot(self.directions) / damped)


class Hessians:
    """H at each point of a path. It costs far more than the gradient, so it is spared in two ways.

    The first steps are rough anyway, so they may take it from a sample of a tall table. And a very small
    step hardly changes it, so it then serves once more.
    """

    def __init__(self, objective: Objective, may_sample: bool) -> None:
        self.objective, self.steps = objective, 0
        self.sample = _sample(objective) if may_sample and objective.loss.probabilistic else objective
        self.spare: tuple[Vector, Hessian] | None = None  # one that has served once, and where

    def at(self, theta: Vector) -> Hessian | None:
        """None if it has overflowed."""
        self.steps += 1
        spare, self.spare = self.spare, None
        if spare and length(theta - spare[0]) <= SMALL_STEP:
            return spare[1]
        is_early = self.steps <= ROUGH_STEPS
        source = self.sample if is_early else self.objective
        matrix = source.hessian(theta)
        if not math.isfinite(length(matrix.diagonal())):
            return None
        hessian = Hessian(matrix, source.resolution, rough=source is not self.objective)
        self.spare = None if is_early else (theta, hessian)
        return hessian


def _sample(objective: Objective) -> Objective:
    """The same objective on evenly spaced rows of a tall table, enough to estimate the curvature."""
    rows, parameters = len(objective.data.X), len(objective.function.is_weight)
    every = rows // (100 * parameters + rows // 40)
    if rows < TALL or every < 2:
        return objective
    sample = objective.data.part(slice(None, None, every))
    return replace(objective, data=sample._replace(X=np.asfortranarray(sample.X)))


def length(vector: Vector) -> float:
    return math.hypot(*vector.tolist())
