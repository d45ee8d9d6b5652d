"""A small picture of each dataset, for its tile."""

import numpy as np

from playground.arrays import Matrix
from playground.datasets import DATASETS, drawn
from playground.experiments.experiment import OWN_DATA, Experiment
from playground.scenes import style

MOST_POINTS = 260
DRAW = drawn.SOURCE.name
ICONS = {
    DRAW: "M20 80l5-20 42-42 15 15-42 42zM58 27l15 15",
    OWN_DATA: "M18 62v20h64V62M50 64V20M32 37l18-18 18 18",
}


def tiles() -> dict[str, str]:
    built_in = {name: source.label for name, source in DATASETS.items() if name not in drawn.NAMES}
    return built_in | {DRAW: "Draw", OWN_DATA: "Upload"}


def thumbnail(name: str) -> str:
    """An SVG in which each point is a line of no length with round ends."""
    if name in ICONS:
        look = f'fill="none" stroke="{style.BLUE}" stroke-width="7" stroke-linejoin="round"'
        return _svg(f'<path d="{ICONS[name]}"/>', look)
    experiment = Experiment({"dataset": name})
    if shape := experiment.dataset.image:
        return _image(experiment.dataset.X[3].reshape(shape))
    rows = experiment.split.train.take(slice(MOST_POINTS))
    most_varied = np.argsort([-len(np.unique(column)) for column in rows.X.T], kind="stable")[:2]
    places = rows.X[:, sorted(most_varied)] if rows.X.shape[1] > 1 else np.column_stack([rows.X, rows.y])
    margin = 22 if len(rows) < 20 else 8
    spans = np.ptp(places, axis=0)
    pixels = margin + (100 - 2 * margin) * (places - places.min(axis=0)) / np.where(spans, spans, 1)
    groups = rows.y if experiment.split.classes else (rows.y > np.median(rows.y)) * (rows.X.shape[1] > 1)
    paths = ""
    for k in np.unique(groups).tolist():
        dots = "".join(f"M{x:.0f} {100 - y:.0f}h0" for x, y in pixels[groups == k])
        paths += f'<path stroke="{style.colour(k)}" d="{dots}"/>'
    return _svg(paths, f'stroke-width="{15 if len(rows) < 20 else 7}"')


def _image(ink: Matrix) -> str:
    side = 88 / max(ink.shape)
    squares = (
        f'<path d="M{6 + side * x:g} {6 + side * y:g}h{side:g}v{side:g}h-{side:g}" opacity="{share:.1f}"/>'
        for (y, x), share in np.ndenumerate(ink / ink.max())
        if share
    )
    return _svg("".join(squares), f'fill="{style.BLUE}"')


def _svg(paths: str, look: str) -> str:
    box = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round"'
    return f"<svg {box} {look}>{paths}</svg>"
