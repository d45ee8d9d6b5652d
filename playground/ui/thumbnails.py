"""A small picture of each built-in dataset, as CSS for its button."""

from urllib.parse import quote

import numpy as np

from playground.datasets import DATASETS
from playground.experiment import Experiment
from playground.scenes import style

MOST_POINTS = 260


def thumbnail(name: str) -> str:
    """An SVG in which each point is a line of no length with round ends."""
    experiment = Experiment({"dataset": name})
    rows = experiment.split.train.take(slice(MOST_POINTS))
    places = rows.X if rows.X.shape[1] == 2 else np.column_stack([rows.X, rows.y])
    margin = 22 if len(rows) < 20 else 8
    pixels = margin + (100 - 2 * margin) * (places - places.min(axis=0)) / np.ptp(places, axis=0)
    groups = rows.y if experiment.split.classes else (rows.y > np.median(rows.y)) * (rows.X.shape[1] == 2)
    paths = ""
    for k in np.unique(groups).tolist():
        dots = "".join(f"M{x:.0f} {100 - y:.0f}h0" for x, y in pixels[groups == k])
        paths += f'<path stroke="{style.colour(k)}" d="{dots}"/>'
    look = f'stroke-linecap="round" stroke-width="{15 if len(rows) < 20 else 7}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" {look}>{paths}</svg>'


def thumbnail_css() -> str:
    rule = '.st-key-dataset button:nth-of-type({}) {{ --thumbnail: url("data:image/svg+xml,{}"); }}\n'
    return "".join(rule.format(i, quote(thumbnail(name))) for i, name in enumerate(DATASETS, 1))
