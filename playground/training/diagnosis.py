"""How a run ended. These are facts; advice.py says what to try."""

from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

import numpy as np

from playground.basics.wording import counted, readable
from playground.training.iterative import Iterative
from playground.training.learner import Learner
from playground.training.loop import Record
from playground.training.separation import margins, separation
from playground.training.stopping import is_plateau

Status = Literal["converged", "step-limit", "separable", "diverged"]


@dataclass(frozen=True)
class Course:
    """What J did. Its values are shares of J for a model that only guesses, so units don't matter."""

    end: float
    lowest: float | None  # the least that any weights reach, if that is known
    is_falling: bool  # it was still going down when the steps ran out
    is_level: bool  # it stopped on flat ground

    @property
    def fell_short(self) -> bool:
        """Whether the end is far enough above the minimum to matter, as far as can be told."""
        return self.end > 0.05 if self.lowest is None else self.end > 1.05 * self.lowest + 0.01


@dataclass(frozen=True)
class Diagnosis:
    status: Status
    verdict: str
    needs_attention: bool = False
    course: Course | None = None  # for a run that took steps


@singledispatch
def diagnose(learner: Learner) -> Diagnosis:
    return Diagnosis("converged", learner.verdict)


@diagnose.register(Iterative)
@np.errstate(over="ignore", invalid="ignore")
def _(learner: Iterative) -> Diagnosis:
    if learner.experiment.get("steps") == 0:
        return Diagnosis("step-limit", "No steps were taken: these are the starting weights.")
    course = _course(learner)
    status, verdict = _ending(learner, learner.records[-1], course)
    return Diagnosis(status, verdict, status in ("diverged", "separable"), course)


def _ending(learner: Iterative, last: Record, course: Course) -> tuple[Status, str]:
    experiment, objective, theta = learner.experiment, learner.objective, last.update.theta
    steps, value = counted(last.step, "step"), float(objective.value(theta))
    # The perceptron's loss is 0 at zero weights, so comparing with it says nothing.
    worse_than_guessing = not experiment.loss.scale_free and is_plateau(objective, theta)
    ran_away = learner.path.ending == "blew up" or last.step < learner.path.steps
    if ran_away or (worse_than_guessing and value > 2 * _starting_loss(learner)):
        return "diverged", f"Diverged after {steps}: the loss grew instead of falling."
    if kind := separation(learner, theta):
        return "separable", f"Stopped after {steps}. {_separated(learner, kind, last)}"
    if not course.is_level or worse_than_guessing:
        return "step-limit", f"Stopped after {steps}. {_outlook(learner, course, worse_than_guessing)}"
    if not experiment.loss.convex and _smaller_is_better(learner):
        return (
            "step-limit",
            f"Stopped after {steps}, where the loss is flat: smaller weights would do better.",
        )
    if course.lowest is not None and (gap := course.end - course.lowest) > 0.01:
        height = readable(gap * _guessing(learner))
        return (
            "step-limit",
            f"Stopped after {steps}, where the loss is almost flat, {height} above the minimum.",
        )
    if experiment.optimizer.one_shot:
        return "converged", "Solved exactly, in one step."
    return "converged", f"Converged after {steps}."


def _separated(learner: Iterative, kind: str, last: Record) -> str:
    no_best = "so larger weights lower the loss and there is no best fit."
    if kind == "partial":
        return f"A boundary can separate some of the training rows perfectly, {no_best}"
    leads = margins(learner, last.update.theta).min(axis=0)
    if wrong := np.count_nonzero(leads <= 0):
        return f"It misses {wrong:,} of the {len(leads):,} training rows. A better boundary would miss none."
    return f"Every training row is right, {no_best}"


def _outlook(learner: Iterative, course: Course, worse_than_guessing: bool) -> str:
    """Where a run that has not converged stands."""
    if learner.objective.loss.scale_free:
        return "Some rows are still wrong. The perceptron stops only if a boundary separates the classes."
    if course.lowest is not None:
        is_penalised = learner.objective.l2 is not None
        gap, loss = course.end - course.lowest, "The loss with its penalty" if is_penalised else "The loss"
        if gap <= 0.01 * course.end:
            return f"{loss} is within 1% of its minimum."
        return f"{loss} is {readable(gap * _guessing(learner))} above its minimum."
    if worse_than_guessing:
        return "The loss is worse than guessing."
    return "The loss was still falling." if course.is_falling else "The loss was no longer falling much."


def _course(learner: Iterative) -> Course:
    objective, last, is_level = learner.objective, learner.records[-1], learner.path.ending == "settled"
    end = float(objective.value(last.update.theta))
    halfway = next(record for record in reversed(learner.records) if 2 * record.step <= last.step)
    is_falling = not is_level and bool(end < 0.97 * objective.value(halfway.update.theta))
    is_surest = is_level and learner.experiment.optimizer.second_order and not learner.start.any()
    lowest, guessing = end if is_surest else _lowest(learner), _guessing(learner)
    return Course(end / guessing, None if lowest is None else lowest / guessing, is_falling, is_level)


def _lowest(learner: Iterative) -> float | None:
    best = learner.train_to_optimum() if learner.objective.loss.convex else None
    if not best or best.ending != "settled":
        return None
    return float(learner.objective.value(best.theta))


def _guessing(learner: Iterative) -> float:
    """J for a model that gives every class the same score, or every row the mean."""
    objective = learner.objective
    if learner.experiment.is_regression:
        return objective.target_size**2 / 2
    return objective.value_at_zero or 1.0


def _smaller_is_better(learner: Iterative) -> bool:
    """Squared error is level wherever the model is sure of every row, whether it is right or not."""
    values = [learner.objective.value(learner.path.theta / 2**halvings) for halvings in range(20)]
    return bool(min(values) < 0.999 * values[0])


def _starting_loss(learner: Iterative) -> float:
    """Or that of guessing, if the start was a lucky one."""
    return max(float(learner.objective.value(learner.start)), learner.objective.value_at_zero)
