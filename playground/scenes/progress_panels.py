"""How one run is doing over its timeline: the loss curve, and the numbers at each frame."""

import math

import numpy as np

from playground.arrays import Array
from playground.datasets.split import Rows
from playground.scenes import style
from playground.scenes.equation import equation
from playground.scenes.figures import count_ticks, line, log_span, pairs, rounded, ticks_at
from playground.scenes.layers import Cursor, Layer, Markers
from playground.scenes.panels import Axis, PerFrame, Plot, Table, TextPanel, Timeline
from playground.scenes.text import intervals, number, numbers, percents
from playground.training import metrics
from playground.training.history import Curves
from playground.training.runs import Run

TRAIN, TEST = "ink", style.PINK
INTERVAL = "95% interval"


def timeline(run: Run) -> Timeline:
    history = run.history
    positions = history.positions.tolist()
    if history.unit == "rows":
        return Timeline(history.positions, [f"{n:,} of {positions[-1]:,} rows" for n in positions], "rows")
    epoch = run.learner.steps_per_epoch
    labels = [
        f"Step {n:,} of {run.steps:,}" + (f", epoch {n / epoch:.1f}" if epoch > 1 else "") for n in positions
    ]
    return Timeline(history.positions, labels)


def time_axis(run: Run) -> Axis:
    first, last = run.history.positions[[0, -1]].tolist()
    if run.history.unit == "rows":
        return Axis("training rows used", (first / 1.05, last * 1.05), True, count_ticks(first, last))
    end = rounded((0, last))[1] if last > 10 else 10 if last > 2 else 2
    return Axis("step", (-0.02 * end, 1.02 * end), ticks=ticks_at(range(3)) if end == 2 else None)


def loss_plot(run: Run) -> Plot:
    history, x = run.history, run.history.positions
    parts = [("training", history.train, TRAIN), *([("test", history.test, TEST)] if history.test else [])]
    lines = [
        line(name, x, curves.loss, colour, style.DASHED * (name == "test")) for name, curves, colour in parts
    ]
    heads: list[Layer] = [Markers(pairs(x, curves.loss)[:, None], colour) for _, curves, colour in parts]
    losses = np.array([curves.loss for _, curves, _ in parts])
    title = run.experiment.loss.label + (", weighted" if run.learner.class_weights is not None else "")
    if history.unit == "rows":
        title += ", with more and more data"
    y = loss_axis("mean loss", losses, history.unit)
    summary = f"The training loss goes from {number(losses[0, 0])} to {number(losses[0, -1])}"
    return Plot(
        "loss",
        title,
        summary + (f", and the test loss ends at {number(losses[1, -1])}." if history.test else "."),
        time_axis(run),
        y,
        [*lines, Cursor(x), *heads],
        log_range=None if y.log else log_span(losses),
    )


def loss_axis(title: str, losses: Array, unit: str) -> Axis:
    """Fits to the first few rows can be wildly wrong. Then only a log axis shows both ends of the curve."""
    highest = float(losses.max())
    if unit == "rows" and highest > max(1.5, 5 * float(losses[..., -1].max())):
        low, high = log_span(losses, most_decades=100)
        floor = 10.0 ** math.floor(math.log10(low))  # a round number, so that the foot is not read as zero
        return Axis(f"{title} (log scale)" if title else "log scale", (floor, high), log=True)
    return Axis(title, (0, rounded((0, 1.03 * highest), 6)[1] if highest > 1e-300 else 1.0))


def numbers_panel(run: Run) -> TextPanel:
    return TextPanel("numbers", "", [quality_table(run), *equation(run)])


def quality_table(run: Run) -> Table:
    history, split = run.history, run.split
    rows = [[["Training"], *_quality(run, history.train, split.train)]]
    if history.test and split.test:
        rows.append([["Test"], *_quality(run, history.test, split.test)])
    header = ["", "Loss", *(("Accuracy", "0-1 loss") if run.classes else ("RMSE", "R²"))]
    if run.classes and history.test and split.test:
        header.insert(3, INTERVAL)
        rows[0].insert(3, [""])
        rows[1].insert(3, intervals(history.test.score, len(split.test)))
    return Table(header, rows)


def _quality(run: Run, curves: Curves, rows: Rows) -> list[PerFrame]:
    if run.classes:
        wrong = [f"{round((1 - share) * len(rows)):,}/{len(rows):,}" for share in curves.score.tolist()]
        return [numbers(curves.loss, 4), percents(curves.score), wrong]
    r2 = metrics.r2(curves.score, rows.y)
    return [numbers(curves.loss, 4), numbers(curves.score, 4), ["–"] if r2 is None else numbers(r2)]
