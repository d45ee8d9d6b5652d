"""How well scores match the truth. Scores are (..., rows, outputs); leading axes, such as frames, stay."""

from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Indices

Z_95 = 1.959963984540054  # 95% of a normal distribution is within this many standard deviations


@dataclass(frozen=True)
class Quality:
    """A fit's results on one set of rows. Classes have an accuracy; values have `rmse` and `r2`."""

    rows: int
    loss: float  # without the penalty
    accuracy: float | None = None
    rmse: float | None = None
    r2: float | None = None  # None also when the target never varies

    @property
    def accuracy_interval(self) -> tuple[float, float] | None:
        """For test rows: where the accuracy on all new rows lies, with 95% confidence."""
        if self.accuracy is None:
            return None
        low, high = wilson_interval(self.accuracy, self.rows)
        return float(low), float(high)


def wilson_interval(share: Array | float, rows: Array | int) -> tuple[Array, Array]:
    """The true shares p that are near enough to the one seen: |share - p| <= z sqrt(p (1 - p) / rows)."""
    extra = Z_95**2 / rows
    middle = (share + extra / 2) / (1 + extra)
    reach = np.sqrt(extra * share * (1 - share) + extra**2 / 4) / (1 + extra)
    return np.where(share == 0, 0, middle - reach), np.where(share == 1, 1, middle + reach)


def decide(scores: Array) -> Indices:
    """The class with the highest score. A tie goes to the first."""
    return (scores[..., 0] > 0).astype(np.intp) if scores.shape[-1] == 1 else scores.argmax(axis=-1)


def is_right(scores: Array, y: Indices) -> Array:
    return decide(scores) == y


def squared_errors(scores: Array, y: Array) -> Array:
    return (scores[..., 0] - y) ** 2


def r2(errors: Array, y: Array) -> Array | None:
    """The share of the target's variance that the model explains, from its RMSE."""
    with np.errstate(over="ignore"):
        return None if y.min() == y.max() else 1 - errors**2 / y.var()
