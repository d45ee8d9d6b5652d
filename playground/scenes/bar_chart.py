"""Labelled bars, at 0, 1, 2 ... along the axis."""

from collections.abc import Sequence

import numpy as np

from playground.arrays import Array, Vector
from playground.scenes.figures import pairs
from playground.scenes.layers import Labels, Layer, Lines
from playground.scenes.panels import Axis


def bars(name: str, heights: Vector, colours: Sequence[str], texts: Sequence[str] = ()) -> list[Layer]:
    """Each text stands above its bar, or above the axis if the bar hangs below."""
    tops = pairs(np.arange(len(heights)), np.maximum(heights, 0))
    shapes = [
        Lines(rectangle(x - 0.4, x + 0.4, 0, height), colour, filled=True, name=name)
        for x, (height, colour) in enumerate(zip(heights, colours, strict=False))
    ]
    return [*shapes, Labels(tops[None], [texts], offset=(0, 12))]


def rectangle(left: float, right: float, bottom: float, top: float) -> Array:
    return np.array([[[left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]]], float)


def named_axis(names: Sequence[str]) -> Axis:
    return Axis("", (-0.6, len(names) - 0.4), ticks=list(enumerate(names)), grid=False)
