"""J(theta) = mean loss + l2/2 * sum(w^2) + l1 * sum(|w|). Averaging and penalties live only here."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.losses.loss import Loss
from playground.models.linear_scores import LinearScores
from playground.models.model import Function
from playground.randomness import stream

BLOCK_CELLS = 60_000  # a block of rows this size stays in the processor's cache


class Batch(NamedTuple):
    X: Matrix  # (rows, features + 1)
    targets: Matrix  # (rows, outputs)
    row_weights: Matrix | None  # (rows, 1), averaging 1 over the training set
    rows: Indices | None = None  # which training rows these are, unless they are all

    def take(self, rows: Indices) -> "Batch":
        weights = None if self.row_weights is None else self.row_weights[rows]
        return Batch(self.X[rows], self.targets[rows], weights, rows)

    def pieces(self, size: int) -> Iterator["Batch"]:
        X, targets, weights, rows = self
        for start in range(0, len(X), size):
            part = slice(start, start + size)
            yield Batch(
                X[part],
                targets[part],
                None if weights is None else weights[part],
                None if rows is None else rows[part],
            )


@dataclass(frozen=True, eq=False)
class Objective:
    function: Function
    loss: Loss
    data: Batch
    l2: Vector | None  # each parameter's share of the penalty; a bias has none
    l1: Vector | None
    seed: int  # fixes the order of the batches
    resolution: float  # relative differences smaller than this are rounding
    _latest: list[tuple[Vector | None, Vector]] = field(
        init=False, default_factory=lambda: [(None, np.empty(0))]
    )

    def value(self, theta: Array) -> Array:
        """J at one theta, or at each of a stack."""
        losses = self.loss.value(self.function.forward(theta, self.data.X)[-1], self.data.targets)
        if self.data.row_weights is not None:
            losses = losses * self.data.row_weights[:, 0]
        return losses.sum(axis=-1) / losses.shape[-1] + self.penalty(theta)

    def penalty(self, theta: Array) -> Array | float:
        ridge = 0.0 if self.l2 is None else theta**2 @ self.l2 / 2
        return ridge if self.l1 is None else ridge + np.abs(theta) @ self.l1

    def gradient(self, theta: Vector, batch: Batch | None = None) -> Vector:
        """The gradient of J without its L1 term, which `shrink` applies. On all rows, or on one batch."""
        if batch is None or batch is self.data:
            # The training loop and the optimiser both ask at the same theta.
            at, gradient = self._latest[0]
            if at is not theta:
                gradient = self._gradient(theta, self.data)
                self._latest[0] = theta, gradient
            return gradient
        return self._gradient(theta, batch)

    def _gradient(self, theta: Vector, batch: Batch) -> Vector:
        layers = self.function.forward(theta, batch.X)
        slopes = self.loss.slope(layers[-1], batch.targets)
        if batch.row_weights is not None:
            slopes *= batch.row_weights
        gradient = self.function.backward(theta, layers, slopes) / len(slopes)
        return gradient if self.l2 is None else gradient + self.l2 * theta

    def hessian(self, theta: Vector) -> Matrix:
        assert isinstance(self.function, LinearScores) and self.loss.curvature
        total = np.zeros((len(theta), len(theta)))
        for X, targets, row_weights, _ in self.data.pieces(max(256, BLOCK_CELLS // len(theta))):
            curvature = self.loss.curvature(self.function.forward(theta, X)[-1], targets)
            total += self.function.hessian(
                X, curvature if row_weights is None else curvature * row_weights[..., None]
            )
        total /= len(self.data.X)
        return total if self.l2 is None else total + np.diag(self.l2)

    def shrink(self, theta: Vector, rate: float | Vector) -> Vector:
        """L1's part of a step: pull each weight towards 0 by rate * l1, and stop there."""
        if self.l1 is None:
            return theta
        return np.sign(theta) * np.maximum(np.abs(theta) - rate * self.l1, 0)

    def subgradient(self, theta: Vector) -> Vector:
        """The slope of all of J, zero at its minimum. At L1's kink, the least slope that fits."""
        gradient = self.gradient(theta)
        if self.l1 is None:
            return gradient
        return np.where(theta == 0, self.shrink(gradient, 1), gradient + self.l1 * np.sign(theta))

    def batches(self, size: int) -> Iterator[Batch]:
        """Each row once an epoch, in a new order every epoch. Size 0 means all rows."""
        rows, rng = len(self.data.X), stream(self.seed, "batches")
        while True:
            if 0 < size < rows:
                yield from self.data.take(rng.permutation(rows)).pieces(size)
            else:
                yield self.data

    @cached_property
    def value_at_zero(self) -> float:
        """J for a model that has learnt nothing."""
        return float(self.value(np.zeros(len(self.function.is_weight))))

    @cached_property
    def target_size(self) -> float:
        """The units that gradients come in: a regression target's spread, and about 1 for classes."""
        targets = self.data.targets
        return 1.0 if self.loss.probabilistic else float(targets.std() or np.abs(targets).max() or 1)
