"""Fitting one method to many samples, and dividing its error into bias, variance and noise."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from playground.analysis.fresh import fresh_sample, truth_at
from playground.arrays import Array, Indices, Matrix
from playground.basics.randomness import stream
from playground.experiments.changes import inherit
from playground.experiments.experiment import Experiment
from playground.experiments.other_rows import OnRows, method_of
from playground.numerics.probability import class_probabilities
from playground.training.metrics import decide

FITS = 20
MOST_MEASURED = 2000  # rows
SEED_STRIDE = 1000  # so that the next seed brings twenty other samples, and not one


def fresh_samples(experiment: Experiment) -> Iterator[Experiment]:
    """The experiment itself, and then on other seeds."""
    method = method_of(experiment)
    for fit in range(FITS):
        yield inherit(method, {"seed": (experiment["seed"] + fit * SEED_STRIDE) % 2**32})


def bootstrap_rows(experiment: Experiment) -> Iterator[Indices]:
    """Training rows drawn at random, with repeats. Each class keeps its number of rows."""
    rng, y = stream(experiment["seed"], "bootstrap"), experiment.split.train.y
    groups = [np.flatnonzero(y == k) for k in range(len(experiment.split.classes))] or [np.arange(len(y))]
    for _ in range(FITS):
        yield np.sort(np.concatenate([rows[rng.integers(len(rows), size=len(rows))] for rows in groups]))


def bootstraps(experiment: Experiment) -> Iterator[Experiment]:
    method = method_of(experiment)
    return (OnRows(method, experiment.split, rows) for rows in bootstrap_rows(experiment))


def answers(scores: Array, experiment: Experiment) -> Array:
    """A value, or a probability for each class. A model that has none gives 1 to its choice."""
    if experiment.is_regression:
        return scores
    if experiment.loss.probabilistic:
        return class_probabilities(scores)
    return np.eye(len(experiment.split.classes))[decide(scores)]


def bias_and_variance(fits: Array, target: Matrix) -> tuple[float, float]:
    """The two parts of the fits' mean squared distance from the target.

    `fits` is (fits, rows, outputs), with NaN where a fit has seen the row.
    """
    distance = np.nanmean((fits - target) ** 2, axis=0).mean()
    variance = np.nanvar(fits, axis=0, ddof=1).mean()
    # The rest is (average fit - target)², less what the average of so few fits is off by chance.
    bias_squared = max(0, distance - variance)
    return float(bias_squared), float(distance - bias_squared)


@dataclass(frozen=True)
class Errors:
    """The parts of a fit's mean squared error on new rows."""

    bias_squared: float  # with the noise in it, if that is unknown
    variance: float
    noise: float | None = None
    wrong: float | None = None  # the share of new rows in the wrong class
    least_wrong: float | None = None  # that of the true rule

    @property
    def total(self) -> float:
        return self.bias_squared + self.variance + (self.noise or 0)


class Yardstick:
    """Rows to measure the fits on: new ones if their truth is known, or else those that a fit left out."""

    def __init__(self, experiment: Experiment, is_bootstrap: bool) -> None:
        self.experiment, train = experiment, experiment.split.train
        self.knows_truth = truth_at(experiment, train.X[:1]) is not None
        if self.knows_truth or not is_bootstrap:
            fresh = fresh_sample(experiment, MOST_MEASURED)
            self.X, self.unseen, y = fresh.X, np.ones((FITS, MOST_MEASURED), bool), fresh.y[:, None]
            self.observed = y if experiment.is_regression else 1.0 * (y == np.array(experiment.split.classes))
            return
        rows = stream(experiment["seed"], "drawing").permutation(len(train))[:MOST_MEASURED]
        unseen = np.array([~np.isin(rows, drawn) for drawn in bootstrap_rows(experiment)])
        usable = unseen.sum(axis=0) >= 2  # a variance needs two fits
        self.X, self.unseen, y = train.X[rows[usable]], unseen[:, usable], train.y[rows[usable]]
        self.observed = y[:, None] if experiment.is_regression else np.eye(len(experiment.split.classes))[y]

    def answers(self, scores: Array) -> Array:
        """From (fits, rows, outputs) scores on `X`, with NaN where a fit has seen the row."""
        return np.where(self.unseen[..., None], answers(scores, self.experiment), np.nan)

    def measure(self, scores: Array) -> Errors | None:
        """None if no row could be left out."""
        if not len(self.X):
            return None
        experiment, truth, fits = self.experiment, truth_at(self.experiment, self.X), self.answers(scores)
        if experiment.is_regression:
            parts = bias_and_variance(fits, self.observed if truth is None else truth)
            return Errors(*parts, None if truth is None else experiment["noise"] ** 2)
        target = self.observed if truth is None else np.exp(truth)
        half_of_all = target.shape[1] / 2  # with two classes, this leaves the error of one probability
        bias_squared, variance = (half_of_all * part for part in bias_and_variance(fits, target))
        wrong = 1 - float(target[np.arange(len(target)), decide(scores)].mean(where=self.unseen))
        if truth is None:
            return Errors(bias_squared, variance, wrong=wrong)
        noise = half_of_all * float(np.mean(target * (1 - target)))
        return Errors(bias_squared, variance, noise, wrong, 1 - float(target.max(axis=1).mean()))
