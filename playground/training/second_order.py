"""Training by curvature. Newton's steps are the same in any units, but its rounding errors are not.

So it works in units that keep them small, and its path is converted back.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from playground.arrays import Matrix, Vector
from playground.features.design import Design
from playground.numerics.scaling import Scaler
from playground.numerics.solving import flat_directions
from playground.numerics.tangles import untangled_columns
from playground.objective import Objective
from playground.optimizers.optimizer import Update
from playground.training.loop import Trajectory, follow, record
from playground.training.stopping import StoppingRule

Steps = Callable[[Objective, Vector], Iterator[Update]]
HEAVIEST_PENALTY = 1e300  # holds a weight at 0 as well as infinity would
NEGLIGIBLE = 1e-7  # of the loss of guessing


class Units(NamedTuple):
    """The same problem on other columns, and the ways there and back for its (outputs, columns) weights."""

    objective: Objective
    there: Callable[[Matrix], Matrix]
    back: Callable[[Matrix], Matrix]

    def train(self, train: Callable[[Objective, Vector], Trajectory], start: Vector) -> Trajectory:
        shape = (-1, self.objective.data.X.shape[1])

        def back(theta: Vector) -> Vector:
            return self.back(theta.reshape(shape)).ravel()

        with np.errstate(all="ignore"):
            path = train(self.objective, self.there(start.reshape(shape)).ravel())
            records = [
                record(step, back(before), update._replace(theta=back(update.theta) if step else start))
                for step, before, update in path.records
            ]
        return Trajectory(tuple(records), path.ending)


def train_second_order(
    updates: Steps, objective: Objective, design: Design, start: Vector, steps: int
) -> Trajectory:
    def descend(objective: Objective, start: Vector, steps: int) -> Trajectory:
        return follow(
            updates(objective, start), start, steps, StoppingRule(objective, start, second_order=True)
        )

    def train(objective: Objective, start: Vector) -> Trajectory:
        """Ground that looks level may only be a tangle, in which case it goes on."""
        path = descend(objective, start, steps)
        if path.ending != "settled" or path.steps == steps or not _is_doubtful(objective, path):
            return path
        goal = objective.value(path.theta) - NEGLIGIBLE * objective.value_at_zero
        if goal <= 0 or not (units := _untangled(objective, path.theta)):
            return path
        rest = units.train(partial(descend, steps=steps - path.steps), path.theta)
        return path.then(rest) if objective.value(rest.theta) < goal else path

    if design.is_scaled:
        return train(objective, start)
    return _standardised(objective, design.standardiser).train(train, start)


def _is_doubtful(objective: Objective, path: Trajectory) -> bool:
    """Whether it never moved, or its last Hessian was flat, other than as softmax's always is."""
    X, targets, *_ = objective.data
    shared = X.shape[1] if objective.loss.probabilistic and targets.shape[1] > 1 else 0
    return (
        not path.steps
        or flat_directions(objective.hessian(path.records[-1].before), objective.resolution) > shared
    )


def _standardised(raw: Objective, scaler: Scaler) -> Units:
    data, l2 = raw.data._replace(X=raw.data.X.copy(order="F")), raw.l2
    scaler(data.X[:, :-1], out=data.X[:, :-1])
    if l2 is not None:  # a raw weight is the standardised one / spread, so the same penalty is l2 / spread^2
        with np.errstate(divide="ignore", over="ignore"):
            l2 = l2.reshape(-1, data.X.shape[1]) / np.append(scaler.spread, 1) ** 2
        l2 = np.minimum(l2, HEAVIEST_PENALTY).ravel()
    return Units(replace(raw, data=data, l2=l2), scaler.rescale, scaler.unscale)


def _untangled(objective: Objective, theta: Vector) -> Units | None:
    """Mixtures of the columns along which J curves equally at theta. None if they would be no better.

    Rows count by their curvature, because one wild value can also make a column look constant on the rest.
    """
    X, (rows, width) = objective.data.X, objective.data.X.shape
    shares = np.abs(objective.curvature(theta, objective.data).diagonal(axis1=1, axis2=2)).mean(axis=1) / rows
    l2 = np.zeros(width) if objective.l2 is None else objective.l2[:width]
    if not (found := untangled_columns(X, shares, l2, objective.resolution)):
        return None
    mixtures, unmix, each = found
    penalties = None if objective.l2 is None else np.resize(each, len(theta))
    mixed = replace(objective, data=objective.data._replace(X=X @ mixtures), l2=penalties)
    return Units(mixed, lambda weights: weights @ unmix, lambda weights: weights @ mixtures.T)
