"""What accuracy hides: which class the mistakes fall on, and what another threshold would do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.numerics.probability import log_softmax


@dataclass(frozen=True, eq=False)
class Confusion:
    """counts[..., true class, predicted class]. A ratio with nothing to divide by is NaN."""

    counts: Array

    @staticmethod
    def of(y: Indices, predicted: Indices, classes: int) -> Confusion:
        """`predicted` is (frames, rows)."""
        cells = [np.bincount(y * classes + guesses, minlength=classes**2) for guesses in predicted]
        return Confusion(np.reshape(cells, (-1, classes, classes)))

    @property
    def hits(self) -> Array:
        return self.counts.diagonal(axis1=-2, axis2=-1)

    @property
    def actual(self) -> Array:
        return self.counts.sum(axis=-1)

    @property
    def called(self) -> Array:
        return self.counts.sum(axis=-2)

    @property
    def shares_of_actual(self) -> Array:
        """Each count as a share of its true class, so that a rare class weighs as much as a common one."""
        return _ratio(self.counts, self.actual[..., None])

    @property
    def precision(self) -> Array:
        return _ratio(self.hits, self.called)

    @property
    def recall(self) -> Array:
        return _ratio(self.hits, self.actual)

    @property
    def f1(self) -> Array:
        return _ratio(2 * self.hits, self.actual + self.called)

    @property
    def accuracy(self) -> Array:
        return self.hits.sum(axis=-1) / self.actual.sum(axis=-1)

    @property
    def balanced_accuracy(self) -> Array:
        return np.nanmean(self.recall, axis=-1)

    def false_alarm_rate(self, positive: int) -> Array:
        false_alarms = (self.called - self.hits)[..., positive]
        return _ratio(false_alarms, self.actual.sum(axis=-1) - self.actual[..., positive])


class Ranking:
    """Rates at every threshold, from calling no row positive to calling all."""

    def __init__(self, evidence: Vector, is_positive: Array) -> None:
        order = np.argsort(-evidence)
        last_of_ties = np.flatnonzero(np.diff(evidence[order], append=-np.inf))
        hits, called = np.cumsum(is_positive[order])[last_of_ties], last_of_ties + 1
        hits, called = np.append(0, hits), np.append(0, called)
        self.recall, self.precision = _ratio(hits, hits[-1]), np.append(1, hits[1:] / called[1:])
        self.false_alarm_rate = _ratio(called - hits, called[-1] - hits[-1])
        self.levels = evidence[order][last_of_ties]  # falling; threshold i calls the first i positive

    @property
    def roc_curve(self) -> Matrix:
        """(points, 2). Tied rows are called together, which makes a sloping piece."""
        return np.column_stack([self.false_alarm_rate, self.recall])

    @property
    def precision_points(self) -> Matrix:
        """(thresholds, 2). The first calls no row, and so has no precision."""
        return np.column_stack([self.recall, np.append(np.nan, self.precision[1:])])

    def room_for(self, threshold: int) -> tuple[float, float]:
        """The evidence between which a cut gives that threshold's rates."""
        levels = [self.levels[0] + 1, *self.levels, self.levels[-1] - 1]
        return float(levels[threshold + 1]), float(levels[threshold])

    @property
    def precision_curve(self) -> Matrix:
        """(points, 2) as steps: a threshold's precision holds over all the recall that it adds.

        Calling no row has no precision, so the curve doesn't start at 1. Its area is the average precision.
        """
        return np.column_stack([np.repeat(self.recall, 2)[1:-1], np.repeat(self.precision[1:], 2)])

    @property
    def area_under_roc(self) -> float:
        return float(np.trapezoid(self.recall, self.false_alarm_rate))

    @property
    def average_precision(self) -> float:
        return float(np.diff(self.recall) @ self.precision[1:])


class Calibration:
    """Rows in equally wide bins of one class's probability. An empty bin's shares are NaN."""

    def __init__(self, probabilities: Matrix, y: Indices, positive: int) -> None:
        bins, p = 5 if len(y) < 500 else 10, probabilities[:, positive]
        bin_of = np.linspace(0, 1, bins + 1)[1:-1].searchsorted(p)
        self.rows = np.bincount(bin_of, minlength=bins)
        self.said = _ratio(np.bincount(bin_of, p, bins), self.rows)  # the mean probability in each bin
        self.happened = _ratio(np.bincount(bin_of, y == positive, bins), self.rows)  # the class's share there
        # A model that is too sure gives its most probable class more than that class's accuracy.
        self.confidence = float(probabilities.max(axis=1).mean())
        self.accuracy = float(np.mean(probabilities.argmax(axis=1) == y))


def thinned(curve: Matrix, strips: int) -> Matrix:
    """A curve whose x rises from 0 to 1, with few points and the same look.

    In each narrow upright strip it keeps the first, last, lowest and highest point.
    """
    x, y = np.nan_to_num(curve).T
    firsts = np.flatnonzero(np.diff((x * strips).astype(int), prepend=-1))
    sizes = np.diff(firsts, append=len(x))
    kept = [firsts, firsts + sizes - 1]
    for extreme in (np.minimum, np.maximum):
        reached = np.flatnonzero(y == np.repeat(extreme.reduceat(y, firsts), sizes))
        kept.append(reached[reached.searchsorted(firsts)])
    return curve[np.unique(kept)]


def evidence_for(positive: int, scores: Array, probabilistic: bool) -> Array:
    """A number for each row that rises with the model's belief in one class."""
    if scores.shape[-1] == 1:
        return scores[..., 0] if positive else -scores[..., 0]
    return (log_softmax(scores) if probabilistic else scores)[..., positive]


def cut_in(options: Mapping[str, Any]) -> float:
    """The score above which the second of two classes is chosen, from a view's options."""
    return log_odds(options["threshold"]) if "threshold" in options else options.get("cut", 0.0)


def plainest_between(low: float, high: float) -> float:
    """A number with as few decimals as any strictly between the two."""
    rounded = (round((low + high) / 2, decimals) for decimals in range(16))
    return next((number for number in rounded if low < number < high), low)


def log_odds(probability: float) -> float:
    return float(np.log(probability / (1 - probability)))


def _ratio(part: Array, whole: Array) -> Array:
    return np.where(whole > 0, part / np.maximum(whole, 1), np.nan)
