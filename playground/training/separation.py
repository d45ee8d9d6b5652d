"""Separation: a boundary with no training row on its wrong side, though some may lie on it.

Larger weights then always lower an unpenalised logistic loss, so there is no best fit to converge to.
"""

from typing import Literal

import numpy as np

from playground.arrays import Matrix, Vector
from playground.numerics.inequalities import can_all_gain
from playground.training.iterative import Iterative

Separation = Literal["complete", "partial"]
EXACT_TEST_WORK = 2e9  # multiplications: about a second


def separation(learner: Iterative, theta: Vector) -> Separation | None:
    """Partial means that some rows lie on the boundary, or that only some of the classes come apart."""
    objective = learner.objective
    is_logistic = (
        learner.experiment.is_linear and objective.loss.probabilistic and objective.loss.falls_forever
    )
    if not is_logistic or objective.l2 is not None or objective.l1 is not None:
        return None
    if learner.path.ending == "settled" and _found_an_optimum(learner):
        return None
    if margins(learner, theta).min() > 0:
        return "complete"
    # This run may just not have got there yet, so ask Newton's method where it would end.
    path = learner.train_to_optimum() if objective.loss.convex else None
    if not path:
        return None
    leads = margins(learner, path.theta)
    if leads.min() > 0:
        return "complete"
    # Near a true optimum Newton's steps vanish. Here they keep pushing the sure rows further out
    # while leaving the doubtful rows exactly where they are.
    gains = margins(learner, path.theta - path.records[-1].before)
    moves = np.abs(gains)
    is_pushed = moves > 1e-4 * leads  # any tremor moves a wild outlier, but only a sliver of its lead
    largest = moves[is_pushed].max(initial=0)
    if largest <= 0.1 or moves[leads < 5].max() > 1e-6 * largest:
        return None
    # If some sure row pays for the others' gain, the pushing may yet end, far out. That takes an exact test.
    is_proof = gains.min() >= -1e-6 * largest
    is_affordable = gains.size * len(theta) ** 2 + len(theta) ** 4 < EXACT_TEST_WORK
    if is_proof or not is_affordable:
        return "partial"
    each_weight = np.column_stack([margins(learner, unit).ravel() for unit in np.eye(len(theta))])
    return "partial" if can_all_gain(each_weight) else None


def _found_an_optimum(learner: Iterative) -> bool:
    """Whether the run was Newton's, from zeros, and its full steps shrank to nothing. Reads no rows."""
    _, before, update = learner.path.records[-1]
    is_newton = learner.experiment.optimizer.second_order and not learner.start.any()
    vanished = not update.damping and np.abs(update.theta - before).max() < 1e-4
    return bool(is_newton and learner.design.is_scaled and vanished)


def margins(learner: Iterative, theta: Vector) -> Matrix:
    """How far each row's own class is ahead of each other class: (classes - 1, rows)."""
    y, scores = learner.experiment.split.train.y, learner.function.forward(theta, learner.design.train)[-1].T
    if len(scores) == 1:
        return np.where(y, scores, -scores)
    own = scores[y, np.arange(len(y))]
    # Each row's other classes, in order: those before its own, then those after.
    return own - np.where(np.arange(len(scores) - 1)[:, None] < y, scores[:-1], scores[1:])
