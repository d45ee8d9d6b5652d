"""Ways for a solution to drive a run."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.exercises.exercise import Exercise
from playground.own_code.calling import Call, Code, Shapes, taking
from playground.own_code.optimizer import OpenObjective
from playground.own_code.settings import experiment_from
from playground.training.budget import refuse_if_too_long
from playground.training.runs import Run


def run_with(exercise: Exercise, solution: Code, label: str, settings: Mapping[str, Any]) -> Run:
    drivers = exercise.drives(_guarded(exercise, solution))
    for setting, driver in drivers.items():  # a gradient is named after its optimiser: "GD with your cost"
        driver.__name__ = label if setting == "gradient" else label.capitalize()
    experiment = experiment_from({**exercise.settings, **settings, **drivers})
    refuse_if_too_long(experiment)
    return Run(experiment)


def _guarded(exercise: Exercise, solution: Code) -> Code:
    """The solution, giving arrays of the reference's shapes or else an error that points at its line."""
    solution = taking(solution, exercise.parameters)
    known: dict[object, Shapes] = {}  # by the shapes of the inputs

    def guarded(*inputs: Any) -> Any:
        if (key := tuple(map(np.shape, inputs))) not in known:
            expected = Call("reference", exercise.reference, *inputs).results(exercise.returns)
            known[key] = dict(zip(exercise.returns, map(np.shape, expected), strict=True))
        results = Call(exercise.function, solution, *inputs).checked(known[key])
        return results if len(results) > 1 else results[0]

    return guarded


def stepping(step: Callable[[Matrix, Array, Vector, float, float], tuple[Vector, float]]) -> Code:
    """An optimiser that repeats w, b = step(X, y, w, b, lr)."""

    def optimizer(objective: OpenObjective, theta: Vector, lr: float) -> Iterator[Vector]:
        while True:
            theta = np.append(*step(objective.X, objective.y, theta[:-1], theta[-1], lr))
            yield theta

    return optimizer
