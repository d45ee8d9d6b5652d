"""Several runs on one timeline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from playground.analysis import comparison
from playground.arrays import Array, Indices
from playground.experiments.experiment import Experiment
from playground.scenes import style
from playground.scenes.figures import count_ticks
from playground.scenes.layers import Key
from playground.scenes.panels import Axis, Timeline
from playground.scenes.stage import Stage
from playground.scenes.text import amounts
from playground.training.runs import Run

MOST_FRAMES = 100
COLOURS = (style.GREEN, style.PINK, style.COLOURS[4], style.COLOURS[5])  # not the first classes' colours


def key(index: int) -> Key:
    """Runs differ in dash, since shapes would look like classes of points."""
    return Key(COLOURS[index], dash=style.dash(index))


@dataclass(frozen=True, eq=False)
class Runner:
    run: Run
    label: str
    key: Key  # the colour and dash of its lines
    times: Array  # (its own frames,) in the race's unit
    frames: Indices  # (race frames,) which of its own frames shows

    def stage(self, columns: Sequence[int] | None) -> Stage:
        fits = columns and max(columns) < len(self.run.experiment.dataset.features) > 2
        return Stage(
            self.run, columns if fits else None, states=[self.run.history.states[i] for i in self.frames]
        )


class Race:
    """Among runs that take steps, a closed-form fit is simply there from the start."""

    def __init__(self, runs: Sequence[Run], unit: str, colours: Sequence[int] = range(len(COLOURS))) -> None:
        self.unit = unit if any(run.history.unit == "steps" for run in runs) else "rows"
        times = [self._times(run) for run in runs]
        self.times = _shared(times)
        labels = comparison.labels([run.experiment for run in runs])
        frames = (np.maximum(np.searchsorted(own, self.times, "right") - 1, 0) for own in times)
        keys = map(key, colours[: len(runs)])
        self.runners = list(map(Runner, runs, labels, keys, times, frames, strict=True))

    @property
    def timeline(self) -> Timeline:
        form = {"steps": "Step {} of {}", "passes": "Pass {} of {}", "rows": "{} of {} rows"}[self.unit]
        texts = amounts(self.times)
        return Timeline(self.times, [form.format(text, texts[-1]) for text in texts], self.unit)

    def on_axis(self, times: Array) -> Array:
        """A log axis has no zero, so the start sits just left of the first step."""
        return np.maximum(times, self.times[self.times > 0].min(initial=1) / 2)

    @property
    def time_axis(self) -> Axis:
        title = {"steps": "step", "passes": "passes over the data", "rows": "training rows used"}[self.unit]
        first, last = self.on_axis(self.times[[0, -1]]).tolist()
        return Axis(title, (first / 1.1, last * 1.1), True, count_ticks(first, last))

    def _times(self, run: Run) -> Array:
        positions = run.history.positions
        if run.history.unit == "rows":
            return positions if self.unit == "rows" else np.zeros(len(positions))
        return comparison.passes(run, positions) if self.unit == "passes" else positions


def left_out(rivals: Sequence[Experiment], why_not: Callable[[Experiment], str | None]) -> list[str]:
    """A sentence for each run that a view can't draw."""
    named = zip(comparison.labels(rivals), map(why_not, rivals), strict=True)
    return [f"Not drawn: {label}, because {reason}." for label, reason in named if reason]


def _shared(times: Sequence[Array]) -> Array:
    """Every run's start and end, and an even pick of the moments between."""
    moments = np.unique(np.concatenate(times))
    picked = moments[np.linspace(0, len(moments) - 1, MOST_FRAMES).round().astype(int)]
    return np.unique(np.concatenate([picked, *(own[[0, -1]] for own in times)]))
