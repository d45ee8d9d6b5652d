"""Training and test error as one setting varies, over several seeds or by cross-validation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.analysis.fresh import FRESH_ROWS, fresh_error, is_generated
from playground.arrays import Matrix, Vector
from playground.basics import progress
from playground.errors import InputError
from playground.experiments.changes import choices, inherit
from playground.experiments.experiment import Experiment
from playground.experiments.other_rows import method_of
from playground.settings.values import Number
from playground.training.cross_validation import CrossValidation
from playground.training.metrics import Quality, is_right, squared_errors
from playground.training.runs import Run

MOST_VALUES = 10
USUAL_TEST_SHARE = 0.25
FEWEST_TEST_ROWS = 10


@dataclass(frozen=True, eq=False)
class Sweep:
    """Errors are (values, seeds): the share of rows that are wrong, or the RMSE. NaN where there is none."""

    values: Vector
    train: Matrix
    test: Matrix
    cut_short: int = 0  # runs that used all their steps
    by_fold: Matrix | None = None  # (values, folds), where `test` is the error of a cross-validation


def sweepable(experiment: Experiment) -> list[str]:
    return [name for name, s in experiment.settings.items() if isinstance(s.kind, Number) and s.kind.stops]


def seed_picks_test_rows(experiment: Experiment) -> bool:
    """Whether the test rows have to be taken out of a table that can't grow."""
    return "test" in experiment and not is_generated(experiment)


def sweep_values(experiment: Experiment, name: str) -> list[float]:
    """An even pick of the values that the setting's slider offers."""
    kind = experiment.settings[name].kind
    assert isinstance(kind, Number)
    stops = kind.stops
    if name == "test" and seed_picks_test_rows(experiment):  # a smaller share would train on test rows
        stops = tuple(share for share in stops if share >= _test_share(experiment))
    stride = max(1, -(-(len(stops) - 1) // MOST_VALUES))
    return [kind.parse(stop) for stop in stops[::stride]]


def held_fixed(experiment: Experiment, name: str) -> dict[str, Any]:
    """All but `name` stays, except that a default learning rate keeps suiting the data."""
    fixed = experiment.spelled_out
    if "lr" not in choices(experiment):
        fixed.pop("lr", None)
    if seed_picks_test_rows(experiment):
        fixed["test"] = _test_share(experiment)
    fixed.pop(name, None)
    return fixed


def varied(experiment: Experiment, name: str, value: float, repeat: int = 0) -> Experiment:
    """The run at one value, on the `repeat`th seed after the experiment's own."""
    return inherit(held_fixed(experiment, name), {name: value, "seed": (experiment["seed"] + repeat) % 2**32})


def possible(experiment: Experiment, name: str, values: Sequence[float]) -> Iterator[Experiment]:
    """The experiment at each value that is within the limits. One at a time, as each holds its data.

    The learning rate stays, because finding its default would read every feature of every row.
    """
    fixed = experiment.spelled_out | held_fixed(experiment, name)
    for value in values:
        with suppress(InputError):
            yield inherit(fixed, {name: value})


def sweep(experiment: Experiment, name: str, values: Sequence[float], seeds: int) -> Sweep:
    train, test = np.full((2, len(values), seeds), np.nan)
    cut_short = 0
    for done, (i, repeat) in enumerate(np.ndindex(train.shape)):
        with suppress(InputError), progress.part("Sweeping", done, train.size):
            run = Run(varied(experiment, name, values[i], repeat))
            train[i, repeat], test[i, repeat] = error(run.train), _test_error(run, experiment)
            cut_short += run.steps == run.experiment.get("steps")
    return Sweep(np.array(values, dtype=float), train, test, cut_short)


def validated(experiment: Experiment, name: str, value: float) -> Experiment:
    """The run at one value. Cross-validation needs no test rows, so the training rows stay as they are."""
    return inherit(method_of(experiment), {name: value})


def sweep_by_folds(experiment: Experiment, name: str, values: Sequence[float], folds: int) -> Sweep:
    """Where there are fewer rows than folds, each row is a fold."""
    train, test = np.full((2, len(values), 1), np.nan)
    by_fold, cut_short = np.full((len(values), folds), np.nan), 0
    for i, value in enumerate(values):
        with suppress(InputError), progress.part("Sweeping", i, len(values)):
            changed = validated(experiment, name, value)
            run = Run(changed, min(folds, len(changed.split.train)))
            assert run.cross_validation
            train[i], test[i] = error(run.train), error(run.cross_validation)
            errors = fold_errors(changed, run.cross_validation)
            by_fold[i, : len(errors)] = errors
            cut_short += run.steps == changed.get("steps")
    return Sweep(np.array(values, dtype=float), train, test, cut_short, by_fold)


def fold_errors(experiment: Experiment, found: CrossValidation) -> Vector:
    """Each fold's share of rows that are wrong, or its RMSE."""
    y, folds = experiment.split.train.y, range(found.fold_of.max() + 1)
    errors = squared_errors(found.scores, y) if experiment.is_regression else ~is_right(found.scores, y)
    means = np.array([errors[found.fold_of == fold].mean() for fold in folds])
    return np.sqrt(means) if experiment.is_regression else means


def held_out_count(experiment: Experiment) -> int:
    """How many rows a sweep tests on."""
    if is_generated(experiment):
        return FRESH_ROWS
    return len(varied(experiment, "seed", experiment["seed"]).split.test or ())


def error(quality: Quality | CrossValidation | None) -> float:
    if quality is None:
        return np.nan
    return (quality.rmse or 0.0) if quality.accuracy is None else 1 - quality.accuracy


def quartiles(errors: Matrix) -> Matrix:
    """(3, values): the quartiles and median over seeds. Each is the error of one real run."""
    return np.quantile(errors, [0.25, 0.5, 0.75], axis=1, method="inverted_cdf")


def _test_share(experiment: Experiment) -> float:
    has_enough = USUAL_TEST_SHARE * len(experiment.dataset.y) >= FEWEST_TEST_ROWS
    return experiment["test"] or USUAL_TEST_SHARE * has_enough


def _test_error(run: Run, swept: Experiment) -> float:
    """On rows that stay the same while the setting varies, however many the run itself holds out."""
    if is_generated(swept):
        return fresh_error(run)
    rows = run.split.test
    if seed_picks_test_rows(swept) and run.experiment["test"] != _test_share(swept):
        # A larger share only adds test rows, so the run has seen none of these.
        rows = varied(swept, "test", _test_share(swept), run.experiment["seed"] - swept["seed"]).split.test
    if not rows:
        return np.nan
    score = float(run.curves([run.state], rows).score[0])
    return 1 - score if run.classes else score
