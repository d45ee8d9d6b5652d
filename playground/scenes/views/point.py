"""The arithmetic behind the prediction at one point."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.arrays import Vector
from playground.experiments.experiment import Experiment
from playground.scenes import style
from playground.scenes.figures import pairs, separate
from playground.scenes.layers import Lines
from playground.scenes.panels import Grid, Panel, Plot, Scene, Sentence, TextPanel
from playground.scenes.pictures import picture
from playground.scenes.stage import Stage
from playground.scenes.text import numbers, short, shortened
from playground.scenes.views.view import Exactly, Request, View
from playground.scenes.worked.bayes import worked_bayes
from playground.scenes.worked.scores import worked_scores
from playground.settings.setting import Setting
from playground.settings.values import Number
from playground.training.metrics import decide

FIRST_ROW = "first-row"  # the default, which follows the columns on the axes
GRID = Grid(("decision worked",), "minmax(0, 1.05fr) minmax(0, 1fr)", "minmax(0, 1fr)")


def build(request: Request) -> Scene:
    stage = request.stage()
    run, point = stage.run, request.options["point"]
    place = _first_row(stage) if point == FIRST_ROW else np.array(point)
    x = stage.rows_at(place[None])
    scores = run.scores_over(stage.states, x)[:, 0]
    if run.classes:
        classes = shortened(run.classes)
        answers = [f"So the class is {classes[k]}." for k in decide(scores)]
    else:
        answers = [
            f"So {short(stage.dataset.shown_target)} is {value}." for value in numbers(scores[:, 0], 4)
        ]
    working = worked_bayes(run, x) if run.experiment.model.has_densities else worked_scores(run, x)
    features = shortened(stage.dataset.shown_features, 20)
    where = ", ".join(f"{features[j]} = {_exactly(stage, j, x[0, j])}" for j in stage.columns)
    plot = picture(stage)
    panels: list[Panel] = [
        replace(plot, layers=[*plot.layers, _crosshair(plot, place)], click="point"),
        TextPanel("worked", f"At {where}", [*working, Sentence(answers, formula=True)], large=True),
    ]
    return request.scene(
        stage, GRID, panels, "Click anywhere in the plot, or type coordinates, to work through another point."
    )


def settings(experiment: Experiment) -> Sequence[Setting]:
    axes = min(2, len(experiment.dataset.features))
    allowed = f"{'coordinates such as 1,1' if axes == 2 else 'one number'}, or {FIRST_ROW}"
    kind = Exactly(allowed, (), (FIRST_ROW,), each=Number(-1e30, 1e30, ()), most=axes)
    return (Setting("point", "Point", "Its place across and up the plot, such as 1,1.", kind, FIRST_ROW),)


def move_to(request: Request, x: float, y: float) -> dict[str, tuple[float, ...]]:
    """Rounded to what a hand can aim at, or on a nearby row if that is no secret: it goes in the link."""
    stage = request.stage()
    place, sizes = np.array([x, y])[: len(stage.columns)], np.ptp(stage.spans, axis=1)
    rows = stage.drawn.X[:, stage.columns]
    gaps = np.linalg.norm((rows - place) / sizes, axis=1)
    if gaps.min() < 0.025 and len(rows) <= 50 and request.experiment.is_built_in:
        return {"point": tuple(rows[gaps.argmin()].tolist())}
    return {
        "point": tuple(
            round(value, 2 - int(np.floor(np.log10(size))))
            for value, size in zip(place.tolist(), sizes, strict=True)
        )
    }


def _first_row(stage: Stage) -> Vector:
    row = stage.run.split.train.X[0, stage.columns].tolist()
    return np.array([float(f"{value:.3g}") if abs(value) < 100 else round(value) for value in row], float)


def _exactly(stage: Stage, column: int, value: float) -> str:
    return (
        stage.describe(column, value) if stage.dataset.levels[column] else f"{value:.10g}".replace("-", "−")
    )


def _crosshair(plot: Plot, place: Vector) -> Lines:
    across, up = np.array(plot.x.span), np.array(plot.y.span)
    hairs = [pairs(place[0], up), *(pairs(across, y) for y in place[1:])]
    return Lines(separate(np.array([hairs])), style.PINK, 2.5, dash=style.DASHED)


VIEW = View(
    "point",
    "Point",
    "How is one prediction calculated?",
    build,
    settings,
    on_click=move_to,
)
