"""The design matrix: raw rows -> one-hot -> feature map -> scaling -> a last column of ones for the bias."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from playground.arrays import Array, Matrix
from playground.errors import InputError
from playground.features import one_hot
from playground.features.anchors import Distances
from playground.features.polynomial import Polynomial, up_to
from playground.features.scaling import Scaler, resolution
from playground.features.settings import PRODUCTS, SINES
from playground.limits import LARGEST_NUMBER

if TYPE_CHECKING:
    from playground.experiment import Experiment


class Design:
    def __init__(self, experiment: Experiment) -> None:
        self.dataset = experiment.dataset
        self.is_scaled = experiment["scale"] == "standard"
        inputs, names = one_hot.encode(experiment.split.train.X, self.dataset), one_hot.names(self.dataset)
        raw = Scaler.fitted_to(inputs)
        self.map = _feature_map(experiment, names, raw if self.is_scaled else None)
        self.names: list[str] = self.map.names if self.map else names
        mapped = self._mapped(inputs)
        if self.map and not np.abs(mapped).max() <= LARGEST_NUMBER:
            raise InputError("These features are too large to compute. Use scale=standard or a lower degree.")
        self.standardiser = Scaler.fitted_to(mapped) if self.map else raw
        self.scaler = self.standardiser if self.is_scaled else Scaler.identity(len(self.names))
        self.resolution = resolution(raw.spread, raw.mean)
        self.train = with_ones(mapped, self.scaler)  # (rows, features + 1)

    def __call__(self, X: Matrix) -> Matrix:
        return with_ones(self._mapped(one_hot.encode(X, self.dataset)), self.scaler)

    def in_data_units(self, weights: Array) -> Array:
        """Weights (..., features + 1) that give the same scores on the features that `names` spells out."""
        weights = self.scaler.unscale(weights)
        return self.map.unscale(weights) if self.map else weights

    @cached_property
    def largest_variance(self) -> float:
        """The top eigenvalue of X'X / rows: how sharply a loss can curve along its steepest direction."""
        sample = self.train[:: 1 + len(self.train) // 5000]
        smaller_square = sample.T @ sample if len(sample) > sample.shape[1] else sample @ sample.T
        return float(np.linalg.eigvalsh(smaller_square)[-1]) / len(sample)

    def _mapped(self, inputs: Matrix) -> Matrix:
        with np.errstate(over="ignore", invalid="ignore"):
            return self.map(inputs) if self.map else inputs


def with_ones(X: Matrix, scaler: Scaler) -> Matrix:
    design = np.empty((len(X), X.shape[1] + 1), order="F")  # whole columns together: faster for tall tables
    scaler(X, out=design[:, :-1])
    design[:, -1] = 1
    return design


def _feature_map(
    experiment: Experiment, names: list[str], scaler: Scaler | None
) -> Polynomial | Distances | None:
    if "anchors" in experiment:
        return Distances(np.reshape(experiment["anchors"], (-1, len(names))))
    if "terms" in experiment:
        terms = experiment["terms"]
        products, sines = (
            [PRODUCTS[t] for t in terms if t in PRODUCTS],
            [SINES[t] for t in terms if t in SINES],
        )
        return Polynomial(products, sines, names, scaler)
    if experiment["degree"] > 1:
        return Polynomial(up_to(experiment["degree"], len(names)), (), names, scaler)
    return None
