"""A dataset's points as a drawing to carry on with."""

import math

import numpy as np

from playground.arrays import Vector
from playground.datasets.drawn import MOST_POINTS, Drawing, Span
from playground.datasets.split import split_rows
from playground.experiments.experiment import Experiment
from playground.settings.values import round_up

ROOM_TO_DRAW = 200  # points


def can_trace(experiment: Experiment) -> bool:
    """A drawing has two axes: two features for classes, or one feature and its value."""
    return len(experiment.dataset.features) == (1 if experiment.is_regression else 2)


def trace(experiment: Experiment) -> Drawing:
    """Training and test rows alike; of a large set, only the first."""
    dataset, regression = experiment.dataset, experiment.is_regression
    rows = split_rows(dataset, regression, 0, 0, 0).train.take(slice(MOST_POINTS - ROOM_TO_DRAW))
    points = np.column_stack([rows.X, rows.y, np.zeros(len(rows))])[:, :3]
    reach = np.ptp(points[:, :2], axis=0) * (0.9 if len(rows) < 20 else 0.6)
    if dataset.same_units and not regression:
        reach[:] = reach.max()
    across, up = (*dataset.features, dataset.target)[:2]
    spans = _span(points[:, 0], reach[0]), _span(points[:, 1], reach[1])
    return Drawing(regression, spans, (across, up)).with_points(points)


def _span(values: Vector, reach: float) -> Span:
    """About `reach` either side of the middle, between round numbers."""
    unit = round_up(reach / 20)
    middle, half = round((values.min() + values.max()) / 2 / unit), math.ceil(reach / unit)
    return round((middle - half) * unit, 9), round((middle + half) * unit, 9)
