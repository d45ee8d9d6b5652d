"""The exercises, in the order of the course: check a solution, and train a model with it."""

from typing import Any

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.exercises import (
    backprop,
    cost,
    gaussian_estimates,
    gd_step,
    gradient,
    naive_bayes,
    newton_step,
    ridge_step,
    sgd_epoch,
    sigmoid,
    softmax,
)
from playground.exercises.checking import Verdict, judge
from playground.exercises.driving import run_with
from playground.exercises.exercise import Exercise
from playground.own_code.calling import Code
from playground.own_code.faults import CodeError, without_our_frames
from playground.own_code.source import function_in
from playground.training.runs import Run

_ALL = (
    ridge_step,
    sigmoid,
    cost,
    gradient,
    gd_step,
    sgd_epoch,
    newton_step,
    gaussian_estimates,
    naive_bayes,
    softmax,
    backprop,
)
EXERCISES: dict[str, Exercise] = {module.EXERCISE.name: module.EXERCISE for module in _ALL}


def check(name: str, solution: Code | str) -> Verdict:
    """Whether a solution is right and, if not, why. It is a function, or source text that defines one."""
    exercise = _named(name)
    try:
        return judge(exercise, _function(exercise, solution))
    except CodeError as error:
        return Verdict(False, f"Not right yet. {error}", line=error.line)


@without_our_frames
def train(name: str, solution: Code | str, **settings: Any) -> tuple[Run, Run]:
    """The exercise's run, driven by this solution and by the reference. `settings` change both."""
    exercise = _named(name)
    mine = run_with(exercise, _function(exercise, solution), f"your {exercise.function}", settings)
    return mine, run_with(exercise, exercise.reference, "the reference", settings)


def _named(name: object) -> Exercise:
    if (exercise := EXERCISES.get(str(name).strip().lower().replace("_", "-"))) is None:
        raise InputError(f"There is no exercise {quoted(name)}. The exercises are {', '.join(EXERCISES)}.")
    return exercise


def _function(exercise: Exercise, solution: object) -> Code:
    if isinstance(solution, str):
        return function_in(solution, exercise.function)
    if not callable(solution):
        raise InputError(f"Pass the function itself, with no brackets after its name: {exercise.function}.")
    return solution
