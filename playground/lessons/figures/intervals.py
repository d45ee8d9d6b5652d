"""One model on many test sets, each with the 95% interval of its accuracy."""

import numpy as np

from playground.analysis.fresh import fresh_error, fresh_sample
from playground.board import Board
from playground.lessons.exhibit import Exhibit, drawn
from playground.scenes import style
from playground.scenes.figures import line, pairs, separate
from playground.scenes.layers import Layer, Lines, Markers
from playground.scenes.panels import Axis, Plot
from playground.training.metrics import wilson_interval
from playground.training.runs import Run

SETS = 20


def on_many_sets(run: Run, rows: int) -> Exhibit:
    sets = (fresh_sample(run.experiment, rows, draw) for draw in range(1, SETS + 1))
    accuracies = np.array([np.mean(run.predict(each.X) == each.y) for each in sets])
    (lows, highs), true = wilson_interval(accuracies, rows), 1 - fresh_error(run)
    x, hits = np.arange(1, SETS + 1), int(np.sum((lows <= true) & (true <= highs)))
    layers: list[Layer] = [
        Markers(pairs(x, accuracies)[None], style.PINK, "square", 10, name="test accuracy"),
        Lines(separate(pairs(x[:, None], pairs(lows, highs))[None]), style.PINK, 2, name="95% interval"),
        line("true accuracy", np.array([0.5, SETS + 0.5]), np.full(2, true), style.GREEN, style.DASHED),
    ]
    caption = (
        f"With {rows} points in each test set, the accuracy is between {accuracies.min():.0%} and "
        f"{accuracies.max():.0%}. The true accuracy is {true:.0%}, and {hits} of the {SETS} "
        "intervals contain it."
    )
    across, up = Axis("test set", (0.5, SETS + 0.5), grid=False), Axis("accuracy", (0.4, 1.02), percent=True)
    plot = Plot("sets", f"One model, {SETS} test sets", caption, across, up, layers)
    return drawn(plot, board=Board(run.experiment)).saying(
        caption, width=float(np.mean(highs - lows)), spread=float(np.ptp(accuracies)), hits=hits
    )
