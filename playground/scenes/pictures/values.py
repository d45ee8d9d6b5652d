"""A regression over its points: a curve with residuals for one feature, a colour field for two."""

import numpy as np

from playground.scenes import style
from playground.scenes.figures import Trace, axis, dots, figure, padded, pairs, rounded, separate
from playground.scenes.layers import Heat, Lines
from playground.scenes.panels import Plot
from playground.scenes.pictures import points
from playground.scenes.stage import Stage
from playground.scenes.text import number, short

MOST_RESIDUALS = 80
LOW_TO_HIGH = ("#1668ad", "#86bde8", "#f3efe6", "#f3b166", "#c25e00")


def curve_plot(stage: Stage) -> Plot:
    low, high = rounded(padded(stage.drawn.y, 0.1))
    far = 20 * (high - low)  # a wild fit must leave the plot, but not by millions of pixels
    x, scores = stage.curve()
    ends_suffice = stage.is_flat and low - far <= scores.min() and scores.max() <= high + far
    shown = slice(None, None, len(x) - 1 if ends_suffice else 1)
    curve = pairs(x[shown], np.clip(scores[:, shown, 0], low - far, high + far))
    rows = min(len(stage.train), MOST_RESIDUALS)
    actual = points.places(stage)[:rows]
    fitted = pairs(actual[:, 0], np.clip(stage.drawn_scores[:, :rows, 0], low - far, high + far))
    residuals = separate(np.stack(np.broadcast_arrays(actual, fitted), axis=2))
    return Plot(
        "decision",
        "The fit and its residuals" + (f" (the first {rows})" if rows < len(stage.train) else ""),
        _summary(stage),
        figure(points.traces(stage), stage.axis(0), axis(stage.dataset.target, (low, high))),
        [Lines(residuals, "muted", 1.3), Lines(curve, style.ORANGE, 3.5), *points.coincidences(stage)],
    )


def field_plot(stage: Stage) -> Plot:
    low, high = padded(stage.drawn.y, 0.01)
    at, rows, traces = points.places(stage), len(stage.train), list[Trace]()
    scale = [[i / (len(LOW_TO_HIGH) - 1), colour] for i, colour in enumerate(LOW_TO_HIGH)]
    for name, part, symbol in ("training", slice(rows), "circle"), ("test", slice(rows, None), "diamond"):
        if len(at[part]):
            # The fill shows the value here, so test rows differ in shape instead of being hollow.
            trace = dots(name, at[part], "ink", symbol, points.marker_size(stage) + 1)
            trace["marker"] |= {"color": stage.drawn.y[part], "colorscale": scale, "cmin": low, "cmax": high}
            trace["marker"] |= {"line": {"color": "#30343b", "width": 0.8}, "showscale": not traces}
            trace["marker"]["colorbar"] = {"thickness": 10, "outlinewidth": 0, "xpad": 2}
            traces.append(trace)
    levels = np.linspace(low, high, 9)[1:-1].tolist()
    return Plot(
        "decision",
        f"Predicted {short(stage.dataset.target)}"
        + (f" (a slice of {len(stage.held)} features)" if stage.is_slice else ""),
        _summary(stage),
        figure(traces, stage.axis(0), stage.axis(1), equal=stage.equal_aspect),
        [Heat(stage.extent, stage.field()[:, 0], low, high, LOW_TO_HIGH, 0.9, levels)],
    )


def _summary(stage: Stage) -> str:
    names = " and ".join(stage.dataset.features[j] for j in stage.columns)
    return (
        f"{stage.dataset.target} against {names} for {len(stage.drawn):,} points, with the fit. "
        f"It ends with a training RMSE of {number(stage.run.train.rmse or 0)}."
    )
