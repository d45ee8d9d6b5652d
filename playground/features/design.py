"""The design matrix: raw rows -> one-hot -> feature map -> scaling -> a last column of ones for the bias."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.limits import LARGEST_NUMBER
from playground.basics.readonly import read_only
from playground.datasets.split import Split
from playground.errors import InputError
from playground.features import one_hot
from playground.features.anchors import QUARTILES, Distances, quartiles
from playground.features.polynomial import PRODUCTS, SINES, Polynomial, up_to
from playground.numerics.blocks import block_rows, blocks
from playground.numerics.scaling import Scaler

BLOCK_CELLS = 1_000_000
WIDEST_EXACT = 150  # features whose `largest_variance` is measured on every row, however many
RESCALED = (
    "Raw powers of these columns would be lost to rounding, so they were standardised first. "
    "The best fit is the same."
)


class Design:
    """It works through the rows a block at a time, and only `train` holds them all.

    `keep_digits` lets it standardise raw features whose powers rounding would ruin.
    """

    def __init__(self, split: Split, keep_digits: bool, **settings: Any) -> None:
        self.dataset, self.rows, names = split.dataset, split.train.X, one_hot.names(split.dataset)
        count = feature_count(len(names), settings)
        # A map makes its features one by one, so it needs long blocks. Without one, they stay in cache.
        self._block_rows = BLOCK_CELLS // count if count > len(names) else block_rows(4 * len(names))
        raw = Scaler.fitted_to(one_hot.encode(self.rows[part], self.dataset) for part in self._blocks())
        self.notes = (RESCALED,) if keep_digits and _loses_digits(settings.get("degree", 1), raw) else ()
        self.is_scaled = settings["scale"] == "standard" or bool(self.notes)
        if settings.get("anchors") == QUARTILES:
            settings["anchors"] = quartiles(self.rows)
        self.map = _feature_map(settings, names, raw if self.is_scaled else None)
        self.names: list[str] = self.map.names if self.map else names
        self._raw, self.resolution = raw, raw.resolution

    @cached_property
    def standardiser(self) -> Scaler:
        if not self.map:
            return self._raw
        return Scaler.fitted_to(_computable(self._mapped(self.rows[part])) for part in self._blocks())

    @cached_property
    def scaler(self) -> Scaler:
        standardiser = self.standardiser  # which refuses features that are too large
        return standardiser if self.is_scaled else Scaler.identity(len(self.names))

    @cached_property
    def train(self) -> Matrix:
        """(rows, features + 1)"""
        return read_only(self(self.rows))

    def __call__(self, X: Matrix) -> Matrix:
        design = np.empty((len(X), len(self.names) + 1), order="F")  # whole columns together are quicker
        design[:, -1] = 1
        for part in blocks(len(X), self._block_rows):
            self.scaler(self._mapped(X[part]), out=design[part, :-1])
        return design

    def in_data_units(self, weights: Array) -> Array:
        """Weights (..., features + 1) that give the same scores on the features that `names` spells out."""
        weights = self.scaler.unscale(weights)
        return self.map.unscale(weights) if self.map else weights

    @cached_property
    def largest_variance(self) -> float:
        """The top eigenvalue of X'X / rows: how sharply a loss can curve along its steepest direction."""
        rows, width = len(self.rows), len(self.names) + 1
        if rows * width > BLOCK_CELLS and width <= WIDEST_EXACT:
            parts = (self(self.rows[part]) for part in self._blocks())
            return float(np.linalg.eigvalsh(sum(X.T @ X for X in parts))[-1]) / rows
        sample = self(self.rows[:: 1 + rows * width // (2 * BLOCK_CELLS)])  # all, unless it is vast
        smaller_square = sample.T @ sample if len(sample) > sample.shape[1] else sample @ sample.T
        return float(np.linalg.eigvalsh(smaller_square)[-1]) / len(sample)

    @cached_property
    def longest_row(self) -> float:
        """The largest x . x of any training row."""
        return max(
            float(np.einsum("ij,ij->i", X, X).max())
            for X in (self(self.rows[part]) for part in self._blocks())
        )

    def _blocks(self) -> Iterator[slice]:
        return blocks(len(self.rows), self._block_rows)

    def _mapped(self, X: Matrix) -> Matrix:
        inputs = one_hot.encode(X, self.dataset)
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


def _computable(features: Matrix) -> Matrix:
    if not -LARGEST_NUMBER <= features.min() <= features.max() <= LARGEST_NUMBER:
        raise InputError("These features are too large to compute. Use scale=standard or a lower degree.")
    return features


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
