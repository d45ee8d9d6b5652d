"""Several fits in one picture, and pictures shrunk to share a screen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.scenes.layers import Key, Labels, Layer, Lines, Markers, Regions
from playground.scenes.panels import Plot
from playground.scenes.pictures import picture
from playground.scenes.race import Race

SHRINK = 0.6


def overlaid(race: Race, columns: Sequence[int] | None) -> Plot | None:
    """Every run's boundary or curve over the same points, or None if they can't share a picture."""
    stages = [runner.stage(columns) for runner in race.runners]
    last = stages[-1]
    same_points = all(np.array_equal(stage.drawn.X, last.drawn.X) for stage in stages)
    if not same_points or last.by_score or (not last.run.classes and len(last.columns) == 2):
        return None
    plots = [picture(stage) for stage in stages]
    fits = [
        fit for runner, plot in zip(race.runners, plots, strict=True) for fit in outline(plot, runner.key)
    ]
    summary = f"The points with the fit of each run: {', '.join(runner.label for runner in race.runners)}."
    return replace(plots[-1], title="Every run's fit", summary=summary, layers=[*backdrop(plots[-1]), *fits])


def backdrop(plot: Plot) -> list[Layer]:
    """What a picture shows that is not about its model."""
    return [layer for layer in plot.layers if layer.role in ("training", "test", "guide")]


def outline(plot: Plot, key: Key) -> list[Layer]:
    """Only a picture's boundary or curve, to lay over another picture."""
    fits = (restyled(layer, key) for layer in plot.layers if layer.role == "fit")
    return [replace(fit, shading=(), margins=()) if isinstance(fit, Regions) else fit for fit in fits]


def restyled(layer: Layer, key: Key) -> Layer:
    """A boundary or fitted curve in its run's colour and dash. Other layers stay as they are."""
    if isinstance(layer, Regions):
        return replace(layer, line=key.colour, dash=key.dash)
    if isinstance(layer, Lines) and layer.role == "fit":
        return replace(layer, colour=key.colour, dash=key.dash)
    return layer


def small(plot: Plot, key: str, title: str) -> Plot:
    """A picture without its ticks and legend, for where there is little room."""
    layers = [
        replace(layer, size=SHRINK * layer.size) if isinstance(layer, Markers) else layer
        for layer in plot.layers
        if not isinstance(layer, Labels)
    ]
    x, y = (replace(axis, title="", ticks=(), meaning=axis.title) for axis in (plot.x, plot.y))
    return replace(plot, key=key, title=title, x=x, y=y, layers=layers, legend=False)
