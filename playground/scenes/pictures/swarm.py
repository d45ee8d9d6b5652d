"""Two classes with any number of features: each row at its score, on either side of the sigmoid."""

import numpy as np

from playground.arrays import Array
from playground.basics.randomness import stream
from playground.numerics.probability import sigmoid
from playground.scenes import style
from playground.scenes.figures import pairs, rectangles, rounded, snapped, ticks_at
from playground.scenes.layers import Layer, Lines
from playground.scenes.panels import Axis, Plot, Ticks
from playground.scenes.pictures import points
from playground.scenes.pictures.classes import regions
from playground.scenes.stage import Stage
from playground.scenes.text import class_heading, shortened

BANDS = (-0.4, 1.4)  # the middle height of each class's rows
HALF_BAND = 0.32
HEIGHTS = (-0.8, 1.8)
BINS = 32
TALLEST_BAR = 0.45
SURE = 12.0  # beyond this score the probability is within 0.00001 of 0 or 1
EDGE = 1.04  # leaves room for a marker at the furthest score


def swarm_plot(stage: Stage, cut: float) -> Plot:
    run, reach, at = stage.run, _reach(stage), places(stage)
    span, names = (-EDGE * reach, EDGE * reach), shortened(run.classes, 9)
    sides = np.broadcast_to(np.subtract(span, cut), (1, 1, 2, 2))
    layers: list[Layer] = [regions(stage, (*span, *HEIGHTS), sides), *_histograms(stage, at[..., 0], reach)]
    ticks, title = list(zip(BANDS, map(class_heading, names), strict=True)), ""
    if run.experiment.loss.probabilistic:
        z = np.linspace(*span, 120)
        layers.append(Lines(pairs(z, sigmoid(z))[None], style.GREEN, 3.5, name="sigmoid", role="fit"))
        ticks, title = [*ticks, *ticks_at([0, 0.5, 1])], f"P({shortened(run.classes)[1]})"
    return Plot(
        "decision",
        "Each row at its score",
        f"{len(stage.drawn):,} rows in two classes, each placed by its score from all the features, with a "
        f"histogram for each class. The training accuracy ends at {run.train.accuracy:.1%}.",
        Axis(
            f"score z (above {cut:.3g}: predicts {names[1]})".replace("-", "−"),
            span,
            ticks=_ticks(stage, reach),
            grid=False,
        ),
        Axis(title, HEIGHTS, ticks=ticks, grid=False),
        [*layers, *points.clouds(stage, at)],
    )


def places(stage: Stage) -> Array:
    """(frames, drawn rows, 2). Within a class's band the height is random, so that rows hide few others."""
    offsets = stream(0, "drawing").uniform(-HALF_BAND, HALF_BAND, len(stage.drawn))
    return pairs(across(stage, stage.drawn_scores), np.take(BANDS, stage.drawn.y) + offsets)


def across(stage: Stage, scores: Array) -> Array:
    """A score beyond the axis waits at its end."""
    reach = _reach(stage)
    return snapped(np.clip(scores[..., 0], -reach, reach), 2 * reach)


def _reach(stage: Stage) -> float:
    """Room for the last frame's scores, apart from a few that would squeeze all the others together."""
    loss, sizes = stage.run.experiment.loss, np.abs(stage.drawn_scores[-1])
    most = min(float(sizes.max()), 2 * float(np.quantile(sizes, 0.9)))
    if loss.probabilistic:
        return float(np.clip(2 * np.ceil(most / 2), 4, SURE))
    return rounded((0, max(most, 0 if loss.scale_free else 2) or 1), 4)[1]


def _ticks(stage: Stage, reach: float) -> Ticks:
    (low, first), *inner, (high, last) = ticks_at(np.linspace(-reach, reach, 5).tolist())
    scores = stage.drawn_scores
    return [
        (low, "≤ " * bool(scores.min() < low) + first),
        *inner,
        (high, "≥ " * bool(scores.max() > high) + last),
    ]


def _histograms(stage: Stage, x: Array, reach: float) -> list[Lines]:
    """Counts on one scale for both classes and all frames. The first class's stand, and the second's hang."""
    edges, frames = np.linspace(-reach, reach, BINS + 1), np.arange(len(x))[:, None]
    cells = (2 * frames + stage.drawn.y) * BINS + edges[1:-1].searchsorted(x)
    counts = np.bincount(cells.ravel(), minlength=len(x) * 2 * BINS).reshape(len(x), 2, BINS)
    heights = np.minimum(TALLEST_BAR * counts / counts[-1].max(), 1)
    gap = reach / BINS / 8
    return [
        Lines(
            rectangles(edges[:-1] + gap, edges[1:] - gap, k, k + sign * heights[:, k]),
            style.colour(k),
            opacity=0.45,
            filled=True,
        )
        for k, sign in enumerate((1, -1))
    ]
