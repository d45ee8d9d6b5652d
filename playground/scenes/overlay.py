"""Several fits in one picture, and pictures shrunk to share a screen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.arrays import Array
from playground.scenes.figures import HIDDEN, Trace, between, figure
from playground.scenes.layers import Labels, Layer, Lines, Markers, Regions
from playground.scenes.panels import Plot
from playground.scenes.pictures import picture
from playground.scenes.race import Race
from playground.training.metrics import decide

SHRINK = 0.6
CROSSING_NODES = 200


def overlaid(race: Race, columns: Sequence[int] | None) -> Plot | None:
    """Every run's boundary or curve over the same points, or None if they can't share a picture."""
    stages = [runner.stage(columns) for runner in race.runners]
    last = stages[-1]
    same_points = all(np.array_equal(stage.drawn.X, last.drawn.X) for stage in stages)
    if not same_points or (not last.run.classes and len(last.columns) == 2):
        return None
    fits: list[Layer] = []
    badges: list[Layer] = []
    for i, (runner, stage) in enumerate(zip(race.runners, stages, strict=True)):
        plot = picture(stage)
        fits += outline(plot, runner.colour)
        # Each run wears its symbol at places of its own, so that colour is never the only clue.
        places = _places_on(fits[-1], np.array([0.1, 0.6]) + 0.1 * i)
        badges.append(Markers(places, runner.colour, runner.symbol, 16))
    traces = [trace for trace in plot.figure["data"] if trace["name"] not in ("wrong", "support", "anchor")]
    summary = f"The points with the fit of each run: {', '.join(runner.label for runner in race.runners)}."
    return Plot("decision", "Every run's fit", summary, plot.figure | {"data": traces}, [*fits, *badges])


def outline(plot: Plot, colour: str) -> list[Layer]:
    """Only a picture's boundary or curve, to lay over another picture."""
    fits = (in_colour(layer, colour) for layer in plot.layers if _is_fit(layer))
    return [replace(fit, shading=(), margins=()) if isinstance(fit, Regions) else fit for fit in fits]


def in_colour(layer: Layer, colour: str) -> Layer:
    """A boundary or fitted curve in its run's colour."""
    if isinstance(layer, Regions):
        return replace(layer, line=colour)
    return replace(layer, colour=colour) if isinstance(layer, Lines) and _is_fit(layer) else layer


def small(plot: Plot, key: str, title: str) -> Plot:
    """A picture without its axes and legend, for where there is little room."""
    layout = plot.figure["layout"]
    layers = [
        replace(x, size=SHRINK * x.size) if isinstance(x, Markers) else x
        for x in plot.layers
        if not isinstance(x, Labels)
    ]
    bare = figure(
        [*map(_shrunk, plot.figure["data"])],
        layout["xaxis"] | HIDDEN | {"constraintoward": "left"},
        layout["yaxis"] | HIDDEN,
        legend=False,
    )
    bare["layout"]["margin"] = {"l": 2, "r": 2, "t": 2, "b": 2}
    return replace(plot, key=key, title=title, figure=bare, layers=layers)


def _shrunk(trace: Trace) -> Trace:
    if "marker" not in trace:
        return trace
    return trace | {
        "marker": trace["marker"] | {"size": SHRINK * trace["marker"]["size"], "showscale": False}
    }


def _is_fit(layer: Layer) -> bool:
    """Whether a picture's layer is the model itself, and not residuals or marks on the rows."""
    return isinstance(layer, Regions) or (isinstance(layer, Lines) and layer.colour != "muted")


def _places_on(fit: Layer, shares: Array) -> Array:
    """(frames, places, 2): where a curve or boundary first meets lines drawn these shares across the plot."""
    if isinstance(fit, Lines):
        return (between(shares, fit.points.shape[1]) @ fit.points).astype(float)
    assert isinstance(fit, Regions)
    along = np.linspace(0, 1, CROSSING_NODES)
    rows, columns = fit.scores.shape[2:]
    lines = between(shares, rows) @ fit.scores @ between(along, columns).T  # (frames, classes, lines, nodes)
    uprights = between(shares, columns) @ fit.scores.mT @ between(along, rows).T
    x, y = (_first_change(np.moveaxis(scores, 1, -1)) for scores in (lines, uprights))
    # A steep boundary is met by a level line, and a level one by an upright line.
    is_met = np.isfinite(x)
    places = np.stack([np.where(is_met, x, shares), np.where(is_met, shares, y)], axis=-1)
    left, right, bottom, top = fit.extent
    return np.array([left, bottom]) + places * [right - left, top - bottom]


def _first_change(scores: Array) -> Array:
    """The share of the way along (..., nodes, classes) at which the class first changes, or NaN."""
    changes = np.diff(decide(scores), axis=-1) != 0
    return np.where(changes.any(axis=-1), (changes.argmax(axis=-1) + 0.5) / changes.shape[-1], np.nan)
