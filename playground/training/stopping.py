"""When training stops: once the ground is level, or once the slopes have blown up."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from playground.arrays import Vector
from playground.models.model import is_linear
from playground.numerics.scaling import EPSILON, Scaler
from playground.objective import Objective
from playground.training.loop import Ending, Record, Trajectory

# Level means that no slope is above this, measured on standardised features and a standardised target.
TOLERANCE = 1e-6
SECOND_ORDER_TOLERANCE = 1e-10
BLOWN_UP = 1e8  # times the steepness at the start
RUNAWAY = 1e12  # times the objective at the start; later steps show nothing new and soon overflow


class StoppingRule:
    """`scaler` standardises the objective's features, if they are raw."""

    def __init__(
        self, objective: Objective, start: Vector, second_order: bool = False, scaler: Scaler | None = None
    ) -> None:
        self.objective, self.start, self.scaler = objective, start, scaler
        # A huge penalty turns a weight's rounding error into a steep slope, which curvature makes harmless.
        self.stiffness = np.sqrt(1 + objective.l2) if second_order and objective.l2 is not None else None
        self.tolerance = max(SECOND_ORDER_TOLERANCE if second_order else TOLERANCE, objective.resolution)
        if not objective.loss.probabilistic:  # a target near 1e9 has few digits left, like such a feature
            rounding = 4 * EPSILON * np.abs(objective.data.targets).max()
            self.tolerance = max(self.tolerance, rounding / objective.target_size)

    def __call__(self, theta: Vector) -> Ending | None:
        objective, steepness = self.objective, self._steepness(theta)
        if not (steepness < BLOWN_UP or steepness < self._ceiling):  # NaN fails both
            return "blew up"
        if steepness > self.tolerance:
            return None
        if objective.loss.scale_free:  # the perceptron's mistakes can pull in opposite directions and cancel
            scores = objective.function.forward(theta, objective.data.X)[-1]
            return None if objective.loss.slope(scores, objective.data.targets).any() else "settled"
        is_bowl = objective.loss.convex and is_linear(objective.function)
        return "settled" if is_bowl or not is_plateau(objective, theta) else None

    @cached_property
    def _ceiling(self) -> float:
        return BLOWN_UP * self._steepness(self.start)

    def _steepness(self, theta: Vector) -> float:
        slopes = self.objective.subgradient(theta)
        if self.stiffness is not None:
            slopes = slopes / self.stiffness
        if self.scaler:  # the chain rule, with x = mean + spread * (standardised x)
            slopes = slopes.reshape(-1, len(self.scaler.mean) + 1)
            bias = slopes[:, -1:]
            slopes = np.hstack([(slopes[:, :-1] - bias * self.scaler.mean) * self.scaler.stretch, bias])
        return np.abs(slopes).max() / self.objective.target_size


def usable_records(path: Trajectory, objective: Objective) -> Sequence[Record]:
    """The path, cut where it ran away, so that every frame can be drawn and no result is NaN."""
    records = path.records
    if path.ending != "blew up" and np.abs(path.theta).max() < 1e50:
        return records
    with np.errstate(all="ignore"):
        ceiling = RUNAWAY * max(float(objective.value(records[0].before)), objective.value_at_zero)
        for place, record in enumerate(records[1:], 1):
            value = objective.value(record.update.theta)
            if not value <= ceiling:
                can_be_drawn = value < 1e200
                return records[: place + 1 if can_be_drawn else place]
    return records


def is_plateau(objective: Objective, theta: Vector) -> bool:
    """Level ground that is worse than learning nothing is no minimum."""
    return bool(objective.value(theta) > 1.001 * objective.value_at_zero + 1e-12 * objective.target_size**2)
