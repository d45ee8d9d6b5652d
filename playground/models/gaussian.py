"""The Gaussian generative model: p(x | class) = N(mean of the class, covariance), then Bayes' rule.

Separate covariances give a curved boundary. With one shared covariance the squares cancel and it is straight.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics import progress
from playground.basics.limits import MOST_CELLS
from playground.basics.readonly import ReadOnlyArrays
from playground.features import one_hot
from playground.features.problem import Problem
from playground.features.scaling import Scaler
from playground.models.model import PRIORS, Generative, class_priors, covariance_seconds
from playground.numerics.moments import moments, widen
from playground.numerics.tangles import untangled_axes
from playground.settings.setting import Setting
from playground.settings.values import Choice


@dataclass(frozen=True, eq=False)
class Gaussians(ReadOnlyArrays):
    encode: Callable[[Matrix], Matrix]
    priors: Vector  # (classes,)
    means: Matrix  # (classes, features)
    roots: Array  # (classes, features, rank): root @ root.T is the inverse covariance
    log_determinants: Vector  # (classes,)
    shared: bool
    notes: tuple[str, ...]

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


def whitening(X: Matrix, mean: Vector, covariance: Matrix) -> tuple[Matrix, float, bool]:
    """A with A' S A = I, log det S, and whether X is tangled. A constant or dependent column is skipped."""
    scaler = Scaler.of(mean, np.sqrt(covariance.diagonal()))
    stretch = scaler.stretch[:, None]
    correlations = stretch * covariance * stretch.T
    variances, directions = np.linalg.eigh(correlations)
    flat = variances.searchsorted(max(1e-12, scaler.resolution**2), "right")  # the smallest come first

    def covariance_along(directions: Matrix) -> Matrix:
        columns = scaler(X) @ directions
        columns -= columns.mean(axis=0)
        return columns.T @ columns / len(X)

    if finer := flat and untangled_axes(correlations, covariance_along, scaler.resolution):
        variances, directions = finer
        flat = variances.searchsorted(0, "right")
    A = stretch * directions[:, flat:] / np.sqrt(variances[flat:])
    stretches = filter(None, scaler.stretch.tolist())
    return A, sum(map(math.log, variances[flat:].tolist())) - 2 * sum(map(math.log, stretches)), bool(finer)


def fit(X: Matrix, y: Indices, shared: bool, priors: str, encode: Callable[[Matrix], Matrix]) -> Gaussians:
    X = encode(X)
    counts, means, covariances = moments(X, y)
    shares = counts / len(y)
    centre = shares.dot(means)
    gaps = means - centre
    within, between = covariances.T @ shares, (shares * gaps.T).dot(gaps)
    # Work in units where the whole data has covariance I, so that "no spread" means the same in any units.
    A, log_determinant, is_tangled = whitening(X, centre, within + between)
    whitened = moments((X - centre) @ A, y)[2] if is_tangled else A.T @ covariances @ A
    variances, directions = np.linalg.eigh((whitened.T @ shares)[None] if shared else whitened)
    variances, notes = widen(variances)
    roots = A @ directions / np.sqrt(variances)[:, None, :]
    log_determinants = log_determinant + np.log(variances).sum(axis=1)
    if shared:
        roots, log_determinants = roots.repeat(len(counts), axis=0), log_determinants.repeat(len(counts))
    return Gaussians(encode, class_priors(counts, priors), means, roots, log_determinants, shared, notes)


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
