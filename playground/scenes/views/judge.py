"""Judging a fit: confusion, precision and recall with their curves, calibration, or residuals."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from playground.analysis.judging import (
    Calibration,
    Confusion,
    Ranking,
    cut_in,
    evidence_for,
    plainest_between,
    thinned,
)
from playground.arrays import Array
from playground.datasets.split import Rows
from playground.experiments.experiment import Experiment
from playground.numerics.probability import class_probabilities, sigmoid
from playground.scenes import style
from playground.scenes.calibration import HOW_TO_READ, calibration_plot
from playground.scenes.confusion import SMALL_MATRIX, confusion_over, confusion_table, scores_by_frames
from playground.scenes.figures import guide, pairs, ticks_at
from playground.scenes.images import mistakes_plot
from playground.scenes.layers import Labels, Layer, Lines, Markers
from playground.scenes.panels import Axis, Grid, Handle, Panel, PerFrame, Plot, Scene, Table, TextPanel
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import INTERVAL
from playground.scenes.residuals import residual_panels
from playground.scenes.text import intervals, number, percents, shortened
from playground.scenes.views.view import PLOTS, SIDE_BY_SIDE, Drag, Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number, evenly
from playground.training.runs import Run

STRIPS = 128  # each is a pixel or two wide
MOST_STOPS = 64  # on a curve, for the threshold's handle
LEAST_THRESHOLD, LARGEST_CUT = 1e-6, 1e6
CLASS_GRID = Grid(("decision confusion rates", "decision roc precision"), (1.75, 1, 1.15), (1, 1.2))
CALIBRATION_GRID = replace(CLASS_GRID, areas=("decision confusion rates", "decision calibration calibration"))
# A large confusion matrix takes room from the curves, and beside calibration it leaves none for the picture.
LARGE_CLASS_GRID = replace(CLASS_GRID, columns=(1.2, 1.15, 1), rows=(1.9, 1))
LARGE_CALIBRATION_GRID = Grid(["calibration confusion rates"], (1.3, 1.15, 0.9))
VALUE_GRID = Grid(("decision residuals", "decision numbers"), SIDE_BY_SIDE, (2, 1))
THRESHOLD = Setting(
    "threshold",
    "Threshold",
    "The probability above which the second class is chosen.",
    Number(LEAST_THRESHOLD, 1 - LEAST_THRESHOLD, (0.01, 0.02, *evenly(0.05, 0.95, 0.05), 0.98, 0.99)),
    0.5,
)
CUTS = Number(-LARGEST_CUT, LARGEST_CUT, evenly(-3, 3, 0.25))
CUT = Setting("cut", "Threshold", "The score above which the second class is chosen.", CUTS, 0.0)
CURVES = Setting(
    "curves",
    "Curves",
    "ROC shows how well the model orders the rows. Calibration shows whether its probabilities are true.",
    Choice({"roc": "ROC", "calibration": "Calibration"}),
    "roc",
)
ROWS = Setting(
    "rows", "Rows", "Which rows to judge on.", Choice({"test": "Test", "train": "Training"}), "test"
)


def build(request: Request) -> Scene:
    stage, options = request.stage(), request.options
    run, on_test = stage.run, options.get("rows") == "test"
    rows = _judged_rows(run, request)
    judged = f"Judged on the {len(rows):,} {'test' if on_test else 'training'} rows."
    if not run.classes:
        return request.scene(stage, VALUE_GRID, [picture(stage), *residual_panels(stage, on_test)], judged)
    cut = cut_in(options)
    positive = int(options.get("positive", 2)) - 1
    commonest, names = int(np.bincount(run.split.train.y).argmax()), shortened(run.classes)
    model = confusion_over(run, rows, cut)
    baseline = Confusion.of(rows.y, np.full((1, len(rows)), commonest), len(names))
    rates = _rates(model, baseline, positive, shortened(run.classes, 10)[positive])
    if on_test:
        rates.insert(1, [[INTERVAL], intervals(model.accuracy, len(rows)), [""]])
    panels: list[Panel] = [
        mistakes_plot(stage, cut, on_test) if request.shows_mistakes else picture(stage, cut),
        confusion_table(run, model),
        TextPanel("rates", "", [Table(["", "Model", "Baseline"], rates)]),
    ]
    if options.get("curves") != "calibration":
        hint = (
            f"{judged} Precision, recall and the curves are about class {names[positive]}."
            f" The baseline always answers {names[commonest]}: no training class is more common."
        ) + " Drag a ring to move the threshold." * (len(names) == 2)
        grid = LARGE_CLASS_GRID if len(names) > SMALL_MATRIX else CLASS_GRID
        return request.scene(stage, grid, [*panels, *_rankings(run, rows, positive, model)], hint)
    frames = [
        Calibration(p, rows.y, positive) for z in scores_by_frames(run, rows) for p in class_probabilities(z)
    ]
    panels.append(calibration_plot(frames, shortened(run.classes, 10)[positive]))
    if len(names) > SMALL_MATRIX:
        return request.scene(stage, LARGE_CALIBRATION_GRID, panels[1:], f"{judged} {HOW_TO_READ}")
    return request.scene(stage, CALIBRATION_GRID, panels, f"{judged} {HOW_TO_READ}")


def drag_to(request: Request, drag: Drag) -> dict[str, float]:
    """The plainest threshold that puts the mark on the nearest point of its curve."""
    [run], options = request.train([request.experiment]), request.options
    if len(run.classes) != 2:
        return {}
    rows, positive = _judged_rows(run, request), int(options["positive"]) - 1
    [scores] = run.scores_over([run.history.states[min(drag.frame, len(run.history) - 1)]], rows.X)
    ranking = Ranking(evidence_for(positive, scores, False), rows.y == positive)
    points = ranking.roc_curve if drag.name == "roc" else ranking.precision_points
    nearest = np.nan_to_num(np.linalg.norm(points - [drag.x, drag.y], axis=1), nan=np.inf).argmin()
    cuts = np.sort(np.array(ranking.room_for(int(nearest))) * (1 if positive else -1))
    if "threshold" not in options:
        return {"cut": plainest_between(*cuts.clip(-LARGEST_CUT, LARGEST_CUT).tolist())}
    return {"threshold": plainest_between(*sigmoid(cuts).clip(LEAST_THRESHOLD, 1 - LEAST_THRESHOLD).tolist())}


def _judged_rows(run: Run, request: Request) -> Rows:
    return run.split.test if request.options.get("rows") == "test" and run.split.test else run.split.train


def _rankings(run: Run, rows: Rows, positive: int, model: Confusion) -> list[Panel]:
    rocs, precisions, stops, areas = [], [], [], []
    for scores in scores_by_frames(run, rows):
        for evidence in evidence_for(positive, scores, run.experiment.loss.probabilistic):
            ranking = Ranking(evidence, rows.y == positive)
            rocs.append(thinned(ranking.roc_curve, STRIPS))
            precisions.append(thinned(ranking.precision_curve, STRIPS))
            some = np.linspace(1, len(ranking.levels), min(MOST_STOPS, len(rows))).round().astype(int)
            stops.append(ranking.precision_points[some])
            areas.append((ranking.area_under_roc, ranking.average_precision))
    recall, share = model.recall[:, positive], float(np.mean(rows.y == positive))
    has_threshold = len(run.classes) == 2
    return [
        _curve(
            "roc",
            "ROC",
            ("false alarms", "recall"),
            _stacked(rocs),
            _stacked(rocs) if has_threshold else None,
            pairs(model.false_alarm_rate(positive), recall),
            guide((0, 1), (0, 1)),
            [f"area {number(area)}" for area, _ in areas],
        ),
        _curve(
            "precision",
            "Precision and recall",
            ("recall", "precision"),
            _stacked(precisions),
            np.array(stops) if has_threshold else None,
            pairs(recall, model.precision[:, positive]),
            guide((0, 1), (share, share)),
            [f"average {number(mean)}" for _, mean in areas],
        ),
    ]


def _rates(model: Confusion, baseline: Confusion, positive: int, name: str) -> list[list[PerFrame]]:
    def rates(confusion: Confusion) -> list[Array]:
        by_class = confusion.precision, confusion.recall, confusion.f1
        return [confusion.accuracy, confusion.balanced_accuracy, *(rate[:, positive] for rate in by_class)]

    labels = "Accuracy", "Balanced", "Precision", "Recall", f"F1 of {name}"
    return [
        [[label], percents(ours), percents(theirs)]
        for label, ours, theirs in zip(labels, rates(model), rates(baseline), strict=True)
    ]


def _curve(
    key: str,
    title: str,
    names: tuple[str, str],
    curves: Array,
    stops: Array | None,
    now: Array,
    chance: Lines,
    areas: list[str],
) -> Plot:
    x = Axis(names[0], (-0.04, 1.04), ticks=ticks_at([0, 0.5, 1]))
    y = replace(x, title=names[1], span=(-0.04, 1.2))  # with room for the label
    layers: list[Layer] = [
        Lines(curves, style.GREEN, 3),
        Markers(now[:, None], "ink", "circle", 11),
        Labels(np.array([[[0.5, 1.12]]]), [[area] for area in areas]),
    ]
    summary = f"{names[1]} against {names[0]} at every threshold, ending with {areas[-1]}."
    at = np.where(np.isnan(now), curves[:, 0], now)  # with no row called, there is no precision
    label = f"Move the threshold along the {title} curve"
    handles = [] if stops is None else [Handle(key, label, at, track=stops)]
    return Plot(key, title, summary, x, y, [chance, *layers], handles=handles)


def _stacked(curves: list[Array]) -> Array:
    longest = np.arange(max(map(len, curves)))  # a shorter curve waits at its end
    return np.array([curve.take(longest, axis=0, mode="clip") for curve in curves])


def settings(experiment: Experiment) -> Iterator[Setting]:
    classes, probabilistic = experiment.split.classes, experiment.loss.probabilistic
    if len(classes) == 2:
        yield THRESHOLD if probabilistic else CUT
    if classes and probabilistic:
        yield CURVES
    if classes:
        names = Choice.numbered(classes)
        about = "The class that precision, recall and the curves are about."
        yield Setting("positive", "Look for", about, names, _rarest)
    if experiment.split.test:
        yield ROWS


def _rarest(experiment: Experiment) -> str:
    """Counted from 1. Of classes that are equally rare, the last."""
    rows = np.bincount(experiment.split.train.y)
    return str(len(rows) - int(rows[::-1].argmin()))


VIEW = View(
    "judge",
    "Judge",
    "What mistakes does the model make?",
    build,
    settings,
    on_drag=drag_to,
    plots=tuple(PLOTS),
)
