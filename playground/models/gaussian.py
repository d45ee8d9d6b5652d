"""The Gaussian generative model: p(x | class) = N(mean of the class, covariance), then Bayes' rule.

Separate covariances give a curved boundary. With one shared covariance the squares cancel and it is straight.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics import progress
from playground.basics.limits import MOST_CELLS
from playground.basics.readonly import ReadOnlyArrays
from playground.features import one_hot
from playground.features.problem import Problem
from playground.models.model import PRIORS, Generative, class_priors, covariance_seconds
from playground.numerics.moments import Moments, by_class
from playground.numerics.whitening import invert
from playground.settings.setting import Setting
from playground.settings.values import Choice


@dataclass(frozen=True, eq=False)
class Gaussians(ReadOnlyArrays):
    encode: Callable[[Matrix], Matrix]
    priors: Vector  # (classes,)
    means: Matrix  # (classes, features)
    covariances: Array  # (classes, features, features)
    roots: Array  # (classes, features, rank): root @ root.T is the inverse covariance
    log_determinants: Vector  # (classes,)
    notes: tuple[str, ...]
    shared: bool

    def log_likelihoods(self, X: Matrix) -> Matrix:
        """-((x - mean)' inv(S) (x - mean) + log det S + rank log 2 pi) / 2"""
        X = self.encode(X)
        distances = np.empty((len(self.means), len(X)))
        for k, (mean, root) in enumerate(zip(self.means, self.roots, strict=True)):
            progress.pulse()
            distances[k] = ((root.T @ (X - mean).T) ** 2).sum(axis=0)
        return -(distances.T + self.log_determinants + self.roots.shape[2] * np.log(2 * np.pi)) / 2

    def scores(self, X: Matrix) -> Matrix:
        if not self.shared:
            return np.log(self.priors) + self.log_likelihoods(X)
        w, b, centre = self._line()
        return (w @ (self.encode(X) - centre).T).T + b

    def linear_weights(self) -> Matrix | None:
        if not self.shared:
            return None
        w, b, centre = self._line()
        return np.column_stack([w, b - w @ centre])

    def _line(self) -> tuple[Matrix, Vector, Vector]:
        """w = inv(S) mean and b = log prior - mean' inv(S) mean / 2, measured from the data's centre."""
        centre, root = self.means.mean(axis=0), self.roots[0]
        whitened = (self.means - centre) @ root
        return whitened @ root.T, np.log(self.priors) - (whitened**2).sum(axis=1) / 2, centre


def fit(X: Matrix, y: Indices, shared: bool, priors: str, encode: Callable[[Matrix], Matrix]) -> Gaussians:
    X = encode(X)
    classes = by_class(mean_and_covariance, X, y)
    chances = class_priors(np.array([each.rows for each in classes]), priors)
    means = np.array([each.mean for each in classes])
    covariances = pool if shared else keep_apart
    inverted = invert(covariances, classes, X, lambda Z: by_class(mean_and_covariance, Z, y))
    return Gaussians(encode, chances, means, *inverted, shared)


def mean_and_covariance(X: Matrix) -> Moments:
    """The estimates of maximum likelihood, from one class's rows."""
    mean = X.sum(axis=0) / len(X)
    centred = X - mean
    return Moments(len(X), mean, centred.T @ centred / len(X))


def keep_apart(classes: list[Moments]) -> Array:
    return np.array([each.spread for each in classes])


def pool(classes: list[Moments]) -> Array:
    """One covariance for all: the classes' own, weighted by their rows."""
    rows = np.array([each.rows for each in classes])
    return (keep_apart(classes).T @ rows / rows.sum())[None]


def fitter(experiment: Problem) -> Callable[[Matrix, Indices], Gaussians]:
    shared, priors, dataset = experiment["covariance"] == "shared", experiment["priors"], experiment.dataset
    return lambda X, y: fit(X, y, shared, priors, lambda rows: one_hot.encode(rows, dataset))


def seconds(experiment: Problem) -> float:
    shapes = 1 if experiment["covariance"] == "shared" else len(experiment.split.classes)
    return shapes * covariance_seconds(experiment)


def why_not(experiment: Problem) -> str | None:
    features = len(one_hot.names(experiment.dataset))
    if len(experiment.split.classes) * features**2 > MOST_CELLS / 5:
        return f"{features:,} features are too many for a covariance in each class. Use model=naive-bayes."
    return None


COVARIANCE = Setting(
    "covariance",
    "Covariance",
    "Each class with a shape of its own (a curved boundary), or one shape for all (a straight one).",
    Choice({"separate": "Separate", "shared": "Shared"}),
    "separate",
)

MODEL = Generative(
    "gaussian",
    "Gaussian generative",
    "Fits a Gaussian to each class and applies Bayes' rule.",
    fitter,
    (COVARIANCE, PRIORS),
    seconds=seconds,
    why_not=why_not,
)
