"""What a view declares, and what it is given to work with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playground.arrays import Vector
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.scenes.images import mistakes_plot
from playground.scenes.panels import Grid, Panel, Plot, Scene
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import timeline
from playground.scenes.stage import Stage, default_columns
from playground.scenes.status import with_status
from playground.settings.setting import Setting
from playground.settings.values import Choice, Value
from playground.training.budget import estimated_seconds, what_to_reduce
from playground.training.runs import Run

Trainer = Callable[[Experiment], Run]
SLICE_OPTIONS = ("across", "up")
PICTURE_OPTIONS = ("plot", *SLICE_OPTIONS)
PLOTS = {"rows": "All rows", "slice": "Slice", "mistakes": "Mistakes"}
SIDE_BY_SIDE = (1.36, 1)


@dataclass(frozen=True)
class Request:
    experiment: Experiment
    rivals: Sequence[Experiment]  # the pinned experiments and then the current one, each once
    options: Mapping[str, Any]  # the view's own settings
    trainer: Trainer  # may answer from a cache
    most_seconds: float
    colours: Sequence[int] = (0, 1, 2, 3)  # each rival's place among the colours of a race
    frame: int = -1  # on screen at a click
    advises: bool = True

    def train(self, experiments: Sequence[Experiment]) -> list[Run]:
        self.afford(experiments)
        return [self.trainer(experiment) for experiment in experiments]

    def afford(self, experiments: Iterable[Experiment], repeats: int = 1) -> None:
        """Refuse, before starting, work that would take too long."""
        costs = [(estimated_seconds(each), what_to_reduce(each)) for each in experiments]
        total, runs = repeats * sum(seconds for seconds, _ in costs), repeats * len(costs)
        if total > self.most_seconds:
            work = "This run" if runs == 1 else f"These {runs:,} runs"
            raise InputError(
                f"{work} would take about {total:,.0f} seconds, and the limit here is "
                f"{self.most_seconds:,.0f}. {max(costs)[1]}{' Fewer runs would help too.' * (runs > 1)}"
            )

    @property
    def columns(self) -> tuple[int, int] | None:
        if self.options.get("plot") != "slice":
            return None
        return int(self.options["across"]) - 1, int(self.options["up"]) - 1

    @property
    def shows_mistakes(self) -> bool:
        return self.options.get("plot") == "mistakes"

    def stage(self, held: Vector | None = None) -> Stage:
        return Stage(self.train([self.experiment])[0], self.columns, held)

    def picture(self, stage: Stage, cut: float = 0.0) -> Plot:
        """For a view that offers all the `PLOTS`."""
        return mistakes_plot(stage, cut) if self.shows_mistakes else picture(stage, cut)

    def scene(self, stage: Stage, grid: Grid, panels: Sequence[Panel], caption: str = "") -> Scene:
        """A scene of one run."""
        run, notes = stage.run, [*stage.run.notes, *stage.notes]
        return with_status(
            Scene(self.experiment.query, timeline(run), grid, panels, caption, notes=notes), run, self.advises
        )


@dataclass(frozen=True)
class Drag:
    """Where a `Handle` has been moved to."""

    name: str
    x: float
    y: float
    frame: int = -1  # the one on screen
    grip: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class View:
    name: str
    label: str
    help: str
    build: Callable[[Request], Scene]
    settings: Callable[[Experiment], Iterable[Setting]] = lambda _: ()
    why_not: Callable[[Experiment], str | None] = lambda _: None
    on_click: Callable[[Request, float, float], Mapping[str, Any]] | None = None  # gives settings to change
    shows_pins: bool = False
    shows_data: bool = True
    on_drag: Callable[[Request, Drag], Mapping[str, Any]] | None = None  # without it, a drag is a click
    unlisted: Sequence[str] = ()  # settings that have no control
    idle: Callable[[Mapping[str, Any]], Sequence[str]] = lambda _: ()  # those that its options make pointless
    race_defaults: Callable[[Sequence[Experiment]], Mapping[str, Value]] = lambda _: {}  # that suit all runs
    plots: Sequence[str] = ("rows", "slice")  # which of `PLOTS` it offers; it opens on the first


def picture_settings(experiment: Experiment, view: View) -> Sequence[Setting]:
    """What to draw, when there are more than two columns."""
    features = experiment.dataset.shown_features
    if len(features) <= 2 or not view.shows_data:
        return ()
    columns, (across, up) = Choice.numbered(features), default_columns(experiment)
    has_mistakes = experiment.dataset.image and not experiment.is_regression
    offered = [name for name in view.plots if has_mistakes or name != "mistakes"]
    plots = Choice({name: label for name, label in PLOTS.items() if name in offered})
    about = "All rows places each row by its score. A slice shows two features, and holds the others fixed."
    return (
        Setting("plot", "Plot", about, plots, offered[0]),
        Setting("across", "Across", "The feature on the horizontal axis.", columns, str(across + 1)),
        Setting("up", "Up", "The feature on the vertical axis.", columns, str(up + 1)),
    )


def needs_an_optimizer(experiment: Experiment) -> str | None:
    return (
        None if "optimizer" in experiment else f"{experiment.mention('model')} is fitted without an optimiser"
    )
