"""A regression on any number of features: each row's prediction against its actual value."""

import numpy as np

from playground.arrays import Array
from playground.scenes import style
from playground.scenes.figures import padded, pairs, rounded, snapped
from playground.scenes.layers import Lines
from playground.scenes.panels import Axis, Plot, Span
from playground.scenes.pictures import points
from playground.scenes.stage import Stage
from playground.scenes.text import number, short


def predicted_plot(stage: Stage) -> Plot:
    span, target = _span(stage), short(stage.dataset.shown_target)
    ends = np.array(span)
    diagonal = Lines(pairs(ends, ends)[None], "ink", 1.5, style.DASHED, name="exactly right", role="guide")
    return Plot(
        "decision",
        "Predicted against actual",
        f"{len(stage.drawn):,} rows, each with the {target} that is predicted from all its features against "
        f"the actual one. The training RMSE ends at {number(stage.run.train.rmse or 0)}.",
        Axis(f"actual {target}", span),
        Axis(f"predicted {target}", span),
        [*points.clouds(stage, places(stage)), diagonal],
    )


def places(stage: Stage) -> Array:
    """(frames, drawn rows, 2)"""
    return pairs(stage.drawn.y, up(stage, stage.drawn_scores))


def up(stage: Stage, scores: Array) -> Array:
    """A wild prediction must leave the plot, but not by millions of pixels."""
    low, high = _span(stage)
    return snapped(np.clip(scores[..., 0], 2 * low - high, 2 * high - low), high - low)


def _span(stage: Stage) -> Span:
    """The actual values, and the last predictions unless they are far beyond those."""
    actual = stage.drawn.y
    return rounded(padded(np.append(actual, np.clip(stage.drawn_scores[-1], *padded(actual, 0.5))), 0.04))
