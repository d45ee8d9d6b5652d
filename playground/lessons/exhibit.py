"""What a step shows: a scene cut down to the panels that matter, and a caption computed from its runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.lessons.still import still
from playground.scenes.layers import Layer
from playground.scenes.overlay import backdrop
from playground.scenes.panels import FITTED, ONE_FRAME, Grid, Panel, Plot, Scene, Table, TextPanel, Timeline
from playground.training.runs import Run

Settings = Mapping[str, Any]
WIDE_FIRST = (3, 2)


@dataclass(frozen=True)
class Exhibit:
    scene: Scene
    board: Board | None = None  # the same thing in the playground, where it has one
    runs: Sequence[Run] = ()
    facts: Mapping[str, float] = field(default_factory=dict)  # what challenges and tests check

    @property
    def run(self) -> Run:
        return self.runs[-1]

    def saying(self, caption: str, **facts: float) -> Exhibit:
        return replace(
            self._with(verdict=caption, warning=False, notes=(), status=(), advice=None), facts=facts
        )

    def arranged(self, *areas: str, columns: Sequence[float] = (), rows: Sequence[float] = ()) -> Exhibit:
        """Only the panels named in `areas`, a string a row. Columns and rows share the room as given."""
        grid = Grid(areas, columns, rows)
        panels = {panel.key: panel for panel in self.scene.panels}
        return self._with(grid=grid, panels=[panels[key] for key in dict.fromkeys(" ".join(areas).split())])

    def with_key(self, names: Sequence[str], *areas: str) -> Exhibit:
        """Compared runs' plots, above a table that names each run and gives its cost."""
        results = next(panel for panel in self.scene.panels if panel.key == "results")
        assert isinstance(results, TextPanel)
        table = next(block for block in results.blocks if isinstance(block, Table))
        rows = [[[name], row[1]] for name, row in zip(names, table.rows, strict=False)]
        return self.above(Table(["", "Cost"], rows, table.keys), *areas)

    def above(self, table: Table, *areas: str) -> Exhibit:
        foot = " ".join(["table"] * len(areas[0].split()))
        return self.adding(TextPanel("table", "", [table])).arranged(
            *areas, foot, rows=[1] * len(areas) + [FITTED]
        )

    def main_plot(self) -> Exhibit:
        return self.arranged(self.scene.panels[0].key).still().saying("")

    def still(self) -> Exhibit:
        """The last frame alone, for where the way there is not the point."""
        return self._with(timeline=ONE_FRAME, panels=[still(panel) for panel in self.scene.panels])

    def large(self) -> Exhibit:
        """With its text set for the back of a room."""
        texts = (panel for panel in self.scene.panels if isinstance(panel, TextPanel))
        return self.adding(*(replace(panel, large=True) for panel in texts))

    def plot(self, key: str) -> Plot:
        return next(panel for panel in self.scene.panels if panel.key == key and isinstance(panel, Plot))

    def adding(self, *panels: Panel) -> Exhibit:
        """Each takes the place of any panel with its key."""
        return self._with(panels=list({panel.key: panel for panel in (*self.scene.panels, *panels)}.values()))

    def marked(self, key: str, *layers: Layer) -> Exhibit:
        plot = self.plot(key)
        return self.adding(replace(plot, layers=[*plot.layers, *layers]))

    def keeping(self, key: str, kind: type[Layer]) -> Exhibit:
        """With the data and one kind of layer left in a picture, and so no rings on its mistakes."""
        plot = self.plot(key)
        layers = [*backdrop(plot), *(layer for layer in plot.layers if isinstance(layer, kind))]
        return self.adding(replace(plot, layers=layers))

    def titled(self, **titles: str) -> Exhibit:
        return self.adding(*(replace(self.plot(key), title=title) for key, title in titles.items()))

    def with_axes(self, key: str, across: str, up: str) -> Exhibit:
        plot = self.plot(key)
        return self.adding(replace(plot, x=replace(plot.x, title=across), y=replace(plot.y, title=up)))

    def borrowing(self, view: str, key: str, **options: Any) -> Exhibit:
        """With one more plot, from another view of the same runs."""
        return self.adding(viewed(view, self.runs, options).plot(key))

    def _with(self, **changes: Any) -> Exhibit:
        return replace(self, scene=replace(self.scene, **changes))


def look(view: str, *experiments: Settings, **options: Any) -> Exhibit:
    """One of the playground's views. All experiments but the last are pinned."""
    return viewed(view, [Run(Experiment(settings)) for settings in experiments], options)


def drawn(*panels: Panel, timeline: Timeline = ONE_FRAME, board: Board | None = None) -> Exhibit:
    """A figure of the lesson's own, with its panels side by side until they are arranged."""
    scene = Scene("", timeline, Grid(()), panels)
    return Exhibit(scene, board).arranged(" ".join(panel.key for panel in panels))


def viewed(view: str, runs: Sequence[Run], options: Settings) -> Exhibit:
    trained = {run.experiment: run for run in runs}
    board = Board(runs[-1].experiment, [run.experiment for run in runs[:-1]], view, options)
    untrained: list[Run] = []  # the run of weights set by hand

    def trainer(experiment: Experiment) -> Run:
        if experiment not in trained:
            untrained.append(Run(experiment))
        return trained.get(experiment) or untrained[-1]

    scene = board.scene(trainer)
    panels = [
        replace(panel, click="", handles=()) if isinstance(panel, Plot) else panel for panel in scene.panels
    ]
    subject = replace(scene.subject, runs="")  # every change of a control plays
    return Exhibit(replace(scene, panels=panels, subject=subject), board, untrained or runs)
