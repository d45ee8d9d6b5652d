"""The Hessian as Newton's method uses it: ready to divide by, and worked out no more often than need be."""

import math
from bisect import bisect
from dataclasses import replace

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics.lazy import cached_property
from playground.numerics.tangles import THIN
from playground.objective import Objective

ROUNDING = 1e-14
TALL = 8000  # rows
ROUGH_STEPS = 2
SMALL_STEP = 1e-3


class Hessian:
    """H, ready to divide by. `is_bowl` promises that it curves downwards in no direction."""

    def __init__(self, matrix: Matrix, resolution: float, is_bowl: bool, rough: bool) -> None:
        self.matrix, self.resolution, self.rough = matrix, resolution, rough
        self.trace = _trace(matrix)
        self.inverse = self._trustworthy_inverse() if is_bowl else None

    def solve(self, g: Vector, d: float = 0) -> Vector:
        """inv(H + d I) g. Directions with no curvature (a duplicate column makes one) are left alone."""
        if self.inverse is not None and not d:
            return self.inverse.dot(g)
        directions, curvatures = self._split
        flat = self._negligible_beside(max(curvatures), ROUNDING)
        damped = np.array([c + d if c + d > flat else math.inf for c in curvatures])
        return directions.dot(g.dot(directions) / damped)

    @property
    def flat_directions(self) -> int:
        """How many are nearly flat."""
        if self.inverse is not None:
            return 0
        curvatures = sorted(self._split[1])
        return bisect(curvatures, self._negligible_beside(curvatures[-1], THIN))

    def _trustworthy_inverse(self) -> Matrix | None:
        """None if H is nearly flat in some direction. A bowl's trace is at least its largest curvature."""
        try:
            inverse: Array = np.linalg.inv(self.matrix)
        except np.linalg.LinAlgError:
            return None
        nearly_flat = self._negligible_beside(self.trace, THIN)
        return inverse if nearly_flat * _trace(inverse) < 1 else None

    @cached_property
    def _split(self) -> tuple[Matrix, list[float]]:
        """Directions, and the curvature along each."""
        matrix = self.matrix
        if max(matrix.diagonal().tolist()) <= 1:
            curvatures, directions = np.linalg.eigh(matrix)
        else:  # one huge penalty mustn't make the other directions look flat
            scale = np.maximum(matrix.diagonal(), 1)[:, None] ** -0.5
            curvatures, directions = np.linalg.eigh(scale * matrix * scale.T)
            directions *= scale
        # Negative curvature is taken as positive, so that a step heads downhill and not for a summit.
        return directions, [abs(curvature) for curvature in curvatures.tolist()]

    def _negligible_beside(self, curvature: float, share: float) -> float:
        return max(share, self.resolution**2) * curvature + 1e-290


class Hessians:
    """H at each point of a path. It costs far more than the gradient, so it is spared in two ways.

    The first steps are rough anyway, so they may take it from a sample of a tall table. And a very small
    step hardly changes it, so it then serves once more.
    """

    def __init__(self, objective: Objective, may_sample: bool) -> None:
        self.objective, self.steps = objective, 0
        self.sample = _sample(objective) if may_sample and objective.loss.probabilistic else objective
        is_softmax = objective.loss.probabilistic and objective.data.targets.shape[1] > 1
        self.always_flat = objective.data.X.shape[1] * is_softmax  # along whatever all classes share
        self.is_bowl = objective.loss.convex and not is_softmax
        self.spare: tuple[Vector, Hessian] | None = None  # one that has served once, and where

    def at(self, theta: Vector) -> Hessian | None:
        """None if it has overflowed."""
        self.steps += 1
        spare, self.spare = self.spare, None
        if spare and length(theta - spare[0]) <= SMALL_STEP:
            return spare[1]
        is_early = self.steps <= ROUGH_STEPS
        source = self.sample if is_early else self.objective
        hessian = Hessian(
            source.hessian(theta), source.resolution, self.is_bowl, source is not self.objective
        )
        if not math.isfinite(hessian.trace):
            return None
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


def _trace(matrix: Matrix) -> float:
    """Without signs, since rounding can leave the inverse of a flat H with huge entries of both."""
    return sum(map(abs, matrix.diagonal().tolist()))


def length(vector: Vector) -> float:
    return math.hypot(*vector.tolist())
