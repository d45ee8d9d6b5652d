"""The arithmetic behind the prediction for one row."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix
from playground.experiments.experiment import Experiment
from playground.numerics.probability import sigmoid
from playground.scenes import images, style
from playground.scenes.figures import pairs, separate
from playground.scenes.layers import Lines
from playground.scenes.one_step import AT, only_step
from playground.scenes.panels import Handle, Plot, Scene, Sentence, TextPanel
from playground.scenes.pictures import places, predicted, swarm, wedges
from playground.scenes.probe import TYPICAL, Probe, probe
from playground.scenes.probe import settings as probe_settings
from playground.scenes.progress_panels import timeline
from playground.scenes.stage import Stage
from playground.scenes.text import number, numbers, short, shortened
from playground.scenes.views.view import PLOTS, Request, View
from playground.scenes.worked.bayes import worked_bayes
from playground.scenes.worked.density import density_names, worked_density
from playground.scenes.worked.layout import arranged
from playground.scenes.worked.prediction import prediction_plot
from playground.scenes.worked.scores import worked_scores
from playground.scenes.worked.units import openable, unit_names, worked_units
from playground.settings.setting import Setting
from playground.settings.values import Choice
from playground.training.metrics import decide
from playground.training.runs import Run

PREDICTED = "predicted"  # the class that the last frame predicts


def build(request: Request) -> Scene:
    chosen = probe(request.experiment, request.options)
    whole = stage = request.stage(held=chosen.x)
    if step := request.options.get("at"):
        stage = Stage(only_step(whole.run, step, request.trainer), request.columns, chosen.x)
    run, x = stage.run, chosen.x[None]
    scores = run.scores_over(stage.states, x)
    working = worked_bayes(run, x) if run.experiment.model.has_densities else worked_scores(run, x)
    answer = Sentence(_answers(stage, chosen, scores[:, 0]), formula=True)
    plot = replace(request.picture(stage), click="point")
    if not request.shows_mistakes:
        xs, ys = _coordinates(stage, chosen, scores)
        layers = [*plot.layers, _crosshair(plot, xs, ys)]
        plot = replace(plot, layers=layers, handles=[_handle(stage, plot, xs, ys)])
    unit = request.options.get("unit", "1")
    grid, panels = arranged(
        [plot, *([images.row_image(run, "pixels", x)] if stage.dataset.image else [])],
        _inner(run, x, int(decide(scores[-1])[0]) if unit == PREDICTED else int(unit) - 1),
        TextPanel("worked", _title(stage, chosen), [*working, answer]),
        prediction_plot(whole.run, x, run.history.positions),
    )
    where = "a row" if stage.by_score else "anywhere"
    ways = f"Drag the ring, click {where}" if plot.handles else f"Click {where}"
    caption = f"{ways} in the plot, type values or give a row's number, to calculate another point."
    return replace(request.scene(whole, grid, panels, caption), timeline=timeline(run))


def _inner(run: Run, x: Matrix, index: int) -> TextPanel | None:
    """What leads up to the last lines of the working."""
    if run.experiment.model.has_densities:
        return worked_density(run, x, index)
    return worked_units(run, x, *units[index]) if (units := openable(run.experiment)) else None


def settings(experiment: Experiment) -> Sequence[Setting]:
    label, about, names = "Sum inside", "The unit or class whose sum is written out.", unit_names
    if experiment.model.has_densities:
        label, about, names = "Density of", "The class whose density is calculated.", density_names
    choice = Choice.numbered(names(experiment))
    if choice.labels and not experiment.hidden:  # they are classes
        choice = Choice({PREDICTED: "Predicted class", **choice.labels})
    unit = [Setting("unit", label, about, choice, next(iter(choice.labels)))] if choice.labels else []
    return [*probe_settings(experiment), *unit, *[AT] * ("steps" in experiment)]


def move_to(request: Request, x: float, y: float) -> dict[str, Any]:
    """Rounded to what a hand can aim at, or on a nearby row if that is no secret: it goes in the link."""
    stage, chosen = request.stage(), probe(request.experiment, request.options)
    if stage.by_score:
        return _nearest_row(request, stage, np.array([x, y]))
    place, sizes = np.array([x, y])[: len(stage.columns)], np.ptp(stage.spans, axis=1)
    rows = stage.drawn.X[:, stage.columns]
    gaps = np.linalg.norm((rows - place) / sizes, axis=1)
    values = [round(v, 2 - int(np.floor(np.log10(s)))) for v, s in zip(place.tolist(), sizes, strict=True)]
    if gaps.min() < 0.025 and len(rows) <= 50 and not request.experiment.is_from_file:
        values = rows[gaps.argmin()].tolist()
    return chosen.with_values(dict(zip(stage.columns, values, strict=True)))


def _nearest_row(request: Request, stage: Stage, click: Array) -> dict[str, Any]:
    if request.shows_mistakes:
        rows = images.mistakes(stage)[: images.MOST_MISTAKES]
        offsets = images.corners(len(rows)) + 0.5 - click
    else:
        plot, at, rows = request.picture(stage), places(stage), stage.table_rows
        offsets = (at[min(request.frame, len(at) - 1)] - click) / np.ptp([plot.x.span, plot.y.span], axis=1)
    return {"row": int(rows[np.linalg.norm(offsets, axis=1).argmin()]) + 1} if len(rows) else {}


def _title(stage: Stage, chosen: Probe) -> str:
    features, is_brief = shortened(stage.dataset.shown_features, 20), len(chosen.x) <= 2
    values = ", ".join(
        f"{features[j]} = {_exactly(stage, j, chosen.x[j])}"
        for j in (stage.columns if is_brief else sorted(chosen.typed))
    )
    if is_brief or len(chosen.typed) == len(chosen.x):
        return f"At {values}"
    row = "A typical row"
    if chosen.row != TYPICAL:
        row = f"Row {chosen.row:,} ({'test' if stage.run.split.is_test[chosen.row - 1] else 'training'})"
    return f"{row}, with {values}" if values else row


def _answers(stage: Stage, chosen: Probe, scores: Array) -> list[str]:
    """With the truth beside them, for a row of the table as it stands."""
    run, truth = stage.run, ""
    classes = shortened(run.classes)
    if chosen.row != TYPICAL and not chosen.typed:
        actual = run.split.y[chosen.row - 1]
        said = f"class is {classes[actual]}" if classes else f"value is {number(actual, 4)}"
        truth = f" The row's actual {said}."
    if classes:
        return [f"So the class is {classes[k]}.{truth}" for k in decide(scores)]
    target = short(stage.dataset.shown_target)
    return [f"So {target} is {value}.{truth}" for value in numbers(scores[:, 0], 4)]


def _exactly(stage: Stage, column: int, value: float) -> str:
    return (
        stage.describe(column, value) if stage.dataset.levels[column] else f"{value:.10g}".replace("-", "−")
    )


def _coordinates(stage: Stage, chosen: Probe, scores: Array) -> tuple[list[Array], list[Array]]:
    """Across and up, where the point has one in this picture. Each is (frames, 1)."""
    xs: list[Array]
    if not stage.by_score:
        place = [chosen.x[None, [j]] for j in stage.columns]
        xs, ys = place[:1], place[1:]
    elif not stage.run.classes:
        xs, ys = [], [predicted.up(stage, scores)]
    elif len(stage.run.classes) == 2:
        xs = [swarm.across(stage, scores)]
        ys = [sigmoid(xs[0])] if stage.run.experiment.loss.probabilistic else []
    else:
        is_row = (stage.table_rows == chosen.row - 1) & (not chosen.typed)
        at = wedges.places(stage)[:, is_row] if is_row.any() else wedges.place_of(stage, scores)
        x, y = np.moveaxis(at, -1, 0)
        xs, ys = [x], [y]
    return xs, ys


def _handle(stage: Stage, plot: Plot, xs: list[Array], ys: list[Array]) -> Handle:
    x, y = (
        known[0] if known else np.full((1, 1), np.mean(axis.span))
        for known, axis in ((xs, plot.x), (ys, plot.y))
    )
    across = pairs(np.linspace(*plot.x.span, 401), y) if len(stage.dataset.features) == 1 else None
    return Handle("point", "Move the point", pairs(x, y)[:, 0], track=across)


def _crosshair(plot: Plot, xs: list[Array], ys: list[Array]) -> Lines:
    hairs = [*(pairs(x, np.array(plot.y.span)) for x in xs), *(pairs(np.array(plot.x.span), y) for y in ys)]
    return Lines(separate(np.stack(hairs, axis=1)), style.PINK, 2.5, dash=style.DASHED)


VIEW = View(
    "point",
    "Point",
    "How is one prediction calculated?",
    build,
    settings,
    on_click=move_to,
    plots=tuple(PLOTS),
)
