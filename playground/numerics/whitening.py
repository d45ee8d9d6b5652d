"""Inverting covariances, in any units and however thin they are.

A class of one row, say, would get an infinitely thin spike for its density. In those directions alone it
gets a tenth of the whole data's spread.
"""

from collections.abc import Callable
from functools import reduce

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.numerics.moments import Moments, merged
from playground.numerics.scaling import Scaler
from playground.numerics.tangles import untangled_axes

AMPLE = 1e-4
NO_SPREAD = 1e-12
STAND_IN = 0.01
NOTE = (
    "A class has no spread in some direction (one row, or a feature that never varies within it), "
    "so there it was given a tenth of the data's spread."
)


def invert(
    covariances_of: Callable[[list[Moments]], Array],
    classes: list[Moments],
    X: Matrix,
    measure: Callable[[Matrix], list[Moments]],
) -> tuple[Array, Array, Vector, tuple[str, ...]]:
    """Each class's covariance, a root of its inverse and its log determinant, and any notes.

    `measure` finds the classes' moments again on other columns.
    """
    whole, covariances = reduce(merged, classes), covariances_of(classes)
    scaler = Scaler.of(whole.mean, np.sqrt(whole.spread.diagonal()))
    stretch = scaler.stretch[:, None]
    variances, directions = np.linalg.eigh(stretch * covariances * stretch.T)
    if variances.min() > max(AMPLE, scaler.resolution**2):  # the usual case, which needs no more care
        roots = stretch * directions / np.sqrt(variances)[:, None]
        return _for_each(classes, covariances, roots, np.log(variances * scaler.spread**2).sum(axis=1), ())
    # Work in units where the whole data has covariance I, so that "no spread" means the same in any units.
    A, log_determinant, is_tangled = _whitening(X, whole, scaler)
    varies = A.any(axis=1)
    covariances = covariances * np.outer(varies, varies)  # a constant column's is only rounding
    whitened = covariances_of(measure((X - whole.mean) @ A)) if is_tangled else A.T @ covariances @ A
    measured, directions = np.linalg.eigh(whitened)
    variances, notes = widen(measured)
    if notes:
        axes = whole.spread @ A @ directions  # in the data's units
        covariances = covariances + axes * (variances - measured)[:, None] @ axes.mT
    roots = A @ directions / np.sqrt(variances)[:, None]
    return _for_each(classes, covariances, roots, log_determinant + np.log(variances).sum(axis=1), notes)


def _for_each(
    classes: list[Moments], covariances: Array, roots: Array, log_determinants: Vector, notes: tuple[str, ...]
) -> tuple[Array, Array, Vector, tuple[str, ...]]:
    """One shared covariance serves them all."""
    times = len(classes) // len(roots)
    return covariances.repeat(times, 0), roots.repeat(times, 0), log_determinants.repeat(times), notes


def widen(shares: Array) -> tuple[Array, tuple[str, ...]]:
    """The variances to use, as shares of the whole data's, and a note if any had to be replaced."""
    if shares.min(initial=1) > NO_SPREAD:
        return shares, ()
    return np.where(shares <= NO_SPREAD, STAND_IN, shares), (NOTE,)


def _whitening(X: Matrix, whole: Moments, scaler: Scaler) -> tuple[Matrix, float, bool]:
    """A with A' S A = I, log det S, and whether X is tangled. A constant or dependent column is skipped."""
    stretch = scaler.stretch[:, None]
    correlations = stretch * whole.spread * stretch.T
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
    return A, np.log(variances[flat:]).sum() - 2 * np.log(stretch[stretch > 0]).sum(), bool(finer)
