"""A regression over its points: a curve with residuals for one feature, a colour field for two."""

import numpy as np

from playground.scenes import style
from playground.scenes.figures import padded, pairs, rounded, separate
from playground.scenes.layers import Heat, Lines, Markers
from playground.scenes.panels import Axis, Plot
from playground.scenes.pictures import points
from playground.scenes.polynomial import whole
from playground.scenes.stage import Stage
from playground.scenes.text import number, short

MOST_RESIDUALS = 80
SHADES = 64  # the player draws each once and copies it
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
        stage.axis(0),
        Axis(stage.dataset.shown_target, (low, high)),
        [
            *points.clouds(stage),
            Lines(residuals, "muted", 1.3),
            Lines(curve, style.ORANGE, 3.5, role="fit"),
            *points.coincidences(stage),
        ],
    )


def field_plot(stage: Stage) -> Plot:
    low, high = padded(stage.drawn.y, 0.01)
    at, rows, size = points.places(stage), len(stage.train), points.marker_size(stage) + 1
    fills = style.colours_along(LOW_TO_HIGH, ((stage.drawn.y - low) / (high - low) * SHADES).round() / SHADES)
    # The fill shows the value here, so test rows differ in shape instead of being hollow.
    training = Markers(
        at[None, :rows], "muted", size=size, fills=fills[:rows], name="training", role="training"
    )
    test = Markers(at[None, rows:], "muted", "diamond", size, fills=fills[rows:], name="test", role="test")
    layers = [training, test] if stage.test else [training]
    name = f"{number(stage.drawn.y.min())} to {number(stage.drawn.y.max())}"
    levels = np.linspace(low, high, 9)[1:-1].tolist()
    heat = Heat(stage.extent, whole(stage.field())[:, 0], low, high, LOW_TO_HIGH, 0.9, levels, name=name)
    return stage.plot(f"Predicted {short(stage.dataset.shown_target)}", _summary(stage), [*layers, heat])


def _summary(stage: Stage) -> str:
    names = " and ".join(stage.dataset.shown_features[j] for j in stage.columns)
    return (
        f"{stage.dataset.shown_target} against {names} for {len(stage.drawn):,} points, with the fit. "
        f"It ends with a training RMSE of {number(stage.run.train.rmse or 0)}."
    )
