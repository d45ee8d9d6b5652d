"""Several runs on one timeline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from playground.analysis import comparison
from playground.arrays import Array, Indices
from playground.runs import Run
from playground.scenes import style
from playground.scenes.figures import HIDDEN, Axis, axis, figure
from playground.scenes.layers import Layer, Lines, Markers, Regions
from playground.scenes.panels import Plot, Timeline
from playground.scenes.pictures import picture
from playground.scenes.stage import Stage
from playground.scenes.text import number

MOST_FRAMES = 100
COLOURS = (style.GREEN, style.PINK, style.COLOURS[4], style.COLOURS[5])  # not the first classes' colours


@dataclass(frozen=True, eq=False)
class Runner:
    run: Run
    label: str
    colour: str
    symbol: str
    times: Array  # (its own frames,) in the race's unit
    frames: Indices  # (race frames,) which of its own frames shows

    def stage(self, columns: Sequence[int] | None) -> Stage:
        fits = columns and max(columns) < len(self.run.experiment.dataset.features) > 2
        return Stage(
            self.run, columns if fits else None, states=[self.run.history.states[i] for i in self.frames]
        )


class Race:
    """Among runs that take steps, a closed-form fit is simply there from the start."""

    def __init__(self, runs: Sequence[Run], unit: str) -> None:
        self.unit = unit if any(run.history.unit == "steps" for run in runs) else "rows"
        times = [self._times(run) for run in runs]
        self.times = _shared(times)
        labels = comparison.labels([run.experiment for run in runs])
        self.runners = [
            Runner(
                run,
                label,
                COLOURS[i],
                style.symbol(i),
                own,
                np.maximum(np.searchsorted(own, self.times, "right") - 1, 0),
            )
            for i, (run, label, own) in enumerate(zip(runs, labels, times, strict=True))
        ]

    @property
    def timeline(self) -> Timeline:
        form = {"steps": "Step {} of {}", "passes": "Pass {} of {}", "rows": "{} of {} rows"}[self.unit]
        texts = [f"{t:,.0f}" if t == round(t) else number(t) for t in self.times.tolist()]
        return Timeline(self.times, [form.format(text, texts[-1]) for text in texts], self.unit)

    def on_axis(self, times: Array) -> Array:
        """A log axis has no zero, so the start sits just left of the first step."""
        return np.maximum(times, self.times[self.times > 0].min(initial=1) / 2)

    @property
    def time_axis(self) -> Axis:
        title = {"steps": "step", "passes": "passes over the data", "rows": "training rows used"}[self.unit]
        first, last = self.on_axis(self.times[[0, -1]]).tolist()
        return axis(title, (first / 1.1, last * 1.1), log=True)

    def _times(self, run: Run) -> Array:
        positions = run.history.positions
        if run.history.unit == "rows":
            return positions if self.unit == "rows" else np.zeros(len(positions))
        return comparison.passes(run, positions) if self.unit == "passes" else positions


def _shared(times: Sequence[Array]) -> Array:
    """Every run's start and end, and an even pick of the moments between."""
    moments = np.unique(np.concatenate(times))
    picked = moments[np.linspace(0, len(moments) - 1, MOST_FRAMES).round().astype(int)]
    return np.unique(np.concatenate([picked, *(own[[0, -1]] for own in times)]))


def in_colour(layer: Layer, colour: str) -> Layer:
    """A boundary or fitted curve in its run's colour."""
    if isinstance(layer, Regions):
        return replace(layer, line=colour)
    return replace(layer, colour=colour) if is_fit(layer) and isinstance(layer, Lines) else layer


def is_fit(layer: Layer) -> bool:
    """Whether a picture's layer is the model itself, and not residuals or marks on the rows."""
    return isinstance(layer, Regions) or (isinstance(layer, Lines) and layer.colour != "muted")


def outline(plot: Plot, colour: str) -> list[Layer]:
    """Only a picture's boundary or curve, to lay over another picture."""
    fits = (in_colour(layer, colour) for layer in plot.layers if is_fit(layer))
    return [replace(fit, shading=(), margins=()) if isinstance(fit, Regions) else fit for fit in fits]


def small(plot: Plot, key: str, title: str) -> Plot:
    """A picture without its axes and legend, for where there is little room."""
    layout = plot.figure["layout"]
    traces = [_shrunk(trace) for trace in plot.figure["data"]]
    layers = [replace(x, size=0.6 * x.size) if isinstance(x, Markers) else x for x in plot.layers]
    bare = figure(traces, layout["xaxis"] | HIDDEN, layout["yaxis"] | HIDDEN, legend=False)
    bare["layout"]["margin"] = {"l": 2, "r": 2, "t": 2, "b": 2}
    return replace(plot, key=key, title=title, figure=bare, layers=layers)


def _shrunk(trace: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    if "marker" not in trace:
        return trace
    return trace | {"marker": trace["marker"] | {"size": 0.6 * trace["marker"]["size"], "showscale": False}}


def overlaid(race: Race, columns: Sequence[int] | None) -> Plot | None:
    """Every run's boundary or curve over the same points, or None if they can't share a picture."""
    stages = [runner.stage(columns) for runner in race.runners]
    first = stages[-1]
    same_points = all(np.array_equal(stage.drawn.X, first.drawn.X) for stage in stages)
    if not same_points or (not first.run.classes and len(first.columns) == 2):
        return None
    layers: list[Layer] = []
    for runner, stage in zip(race.runners, stages, strict=True):
        plot = picture(stage)
        layers += outline(plot, runner.colour)
    traces = [trace for trace in plot.figure["data"] if trace["name"] not in ("wrong", "support")]
    names = ", ".join(runner.label for runner in race.runners)
    return Plot(
        "decision",
        "Every run's fit",
        f"The points with the fit of each run: {names}.",
        plot.figure | {"data": traces},
        layers,
    )
