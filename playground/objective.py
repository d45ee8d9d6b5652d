"""J(theta) = mean loss + l2/2 * sum(w^2) + l1 * sum(|w|). Averaging and penalties live only here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import repeat
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics.randomness import stream
from playground.basics.readonly import read_only
from playground.losses.loss import Loss
from playground.models.model import Function, Gradient
from playground.numerics.batches import Batch, shuffled_batches
from playground.numerics.blocks import block_rows, blocks
from playground.numerics.products import linear_hessian


@dataclass(frozen=True, eq=False)
class Objective:
    function: Function
    loss: Loss
    data: Batch
    l2: Vector | None  # each parameter's share of the penalty; a bias has none
    l1: Vector | None
    seed: int  # fixes the order of the batches
    resolution: float  # relative differences smaller than this are rounding
    formula: Gradient | None = None  # the model's own, in place of the chain rule
    _latest: dict[str, tuple[bytes, Any]] = field(init=False, default_factory=dict)

    def value(self, theta: Array) -> Array:
        """J at one theta, or at each of a stack."""
        return self._mean_of_all(self._summed_loss, theta) + self.penalty(theta)

    def penalty(self, theta: Array) -> Array | float:
        ridge = 0.0 if self.l2 is None else theta**2 @ self.l2 / 2
        return ridge if self.l1 is None else ridge + np.abs(theta) @ self.l1

    def gradient(self, theta: Vector, batch: Batch | None = None) -> Vector:
        """The gradient of J without its L1 term, which `shrink` applies. On all rows, or on one batch."""
        if batch is None or batch is self.data:
            gradient = self._mean_of_all(self._summed_gradient, theta)
        else:
            gradient = self._mean(self._summed_gradient, theta, batch)
        return gradient if self.l2 is None else gradient + self.l2 * theta

    def hessian(self, theta: Vector) -> Matrix:
        hessian = self._mean_of_all(self._summed_hessian, theta)
        return hessian if self.l2 is None else hessian + np.diag(self.l2)

    def curvature(self, theta: Vector, batch: Batch) -> Array:
        """How each row's loss curves with its scores: (rows, outputs, outputs)."""
        assert self.loss.curvature
        curvature = self.loss.curvature(self.function.forward(theta, batch.X)[-1], batch.targets)
        return curvature if batch.row_weights is None else curvature * batch.row_weights[..., None]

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
        """Endless batches of this size. Size 0 means all rows every time."""
        if not 0 < size < len(self.data.X):
            return repeat(self.data)
        return shuffled_batches(self.data, size, stream(self.seed, "batches"))

    @cached_property
    def value_at_zero(self) -> float:
        """J for a model that has learnt nothing, and so scores every row 0."""
        return float(
            self._mean(lambda _, batch: self._total(0 * batch.targets, batch), np.empty(0), self.data)
        )

    @cached_property
    def target_size(self) -> float:
        """The units that gradients come in: a regression target's spread, and about 1 for classes."""
        targets = self.data.targets
        return 1.0 if self.loss.probabilistic else float(targets.std() or np.abs(targets).max() or 1)

    # Sums over rows, and their means

    def _summed_loss(self, theta: Array, batch: Batch) -> Array:
        return self._total(self.function.forward(theta, batch.X)[-1], batch)

    def _total(self, scores: Array, batch: Batch) -> Array:
        losses = self.loss.value(scores, batch.targets)
        return losses.sum(axis=-1) if batch.row_weights is None else losses @ batch.row_weights[:, 0]

    def _summed_gradient(self, theta: Vector, batch: Batch) -> Vector:
        X, targets, row_weights, _ = batch
        if self.formula and row_weights is None:
            return self.formula(X, targets[:, 0], theta)
        layers = self.function.forward(theta, X)
        slopes = self.loss.slope(layers[-1], targets)
        return self.function.backward(theta, layers, slopes if row_weights is None else slopes * row_weights)

    def _summed_hessian(self, theta: Vector, batch: Batch) -> Matrix:
        """For scores that are linear in theta."""
        return linear_hessian(batch.X, self.curvature(theta, batch), softmax=self.loss.probabilistic)

    def _mean(self, summed: Callable[[Array, Batch], Array], theta: Array, batch: Batch) -> Array:
        """sum / rows. A tall table is summed a block at a time, which stays in the processor's cache."""
        rows = len(batch.X)
        if rows <= self._block_rows:
            return summed(theta, batch) / rows
        sums = (summed(theta, batch.part(part)) for part in blocks(rows, self._block_rows))
        return reduce(np.add, sums) / rows

    def _mean_of_all(self, summed: Callable[[Array, Batch], Array], theta: Array) -> Array:
        """The optimiser and the stopping rule ask at the same theta, so the latest answer is kept."""
        if theta.ndim > 1:
            return self._mean(summed, theta, self.data)
        latest, key = self._latest.get(summed.__name__), theta.tobytes()
        if not latest or latest[0] != key:
            latest = self._latest[summed.__name__] = key, read_only(self._mean(summed, theta, self.data))
        return latest[1]

    @cached_property
    def _block_rows(self) -> int:
        return block_rows(self.function.width)
