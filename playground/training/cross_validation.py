"""Cross-validation: each training row is predicted by a model that was fitted without it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from playground.arrays import Indices, Matrix
from playground.basics import progress
from playground.basics.randomness import stream
from playground.basics.readonly import ReadOnlyArrays
from playground.basics.wording import listed, quoted
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.experiments.other_rows import OnRows, method_of
from playground.settings.values import Number
from playground.training import metrics

NO_FOLD = -1  # of the only row of a class: without it, no model could learn that class


class Fit(Protocol):
    def scores(self, X: Matrix) -> Matrix: ...


Train = Callable[[Experiment], Fit]


@dataclass(frozen=True, eq=False)
class CrossValidation(ReadOnlyArrays):
    """Over all the held-out predictions together. Classes have an accuracy; values have `rmse` and `r2`."""

    folds: int
    fold_of: Indices = field(repr=False)  # (training rows,)
    scores: Matrix = field(repr=False)  # (training rows, outputs), each from the fit that held the row out
    loss: float
    accuracy: float | None = None
    rmse: float | None = None
    r2: float | None = None
    notes: tuple[str, ...] = field(default=(), repr=False)


def deal(experiment: Experiment, folds: int) -> Indices:
    """Each training row's fold. Rows are shuffled, sorted by class, and dealt out like cards."""
    y = experiment.split.train.y
    order = stream(experiment["seed"], "folds").permutation(len(y))
    if experiment.split.classes:
        order = order[np.argsort(y[order], kind="stable")]
        order = order[np.bincount(y)[y[order]] > 1]
    fold_of = np.full(len(y), NO_FOLD)
    fold_of[order] = np.arange(len(order)) % folds
    return fold_of


def take_turns(experiment: Experiment, fold_of: Indices, train: Train) -> Iterator[tuple[Indices, Fit]]:
    """For each fold, its rows and a fit to all the other rows."""
    method, folds = method_of(experiment), int(fold_of.max()) + 1
    for fold in range(folds):
        held_out, others = np.flatnonzero(fold_of == fold), np.flatnonzero(fold_of != fold)
        with progress.part("Cross-validating", fold, folds):
            fit = train(OnRows(method, experiment.split, others))
        yield held_out, fit


def cross_validate(experiment: Experiment, folds: int, train: Train) -> CrossValidation:
    rows, fold_of = experiment.split.train, deal(experiment, folds)
    scores = np.zeros((len(rows), experiment.outputs))
    for held_out, fit in take_turns(experiment, fold_of, train):
        scores[held_out] = fit.scores(rows.X[held_out])
    return _pooled(experiment, folds, fold_of, scores)


def why_no_folds(experiment: Experiment) -> str | None:
    y = experiment.split.train.y
    if len(y) < 2 or (experiment.split.classes and np.bincount(y).max() < 2):
        return f"Cross-validation needs at least two training rows{' of one class' * (len(y) > 1)}."
    return None


def checked_folds(experiment: Experiment, asked: object) -> int | None:
    """The number that a user gave, if any. One that does not fit the data is refused."""
    if asked is None:
        return None
    if reason := why_no_folds(experiment):
        raise InputError(reason)
    rows = len(experiment.split.train)
    try:
        return int(Number(2, rows, (), whole=True).parse(asked))
    except ValueError, TypeError, OverflowError:
        raise InputError(
            f"folds must be a whole number from 2 to {rows:,}, the number of training rows, "
            f"not {quoted(asked)}."
        ) from None


def _lone_rows_note(experiment: Experiment) -> tuple[str, ...]:
    classes, y = experiment.split.classes, experiment.split.train.y
    lone = [name for name, rows in zip(classes, np.bincount(y), strict=True) if rows == 1] if classes else []
    note = (
        f"A class with one training row ({listed(lone)}) cannot be learnt without that row. "
        "Cross-validation counts the row as wrong, and leaves it out of the loss."
    )
    return (note,) if lone else ()


def _pooled(experiment: Experiment, folds: int, fold_of: Indices, scores: Matrix) -> CrossValidation:
    y, classes, loss = experiment.split.train.y, len(experiment.split.classes), experiment.loss
    scored = fold_of != NO_FOLD
    weights = scored / np.bincount(y)[y] if experiment.get("class_weight") == "balanced" else scored
    mean_loss = float(np.average(loss.value(scores, loss.targets(y, classes)), weights=weights))
    if classes:
        accuracy = float(np.mean(metrics.is_right(scores, y) & scored))
        return CrossValidation(folds, fold_of, scores, mean_loss, accuracy, notes=_lone_rows_note(experiment))
    rmse = np.sqrt(metrics.squared_errors(scores, y).mean())
    r2 = metrics.r2(rmse, y)
    return CrossValidation(
        folds, fold_of, scores, mean_loss, None, float(rmse), None if r2 is None else float(r2)
    )
