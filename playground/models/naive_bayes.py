"""Naive Bayes: p(x | class) = p(x1 | class) p(x2 | class) ..., as if the features were independent.

A measurement gets a Gaussian for each class; any other column gets a table of counts.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics import progress
from playground.basics.costs import CALL, CELL, CURVE
from playground.basics.readonly import ReadOnlyArrays
from playground.features.one_hot import UNSEEN
from playground.features.problem import Problem
from playground.models.counting import Counted, bernoulli, categorical, is_zero_or_one
from playground.models.model import PRIORS, Generative, class_priors
from playground.numerics.moments import Moments, by_class, mean_and_variance, merged
from playground.numerics.scaling import is_rounding
from playground.numerics.whitening import widen
from playground.settings.setting import Condition, Setting
from playground.settings.values import Choice, Number

# Stands in for a count of zero. Where every class has a zero, the answer is then the one that
# ever-smaller smoothing tends to, instead of 0 / 0.
ALMOST_NEVER = 1e-20


@dataclass(frozen=True, eq=False)
class Bell(ReadOnlyArrays):
    """p(x | class) for one measurement."""

    column: int
    means: Vector  # (classes,)
    variances: Vector

    def log_likelihoods(self, x: Vector) -> Matrix:
        """(classes, rows)"""
        variances = self.variances[:, None]
        return (x - self.means[:, None]) ** 2 / (-2 * variances) - np.log(2 * np.pi * variances) / 2


@dataclass(frozen=True, eq=False)
class Tally(ReadOnlyArrays):
    """P(level | class) = (count + smoothing) / (rows of the class + smoothing * levels)."""

    counted: Counted
    counts: Array  # (classes, levels)
    smoothing: float

    @property
    def column(self) -> int:
        return self.counted.column

    def fractions(self) -> tuple[Matrix, Matrix]:
        numerators = self.counts + self.smoothing
        return numerators, numerators.sum(axis=1, keepdims=True)

    def log_likelihoods(self, x: Vector) -> Matrix:
        """(classes, rows). An unseen level says nothing about the class, so its factor is 1."""
        numerators, denominators = self.fractions()
        table = np.log(np.maximum(numerators, ALMOST_NEVER) / denominators)
        levels = self.counted.level_of(x)
        return np.where(levels == UNSEEN, 0, table[:, levels])


@dataclass(frozen=True, eq=False)
class NaiveBayes(ReadOnlyArrays):
    priors: Vector
    factors: Sequence[Bell | Tally]  # in column order; a constant measurement has none
    notes: tuple[str, ...]

    def log_likelihoods(self, X: Matrix) -> Matrix:
        total = np.zeros((len(self.priors), len(X)))
        for factor in self.factors:
            progress.pulse()
            total += factor.log_likelihoods(X[:, factor.column])
        return total.T

    def scores(self, X: Matrix) -> Matrix:
        return np.log(self.priors) + self.log_likelihoods(X)

    def factor_of(self, column: int) -> Bell | Tally | None:
        return next((factor for factor in self.factors if factor.column == column), None)

    def linear_weights(self) -> None:
        return None


def fit(X: Matrix, y: Indices, counted: Sequence[Counted], smoothing: float, priors: str) -> NaiveBayes:
    classes = by_class(mean_and_variance, X, y)
    counts = np.array([each.rows for each in classes])
    bells, notes = _bells(classes, skip={each.column for each in counted})
    tallies = [Tally(each, _count(each, X, y, len(counts)), smoothing) for each in counted]
    factors: list[Bell | Tally] = [*bells, *tallies]
    factors.sort(key=lambda factor: factor.column)
    return NaiveBayes(class_priors(counts, priors), tuple(factors), notes)


def _count(counted: Counted, X: Matrix, y: Indices, classes: int) -> Array:
    progress.pulse()
    levels = len(counted.levels)
    cells = y * levels + counted.level_of(X[:, counted.column])
    return np.bincount(cells, minlength=classes * levels).reshape(classes, levels)


def _bells(classes: list[Moments], skip: set[int]) -> tuple[list[Bell], tuple[str, ...]]:
    means, variances = np.array([each.mean for each in classes]), np.array([each.spread for each in classes])
    _, centre, overall = reduce(merged, classes)
    measured = [
        j for j, flat in enumerate(is_rounding(np.sqrt(overall), centre)) if not flat and j not in skip
    ]
    shares, notes = widen(variances[:, measured] / overall[measured])
    return [
        Bell(j, means[:, j], share * overall[j]) for j, share in zip(measured, shares.T, strict=True)
    ], notes


def counted_columns(experiment: Problem) -> Iterator[Counted]:
    """Text is always counted; numbers as the `likelihood` setting says."""
    likelihood, train = experiment["likelihood"], experiment.split.train
    for j, levels in enumerate(experiment.dataset.levels):
        progress.pulse()
        x = train.column(j)
        if levels or likelihood == "categorical":
            yield categorical(j, x, levels)
        elif likelihood == "bernoulli" or (likelihood == "auto" and is_zero_or_one(x)):
            yield bernoulli(j, x)


def fitter(experiment: Problem) -> Callable[[Matrix, Indices], NaiveBayes]:
    counted, smoothing = list(counted_columns(experiment)), experiment.get("smoothing", 0.0)
    return lambda X, y: fit(X, y, counted, smoothing, experiment["priors"])


def seconds(experiment: Problem) -> float:
    rows, classes = len(experiment.dataset.X), len(experiment.split.classes)
    levels = experiment.dataset.levels
    looked_up = len(levels) if experiment["likelihood"] == "categorical" else sum(map(bool, levels))
    return len(levels) * (10 * CALL + rows * classes * 2 * CELL) + looked_up * rows * 4 * CURVE


LIKELIHOOD = Setting(
    "likelihood",
    "Likelihood",
    "How each feature is described. Automatic: Bernoulli for 0/1, categorical for text, else Gaussian.",
    Choice(
        {"auto": "Automatic", "gaussian": "Gaussian", "bernoulli": "Bernoulli", "categorical": "Categorical"}
    ),
    "auto",
)
SMOOTHING = Setting(
    "smoothing",
    "Smoothing",
    "Added to every count, so that a value never seen in a class does not get probability 0.",
    Number(0, 1e6, (0, 0.01, 0.1, 0.2, 0.5, 1, 2, 5, 10)),
    0.0,
    Condition(lambda experiment: any(counted_columns(experiment)), "to Bernoulli and categorical columns"),
)

MODEL = Generative(
    "naive-bayes",
    "Naive Bayes",
    "Bayes' rule with every feature treated as independent within a class.",
    fitter,
    (LIKELIHOOD, SMOOTHING, PRIORS),
    seconds=seconds,
    counts_text=True,
)
