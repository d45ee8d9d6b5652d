"""Plotly figures as plain dictionaries, which are far quicker to build than its objects."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from playground.arrays import Array
from playground.scenes.panels import Figure
from playground.scenes.style import plotly_text
from playground.scenes.text import short
from playground.settings.values import ladder

Trace = dict[str, Any]
Axis = dict[str, Any]
Span = tuple[float, float]

LONGEST_TITLE, LONGEST_KEY = 44, 16
HIDDEN: Axis = {"showticklabels": False, "showgrid": False, "zeroline": False, "title": {"text": ""}}


def figure(traces: Sequence[Trace], x: Axis, y: Axis, legend: bool = True, equal: bool = False) -> Figure:
    if equal:
        x, y = x | {"constrain": "domain"}, y | {"constrain": "domain", "scaleanchor": "x"}
    return {"data": list(traces), "layout": {"xaxis": x, "yaxis": y, "showlegend": legend}}


def axis(title: str, span: Span, log: bool = False) -> Axis:
    made: Axis = {
        "title": {"text": plotly_text(short(title, LONGEST_TITLE))},
        "range": list(span),
        "zeroline": False,
    }
    if log:
        decades = [math.log10(end) for end in span]
        made |= {"type": "log", "range": decades, "minorloglabels": "complete"}
        if decades[1] - decades[0] > 1.2:  # otherwise Plotly crowds in the digits between
            made["dtick"] = math.ceil((decades[1] - decades[0]) / 5)
    return made


def field_axis(title: str, span: Span) -> Axis:
    """An axis for a shaded field, which grid lines would clutter."""
    return axis(title, span) | {"showgrid": False}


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


def line(name: str, x: Array, y: Array, colour: str, dashed: bool = False, width: float = 2.5) -> Trace:
    return {
        "type": "scatter",
        "mode": "lines" if len(x) > 1 else "markers",
        "name": plotly_text(name),
        "x": x,
        "y": y,
        "line": {"color": colour, "width": width, "dash": "dash" if dashed else "solid"},
        "hovertemplate": "%{x:.4~g}: %{y:.4~g}",
    }


def guide(x: Sequence[float], y: Sequence[float]) -> Trace:
    """A faint dashed line to read the others against."""
    return line("", np.array(x, float), np.array(y, float), "muted", True, 1) | {
        "showlegend": False,
        "hoverinfo": "skip",
        "hovertemplate": None,
    }


def dots(name: str, points: Array, colour: str, symbol: str, size: float, hollow: bool = False) -> Trace:
    return {
        "type": "scatter",
        "mode": "markers",
        "name": plotly_text(short(name, LONGEST_KEY)),
        "x": points[:, 0],
        "y": points[:, 1],
        "marker": {
            "color": colour,
            "symbol": symbol + "-open" * hollow,
            "size": size,
            "line": {"color": colour if hollow else "paper", "width": 1.8 if hollow else 0.7},
        },
        "hovertemplate": "%{x:.4~g}, %{y:.4~g}",
    }


def legend_entry(name: str, colour: str, symbol: str, size: float, hollow: bool = False) -> Trace:
    return dots(name, np.empty((0, 2)), colour, symbol, size, hollow) | {"x": [None], "y": [None]}


def between(shares: Array, nodes: int) -> Array:
    """(shares, nodes) weights that interpolate between evenly spaced nodes."""
    return np.maximum(0, 1 - np.abs(shares[:, None] * (nodes - 1) - np.arange(nodes)))


def pairs(x: Array, y: Array) -> Array:
    """(..., 2) points from coordinates that broadcast together."""
    return np.stack(np.broadcast_arrays(x, y), axis=-1)


def separate(polylines: Array) -> Array:
    """(frames, lines, points, 2) as one polyline a frame, with the pen lifted between lines."""
    lift = np.full((*polylines.shape[:2], 1, 2), np.nan)
    return np.concatenate([polylines, lift], axis=2).reshape(len(polylines), -1, 2)
