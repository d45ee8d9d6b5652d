"""The design matrix: raw rows -> one-hot -> feature map -> scaling -> a last column of ones for the bias."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.lazy import cached_property
from playground.basics.limits import LARGEST_NUMBER
from playground.basics.readonly import read_only
from playground.datasets.split import Split
from playground.errors import InputError
from playground.features import one_hot
from playground.features.anchors import QUARTILES, Distances, quartiles
from playground.features.polynomial import PRODUCTS, SINES, Polynomial, up_to
from playground.features.scaling import Scaler

RESCALED = (
    "Raw powers of these columns would be lost to rounding, so they were standardised first. "
    "The best fit is the same."
)


class Design:
    """`keep_digits` lets it standardise raw features whose powers rounding would ruin."""

    def __init__(self, split: Split, keep_digits: bool, **settings: Any) -> None:
        self.dataset = split.dataset
        inputs, names = one_hot.encode(split.train.X, self.dataset), one_hot.names(self.dataset)
        raw = Scaler.fitted_to(inputs)
        self.notes = (RESCALED,) if keep_digits and _loses_digits(settings.get("degree", 1), raw) else ()
        self.is_scaled = settings["scale"] == "standard" or bool(self.notes)
        if settings.get("anchors") == QUARTILES:
            settings["anchors"] = quartiles(inputs)
        self.map = _feature_map(settings, names, raw if self.is_scaled else None)
        self.names: list[str] = self.map.names if self.map else names
        mapped = self._mapped(inputs)
        self.standardiser, self.resolution = raw, raw.resolution
        if self.map:
            if not -LARGEST_NUMBER <= mapped.min() <= mapped.max() <= LARGEST_NUMBER:
                raise InputError(
                    "These features are too large to compute. Use scale=standard or a lower degree."
                )
            self.standardiser = Scaler.fitted_to(mapped)
        self.scaler = self.standardiser if self.is_scaled else Scaler.identity(len(self.names))
        self.train = read_only(with_ones(mapped, self.scaler))  # (rows, features + 1)

    def __call__(self, X: Matrix) -> Matrix:
        return with_ones(self._mapped(one_hot.encode(X, self.dataset)), self.scaler)

    def in_data_units(self, weights: Array) -> Array:
        """Weights (..., features + 1) that give the same scores on the features that `names` spells out."""
        weights = self.scaler.unscale(weights)
        return self.map.unscale(weights) if self.map else weights

    @cached_property
    def largest_variance(self) -> float:
        """The top eigenvalue of X'X / rows: how sharply a loss can curve along its steepest direction."""
        sample = self.train[:: 1 + self.train.size * self.train.shape[1] // 5_000_000_000]  # all, unless vast
        smaller_square = sample.T @ sample if len(sample) > sample.shape[1] else sample @ sample.T
        return float(np.linalg.eigvalsh(smaller_square)[-1]) / len(sample)

    def _mapped(self, inputs: Matrix) -> Matrix:
        if not self.map:
            return inputs
        with np.errstate(over="ignore", invalid="ignore"):
            return self.map(inputs)


def feature_count(inputs: int, settings: Mapping[str, Any]) -> int:
    """How many features the settings make of this many inputs, without making them."""
    if "anchors" in settings:
        return 2 if settings["anchors"] == QUARTILES else len(settings["anchors"]) // inputs
    if "terms" in settings:
        return len(settings["terms"])
    return math.comb(inputs + settings["degree"], inputs) - 1


def with_ones(X: Matrix, scaler: Scaler) -> Matrix:
    design = np.empty((len(X), X.shape[1] + 1), order="F")  # whole columns together: faster for tall tables
    scaler(X, out=design[:, :-1])
    design[:, -1] = 1
    return design


def _loses_digits(degree: int, raw: Scaler) -> bool:
    """The square of a column near 1e9 has no digits left for the curve that it should add."""
    digits_lost = degree * np.log10(1 + np.abs(raw.mean) / raw.spread).max()
    largest_exponent = degree * np.abs(np.log10(raw.spread)).max()
    return degree > 1 and bool(digits_lost > 5 or largest_exponent > 50)


def _feature_map(
    settings: Mapping[str, Any], names: list[str], scaler: Scaler | None
) -> Polynomial | Distances | None:
    if "anchors" in settings:
        return Distances(np.reshape(settings["anchors"], (-1, len(names))))
    if terms := settings.get("terms"):
        products = [PRODUCTS[term] for term in terms if term in PRODUCTS]
        return Polynomial(products, [SINES[term] for term in terms if term in SINES], names, scaler)
    if settings["degree"] > 1:
        return Polynomial(up_to(settings["degree"], len(names)), (), names, scaler)
    return None
