"""Short ways to make the commonest axes and layers."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from playground.arrays import Array, Vector
from playground.scenes.layers import Dash, Labels, Layer, Lines, Markers, Role
from playground.scenes.panels import Axis, Span, Ticks
from playground.scenes.style import DASHED
from playground.settings.values import ladder


def ticks_at(values: Iterable[float]) -> Ticks:
    return [(value, f"{value:g}".replace("-", "−")) for value in values]


def count_ticks(first: float, last: float) -> Ticks | None:
    """For a log axis of counts that is too short for the powers of ten alone."""
    return (
        [(n, f"{n:,.0f}") for n in ladder(max(first, 1), last)]
        if 5 * first < last < 50 * first and last > 2
        else None
    )


def padded(values: Array, margin: float = 0.08) -> Span:
    low, high = float(np.min(values)), float(np.max(values))
    pad = margin * (high - low) or 0.1 * abs(low) or 1.0
    return low - pad, high + pad


def rounded(span: Span, most_steps: int = 16) -> Span:
    """Widened to round numbers, so that an axis stands still while its contents change a little."""
    low, high = span
    step = ladder((high - low) / most_steps, high - low)[0]
    return math.floor(low / step) * step, math.ceil(high / step) * step


def log_span(values: Array, most_decades: float = 12) -> Span:
    positive = values[values > 0]
    if not len(positive):
        return 0.1, 1.0
    high = float(positive.max())
    return max(float(positive.min()), high / 10**most_decades) / 1.3, high * 1.3


def line(name: str, x: Array, y: Array, colour: str, dash: Dash = (), width: float = 2.5) -> Lines:
    return Lines(pairs(x, y)[None], colour, width, dash, name=name)


def guide(x: Sequence[float], y: Sequence[float]) -> Lines:
    """A faint dashed line to read the others against."""
    return Lines(pairs(np.array(x, float), np.array(y, float))[None], "muted", 1, DASHED, role="guide")


def dots(name: str, points: Array, colour: str, symbol: str, size: float, role: Role = "training") -> Markers:
    """Rows of the data. Test rows are hollow."""
    return Markers(points[None, :, :2], colour, symbol, size, role == "test", name=name, role=role)


def pairs(x: Array, y: Array) -> Array:
    """(..., 2) points from coordinates that broadcast together."""
    return np.stack(np.broadcast_arrays(x, y), axis=-1)


def separate(polylines: Array) -> Array:
    """(frames, lines, points, 2) as one polyline a frame, with the pen lifted between lines."""
    lift = np.full((*polylines.shape[:2], 1, 2), np.nan)
    return np.concatenate([polylines, lift], axis=2).reshape(len(polylines), -1, 2)


def rectangles(left: ArrayLike, right: ArrayLike, bottom: ArrayLike, top: ArrayLike) -> Array:
    """As one polyline a frame, from sides that broadcast to (frames, rectangles)."""
    x0, x1, y0, y1 = np.broadcast_arrays(*np.atleast_2d(left, right, bottom, top))
    return separate(pairs(np.stack([x0, x1, x1, x0, x0], -1), np.stack([y0, y0, y1, y1, y0], -1)))


def bars(name: str, heights: Vector, colours: Sequence[str], texts: Sequence[str] = ()) -> list[Layer]:
    """At 0, 1, 2 ... along a `named_axis`. A text stands above its bar, or above the axis if that hangs."""
    tops = pairs(np.arange(len(heights)), np.maximum(heights, 0))
    shapes = [
        Lines(rectangles(x - 0.4, x + 0.4, 0, height), colour, filled=True, name=name)
        for x, (height, colour) in enumerate(zip(heights, colours, strict=False))
    ]
    return [*shapes, Labels(tops[None], [texts], offset=(0, 12))]


def named_axis(names: Sequence[str]) -> Axis:
    return Axis("", (-0.6, len(names) - 0.4), ticks=list(enumerate(names)), grid=False)


def snapped(values: Array, span: float) -> Array:
    """To about a thousandth of an axis, so that many moving points pack small."""
    step = 2.0 ** (math.floor(math.log2(span)) - 10)
    return np.round(values / step) * step
