"""How fits differ row by row, for data with too many features to draw."""

import numpy as np

from playground.analysis.resampling import Yardstick
from playground.arrays import Array
from playground.scenes import style
from playground.scenes.figures import line, padded, pairs, rounded
from playground.scenes.layers import Layer, Markers
from playground.scenes.panels import Axis, Plot

MOST_ROWS = 80


def unseen_answers_plot(yardstick: Yardstick, scores: Array) -> Plot:
    """A column of answers for each row, from the fits that have not seen it."""
    experiment = yardstick.experiment
    answers, observed = yardstick.answers(scores)[:, :MOST_ROWS], yardstick.observed[:MOST_ROWS]
    if experiment.is_regression:
        reach = 5 * float(np.ptp(experiment.split.train.y)) or 1.0  # a wild fit must not flatten the rest
        heights, ideal = np.clip((answers - observed)[..., 0], -2 * reach, 2 * reach), 0.0
        shown = np.append(heights[np.abs(heights) <= reach], ideal)
        up = Axis("predicted − actual", rounded(padded(shown)))
    else:
        heights, ideal = (answers * observed).sum(axis=-1), 1.0
        title = "probability of the right class" if experiment.loss.probabilistic else "right answers"
        up = Axis(title, (-0.04, 1.04), percent=True)
    heights = heights[:, np.nanmean(heights, axis=0).argsort()]
    x, is_unseen = np.arange(heights.shape[1]), np.isfinite(heights)
    layers: list[Layer] = [
        Markers(pairs(x, heights)[is_unseen][None], "muted", "plus", 7, name=f"{len(scores)} fits"),
        line("average", x, np.nanmean(heights, axis=0), "ink", width=3),
        line("perfect", x[[0, -1]], np.full(2, ideal), style.GREEN, style.DASHED),
        Markers(pairs(x, np.nan_to_num(heights)), style.PINK, "plus", 12, shown=is_unseen, name="this fit"),
    ]
    return Plot(
        "decision",
        "Answers for rows that a fit has not seen",
        f"For each of {len(x)} rows, the answers of the fits that have not seen it, and their average.",
        Axis(f"{len(x)} rows, in order of the average", (-1, len(x)), ticks=(), grid=False),
        up,
        layers,
    )
