"""The columns that naive Bayes counts: each value falls in one of a few levels."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from playground.arrays import Indices, Vector
from playground.data import Levels
from playground.features.one_hot import UNSEEN
from playground.numerics.scaling import EPSILON, is_rounding

MOST_NUMERIC_LEVELS = 20
BINS = 5


@dataclass(frozen=True, eq=False)
class Counted:
    column: int
    levels: Levels
    level_of: Callable[[Vector], Indices]  # UNSEEN for a value that training never met


def is_zero_or_one(x: Vector) -> bool:
    return x[0] in (0, 1) and bool(((x == 0) | (x == 1)).all())


def bernoulli(column: int, x: Vector) -> Counted:
    """Yes or no. A column that isn't 0/1 asks "is it above the training mean?"."""
    if is_rounding(np.ptp(x, keepdims=True), x[:1]).all():
        return categorical(column, x)
    # A value equal to the mean stays below the cut, whichever way the mean was rounded.
    cut = 0.5 if is_zero_or_one(x) else x.mean() + 8 * EPSILON * np.abs(x).max()
    levels = ("0", "1") if is_zero_or_one(x) else (f"≤ {x.mean():.4g}", f"> {x.mean():.4g}")
    return Counted(column, levels, lambda values: (values > cut).astype(np.intp))


def categorical(column: int, x: Vector, names: Levels = ()) -> Counted:
    """One level for each value met in training. A measurement with many values is cut into bins."""
    distinct = np.unique(x)
    seen = distinct[~is_rounding(np.diff(distinct, prepend=-np.inf), distinct)]  # 0.1 + 0.2 counts as 0.3
    if not names and len(seen) > MOST_NUMERIC_LEVELS:
        return _binned(column, x)
    midpoints = (seen[1:] + seen[:-1]) / 2
    reach = 0.5 if names else np.diff(seen).min(initial=np.inf) / 2
    reach = max(reach, np.abs(distinct - seen[midpoints.searchsorted(distinct)]).max())

    def level_of(values: Vector) -> Indices:
        nearest = np.searchsorted(midpoints, values)
        return np.where(np.abs(values - seen[nearest]) <= reach, nearest, UNSEEN)

    return Counted(column, tuple(names[int(v)] if names else f"{v:g}" for v in seen), level_of)


def _binned(column: int, x: Vector) -> Counted:
    cuts = np.unique(np.quantile(x, np.arange(1, BINS) / BINS, method="lower"))
    between = (f"{low:.4g} to {high:.4g}" for low, high in pairwise(cuts))
    return Counted(column, (f"≤ {cuts[0]:.4g}", *between, f"> {cuts[-1]:.4g}"), cuts.searchsorted)
