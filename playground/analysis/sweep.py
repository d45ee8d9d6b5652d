"""Training and test error as one setting varies, over several seeds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from playground.arrays import Matrix, Vector
from playground.basics import progress
from playground.errors import InputError
from playground.experiments.changes import choices, inherit
from playground.experiments.experiment import Experiment
from playground.settings.values import Number
from playground.training.iterative import Iterative
from playground.training.metrics import Quality
from playground.training.runs import Run

MOST_VALUES = 10


@dataclass(frozen=True, eq=False)
class Sweep:
    """Errors are (values, seeds): the share of rows that are wrong, or the RMSE. NaN where there is none."""

    values: Vector
    train: Matrix
    test: Matrix
    cut_short: int = 0  # runs that used all their steps


def sweepable(experiment: Experiment) -> list[str]:
    return [name for name, s in experiment.settings.items() if isinstance(s.kind, Number) and s.kind.stops]


def sweep_values(experiment: Experiment, name: str) -> list[float]:
    """An even pick of the values that the setting's slider offers."""
    kind = experiment.settings[name].kind
    assert isinstance(kind, Number)
    stride = -(-(len(kind.stops) - 1) // MOST_VALUES)
    return [kind.parse(stop) for stop in kind.stops[::stride]]


def varied(experiment: Experiment, name: str, value: float, repeat: int = 0) -> Experiment:
    """Only `name` and the seed change, except that a default learning rate keeps suiting the data."""
    fixed = experiment.spelled_out
    if "lr" not in choices(experiment):
        fixed.pop("lr", None)
    return inherit(fixed, {name: value, "seed": (experiment["seed"] + repeat) % 2**32})


def possible(experiment: Experiment, name: str, values: Sequence[float]) -> dict[float, Experiment]:
    """The experiment at each value, except values that are past a limit for this data."""
    found = {}
    for value in values:
        with suppress(InputError):
            found[value] = varied(experiment, name, value)
    return found


def sweep(experiment: Experiment, name: str, values: Sequence[float], seeds: int) -> Sweep:
    train, test = np.full((2, len(values), seeds), np.nan)
    cut_short = 0
    for done, (i, repeat) in enumerate(np.ndindex(train.shape)):
        with suppress(InputError), progress.part("Sweeping", done, train.size):
            run = Run(varied(experiment, name, values[i], repeat))
            train[i, repeat], test[i, repeat] = error(run.train), error(run.test)
            cut_short += isinstance(run.learner, Iterative) and run.learner.path.ending == "out of steps"
    return Sweep(np.array(values, dtype=float), train, test, cut_short)


def error(quality: Quality | None) -> float:
    if quality is None:
        return np.nan
    return (quality.rmse or 0.0) if quality.accuracy is None else 1 - quality.accuracy


def quartiles(errors: Matrix) -> Matrix:
    """(3, values): the quartiles and median over seeds, which one wild seed barely moves."""
    return np.quantile(errors, [0.25, 0.5, 0.75], axis=1)
