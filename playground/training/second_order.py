"""Training by curvature. Newton's steps are the same in any units, but its rounding errors are not.

So it works in units that keep them small, and its path is converted back.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from playground.arrays import Matrix, Vector
from playground.features.design import Design, with_ones
from playground.features.scaling import Scaler
from playground.models.linear_scores import LinearScores
from playground.numerics.blocks import block_rows, blocks
from playground.numerics.tangles import untangled_axes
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
        function = self.objective.function
        assert isinstance(function, LinearScores)

        def back(theta: Vector) -> Vector:
            return self.back(function.weights(theta)).ravel()

        with np.errstate(all="ignore"):
            path = train(self.objective, self.there(function.weights(start)).ravel())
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
        is_doubtful = path.records[-1].update.flat or not path.steps
        if not (is_doubtful and path.ending == "settled" and path.steps < steps):
            return path
        goal = objective.value(path.theta) - NEGLIGIBLE * objective.value_at_zero
        if goal <= 0 or not (units := _untangled(objective, path.theta)):
            return path
        rest = units.train(partial(descend, steps=steps - path.steps), path.theta)
        return path.then(rest) if objective.value(rest.theta) < goal else path

    if design.is_scaled:
        return train(objective, start)
    return _standardised(objective, design.standardiser).train(train, start)


def _standardised(raw: Objective, scaler: Scaler) -> Units:
    data, l2 = raw.data._replace(X=with_ones(raw.data.X[:, :-1], scaler)), raw.l2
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
    if not (size := shares.sum()):
        return None
    stretch = (size + l2)[:, None] ** -0.5

    def curvature_along(directions: Matrix) -> Matrix:
        mixtures = stretch * directions
        total = mixtures.T * l2 @ mixtures
        for part in blocks(rows, block_rows(width)):
            columns = mixtures.T @ X[part].T
            columns *= np.sqrt(shares[part])
            total += columns @ columns.T
        return total

    if not (axes := untangled_axes(curvature_along(np.eye(width)), curvature_along, objective.resolution)):
        return None
    curvatures, directions = axes
    spreads = np.sqrt(np.where(curvatures, curvatures, 1))
    mixtures, unmix = stretch * directions / spreads, directions * spreads / stretch
    penalties = None
    if objective.l2 is not None:  # turn them so that each again has a penalty of its own
        each, turn = np.linalg.eigh(mixtures.T * l2 @ mixtures)
        mixtures, unmix, penalties = mixtures @ turn, unmix @ turn, np.resize(each.clip(0), len(theta))
    mixed = replace(objective, data=objective.data._replace(X=X @ mixtures), l2=penalties)
    return Units(mixed, lambda weights: weights @ unmix, lambda weights: weights @ mixtures.T)
