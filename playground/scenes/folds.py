"""The folds of a cross-validation taking turns, one on each frame."""

from dataclasses import replace

import numpy as np

from playground.analysis.sweep import error, fold_errors
from playground.experiments.experiment import Experiment
from playground.scenes.easel import Easel
from playground.scenes.figures import dots, padded, pairs, separate
from playground.scenes.layers import Layer, Lines
from playground.scenes.panels import Panel, PerFrame, Table, TextPanel
from playground.scenes.pictures import points
from playground.scenes.pictures.values import MOST_RESIDUALS
from playground.scenes.progress_panels import TEST
from playground.scenes.stage import Stage
from playground.scenes.text import counts, number, numbers
from playground.training.cross_validation import CrossValidation, cross_validate
from playground.training.metrics import decide
from playground.training.runs import Run


def turns(run: Run, folds: int, title: str) -> tuple[CrossValidation, list[Panel]]:
    """The result, a table that fills as the folds take turns, and each one's fit if two axes can show it."""
    folds = min(folds, len(run.split.train))
    if len(run.experiment.dataset.features) > 2:
        found = cross_validate(run.experiment, folds, Run)
        return found, [_table(run, found, title)]
    easel, drawn = Easel(Stage(run, states=[run.state])), []

    def train(fold: Experiment) -> Run:
        fit = Run(fold)
        drawn.append(fit.scores(easel.X))
        return fit

    found = cross_validate(run.experiment, folds, train)
    layers = [*_rows(easel, found), *easel.shaded(np.array(drawn), "fit")]
    summary = "Each fold in turn is held out and drawn hollow, and the model is fitted to the other rows."
    return found, [easel.plot("The fit without this fold", summary, layers), _table(run, found, title)]


def _rows(easel: Easel, found: CrossValidation) -> list[Layer]:
    stage = easel.stage
    at, y = points.places(stage)[: len(stage.train)], stage.train.y
    held_out = found.fold_of[stage.train_rows] == np.arange(found.fold_of.max() + 1)[:, None]
    size = points.marker_size(stage) + 2
    layers: list[Layer] = [
        *(replace(each, opacity=0.45) for each in easel.dots(at, y, ~held_out)),
        *(replace(each, size=size) for each in easel.dots(at, y, held_out, "test")),
        dots("held out", at[:0], "muted", "circle", 8, "test"),
    ]
    if easel.classes:
        layers.append(
            points.rings("wrong", stage, held_out & (decide(found.scores[stage.train_rows]) != y), extra=3)
        )
    elif easel.has_one_axis and len(at) <= MOST_RESIDUALS:
        predicted = np.clip(found.scores[stage.train_rows, 0], *padded(y, 20))
        gaps = np.stack([at, pairs(at[:, 0], predicted)], axis=1)
        layers.append(
            Lines(separate(np.where(held_out[..., None, None], gaps, np.nan)), TEST, 2, name="error")
        )
    return layers


def _table(run: Run, found: CrossValidation, title: str) -> TextPanel:
    rows, errors = np.bincount(found.fold_of[found.fold_of >= 0]), fold_errors(run.experiment, found)
    folds, everything = len(rows), len(found.fold_of)
    if run.classes:
        name, each = "Wrong", counts(errors * rows)
        pooled = f"{error(found) * everything:,.0f} ({error(found):.1%})"
    else:
        name, each, pooled = "RMSE", numbers(errors), number(error(found))

    def from_frame(first: int, text: str) -> PerFrame:
        return [""] * first + [text] * (folds - first)

    table = Table(
        ["Fold", *(str(fold + 1) for fold in range(folds)), "All"],
        [
            [["Rows"], *([text] for text in counts(np.append(rows, everything)))],
            [[name], *map(from_frame, range(folds), each, strict=True), from_frame(folds - 1, pooled)],
        ],
        shades=0.6 * np.eye(folds, folds + 1)[:, None].repeat(2, axis=1),
    )
    return TextPanel("folds", title, [table])
