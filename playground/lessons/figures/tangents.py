"""A curve with its tangent at one place."""

from collections.abc import Callable

import numpy as np

from playground.arrays import Array
from playground.scenes import style
from playground.scenes.figures import line, pairs
from playground.scenes.layers import Markers
from playground.scenes.panels import Axis, Plot
from playground.scenes.text import number


def tangent(
    title: str,
    curve: Callable[[Array], Array],
    at: float,
    slope: float,
    x: Axis,
    y: Axis,
    since: float = -np.inf,
) -> Plot:
    """The curve is drawn from `since` on, so that it need not give an answer away."""
    places, height = np.linspace(max(since, x.span[0]), x.span[1], 401)[1:], float(curve(np.array([at]))[0])
    ends = np.array(x.span)
    return Plot(
        "curve",
        title,
        f"{title}. At {number(at)} its slope is {number(slope)}.",
        x,
        y,
        [
            line("", places, curve(places), "ink", width=3.5),
            line(f"slope {number(slope)}", ends, height + slope * (ends - at), style.PINK, style.DASHED),
            Markers(pairs(np.array([[at]]), np.array(height)), style.PINK, size=14),
        ],
    )
