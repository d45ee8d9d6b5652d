"""Labelled bars, at 0, 1, 2 ... along the axis."""

from collections.abc import Sequence

from playground.arrays import Vector
from playground.scenes import style
from playground.scenes.figures import Axis, Trace, axis


def bars(
    name: str, heights: Vector, texts: Sequence[str], colours: str | Sequence[str] = style.BLUE
) -> Trace:
    return {
        "type": "bar",
        "name": name,
        "y": heights,
        "text": texts,
        "textposition": "outside",
        "textfont": {"size": 16},
        "constraintext": "none",
        "marker": {"color": colours},
        "hoverinfo": "skip",
    }


def named_axis(names: Sequence[str]) -> Axis:
    return axis("", (-0.6, len(names) - 0.4)) | {"tickvals": list(range(len(names))), "ticktext": names}
