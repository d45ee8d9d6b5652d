"""How a run ended, in plain words, with what to try."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from playground.arrays import Matrix, Vector
from playground.descent import Descent, is_plateau
from playground.losses import cross_entropy
from playground.training import Record

Status = Literal["converged", "step-limit", "separable", "diverged"]
RUNAWAY = 1e12  # times the objective at the start; later steps show nothing new and soon overflow


@dataclass(frozen=True)
class Diagnosis:
    status: Status
    verdict: str
    needs_attention: bool = False


def usable_records(descent: Descent) -> list[Record]:
    """The path, cut where it ran away, so that every frame can be drawn and no result is NaN."""
    records = descent.path.records
    with np.errstate(all="ignore"):
        if descent.path.ending != "blew up" and np.abs(descent.path.theta).max() < 1e50:
            return records
        ceiling = RUNAWAY * _reference(descent)
        for kept, record in enumerate(records[1:], 1):
            value = descent.objective.value(record.update.theta)
            if not value <= ceiling:
                return records[: kept + bool(value < 1e200)]
    return records


def diagnose(descent: Descent, last: Record) -> Diagnosis:
    experiment, objective, path = descent.experiment, descent.objective, descent.path
    theta, steps = last.update.theta, _count(last.step, "step")
    if experiment.get("steps") == 0:
        return Diagnosis("step-limit", "No steps were taken: these are the starting weights.")
    value = float(objective.value(theta))
    ended_worse = value > 2 * _reference(descent) and not objective.loss.scale_free
    if path.ending == "blew up" or last.step < path.steps or ended_worse:
        return Diagnosis(
            "diverged", f"Diverged after {steps}: the loss grew instead of falling. {_calmer(descent)}", True
        )
    if separated := _separation(descent, theta):
        return Diagnosis(
            "separable",
            f"{separated}, so larger weights always lower the loss and there is no best fit. "
            f"Stopped after {steps}. Add an L2 penalty (try 0.01) for a finite answer.",
            True,
        )
    stuck = not objective.loss.scale_free and is_plateau(objective, theta)
    if path.ending == "settled" and not stuck:
        if experiment.optimizer.one_shot:
            return Diagnosis("converged", "Solved exactly, in one step.")
        return Diagnosis("converged", f"Converged after {steps}.")
    return Diagnosis("step-limit", f"Stopped after {steps}. {_outlook(descent, value, stuck)}")


def _reference(descent: Descent) -> float:
    return max(float(descent.objective.value(descent.start)), descent.objective.value_at_zero)


def _calmer(descent: Descent) -> str:
    experiment = descent.experiment
    if experiment.optimizer.second_order:
        return "Turn damping on, or start from zeros."
    scaling = "" if descent.design.is_scaled else ", or standardise the features"
    return f"Try a learning rate below {experiment['lr']:g}{scaling}."


def _outlook(descent: Descent, value: float, stuck: bool) -> str:
    """Why a run that used all its steps has not converged."""
    experiment, objective = descent.experiment, descent.objective
    if objective.loss.scale_free:
        return "Some rows are still wrong. The perceptron only comes to rest if a boundary separates the classes."
    last = descent.path.records[-1]
    rising = objective.value(last.before) < value * (1 - 1e-9) or (
        objective.gradient(last.before) @ objective.gradient(last.update.theta) < 0
    )
    plain_descent = experiment["optimizer"] == "gd" and experiment.is_linear and experiment.loss.curvature
    if plain_descent and rising and objective.l1 is None:
        return f"Each step overshoots the minimum. {_calmer(descent)}"
    if stuck and value > 0.9 * objective.value(descent.start):
        return "The loss has barely fallen and is worse than guessing. Try another start or learning rate."
    if descent.newton_path and experiment.loss.name != "squared":
        gap = value - float(objective.value(descent.newton_path.theta))
        if gap <= 0.01 * value:
            return "The loss is within 1% of its minimum."
        advice = (
            "Rate decay or a larger batch calms the noise"
            if descent.steps_per_epoch > 1
            else "More steps would lower it"
        )
        return f"The loss is {gap:.2g} above its minimum. {advice}."
    return "More steps may lower the loss further."


def _separation(descent: Descent, theta: Vector) -> str | None:
    """Words for the kind of separation, if an unpenalised logistic fit has no finite optimum."""
    experiment, objective = descent.experiment, descent.objective
    if (
        not (experiment.is_linear and objective.loss.probabilistic)
        or objective.l2 is not None
        or objective.l1 is not None
    ):
        return None
    perfect = "A boundary separates the training classes perfectly"
    if _margins(descent, theta).min() > 0:
        return perfect
    path = descent.newton_path if objective.loss is cross_entropy.LOSS else None
    if not path:
        return None
    margins = _margins(descent, path.theta)
    if margins.min() > 0:
        return perfect
    # Near a true optimum Newton's steps vanish. Here they keep pushing the sure rows further out
    # while leaving the doubtful rows exactly where they are.
    moves = np.abs(_margins(descent, path.theta - path.records[-1].before))
    largest = moves[np.isfinite(moves)].max()
    if largest > 0.1 and moves[margins < 5].max() <= 1e-6 * largest:
        return "A boundary separates some of the training rows perfectly from the other classes"
    return None


def _margins(descent: Descent, theta: Vector) -> Matrix:
    """How far each row's own class is ahead of each other class."""
    y, scores = descent.experiment.split.train.y, descent.function.forward(theta, descent.design.train)[-1]
    if scores.shape[1] == 1:
        return scores * (2 * y - 1)[:, None]
    own = y[:, None] == np.arange(scores.shape[1])
    return np.where(own, np.inf, np.take_along_axis(scores, y[:, None], axis=1) - scores)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
