"""Judging a regression: what it leaves unexplained."""

import numpy as np

from playground.scenes import style
from playground.scenes.figures import guide, padded, pairs
from playground.scenes.layers import Markers, Role
from playground.scenes.panels import Axis, Panel, Plot, TextPanel
from playground.scenes.progress_panels import quality_table
from playground.scenes.stage import Stage
from playground.scenes.text import number

MOST_POINTS = 300


def residual_panels(stage: Stage, on_test: bool) -> list[Panel]:
    first, last = (len(stage.train), len(stage.drawn)) if on_test else (0, len(stage.train))
    rows = np.arange(first, last, 1 + (last - first - 1) // MOST_POINTS)
    predicted, actual = stage.drawn_scores[:, rows, 0], stage.drawn.y[rows]
    residuals = actual - predicted
    x_span = padded(np.append(actual, predicted[-1]))
    largest = float(np.abs(residuals[-1]).max())
    reach = max(1.5 * largest, 0.2 * (x_span[1] - x_span[0]))
    role: Role = "test" if on_test else "training"
    cloud = Markers(pairs(predicted, residuals), style.BLUE, hollow=on_test, role=role)
    plot = Plot(
        "residuals",
        "Residuals" + (f" (of {len(rows)} rows)" if len(rows) < last - first else ""),
        f"Actual minus predicted, against the prediction. The largest ends at {number(largest)}.",
        Axis("predicted", x_span),
        Axis("actual − predicted", (-reach, reach)),
        [guide(x_span, (0, 0)), cloud],
    )
    return [plot, TextPanel("numbers", "", [quality_table(stage.run)])]
