"""Standardising: (x - mean) / spread, with both taken from the training rows."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics.readonly import ReadOnlyArrays
from playground.numerics.moments import mean_and_variance, merged

EPSILON = float(np.finfo(float).eps)


@dataclass(frozen=True, eq=False)
class Scaler(ReadOnlyArrays):
    mean: Vector
    spread: Vector
    stretch: Vector  # 1 / spread, or 0 for a constant column, which then counts for nothing

    @staticmethod
    def fitted_to(parts: Iterable[Matrix]) -> Scaler:
        """To the rows of all these blocks."""
        _, mean, variances = reduce(merged, map(mean_and_variance, parts))
        return Scaler.of(mean, np.sqrt(variances))

    @staticmethod
    def of(mean: Vector, spread: Vector) -> Scaler:
        constant = is_rounding(spread, mean)
        if not np.count_nonzero(constant):
            return Scaler(mean, spread, 1 / spread)
        spread = np.where(constant, np.where(mean, np.abs(mean), 1), spread)
        return Scaler(mean, spread, ~constant / spread)

    @staticmethod
    def identity(columns: int) -> Scaler:
        return Scaler(np.zeros(columns), np.ones(columns), np.ones(columns))

    @property
    def resolution(self) -> float:
        """The smallest trustworthy difference, in spreads. A column near 1e9 has only seven digits left."""
        return max(1e-13, 4 * EPSILON * max(map(abs, (self.mean * self.stretch).tolist())))

    def __call__(self, X: Matrix, out: Matrix | None = None) -> Matrix:
        centred = np.subtract(X, self.mean, out=out)
        centred *= self.stretch
        return centred

    def unscale(self, weights: Array) -> Array:
        """Weights (..., columns + 1), bias last, that give the same scores on unscaled columns."""
        w = weights[..., :-1] * self.stretch
        return np.concatenate([w, weights[..., -1:] - w @ self.mean[:, None]], axis=-1)

    def rescale(self, weights: Array) -> Array:
        """The inverse of `unscale`."""
        w = weights[..., :-1]
        return np.concatenate([w * self.spread, weights[..., -1:] + w @ self.mean[:, None]], axis=-1)


def is_rounding(spread: Vector, mean: Vector) -> Array:
    """Whether a column varies no more than rounding makes it. Relative, so that units don't matter."""
    return spread <= 50 * EPSILON * np.abs(mean)
