"""Each kind of layer as Plotly traces. A layer gives the same number of traces at every frame."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from playground.arrays import Matrix
from playground.export.figure import fields
from playground.export.figure.look import Trace, colour, plain, stroke
from playground.scenes.figures import separate
from playground.scenes.layers import (
    Cursor,
    Edges,
    Heat,
    Labels,
    Layer,
    Lines,
    Markers,
    Regions,
    Trail,
    at_frame,
)
from playground.scenes.panels import Plot
from playground.scenes.style import DASHED

EDGE_WIDTHS = 4  # a trace has one width, so edges are sorted into a few


def scatter(points: Matrix, mode: str, **look: Any) -> Trace:
    if not len(points):  # an empty trace would leave the legend
        points = np.full((1, points.shape[1]), np.nan)
    kind = "scatter" if points.shape[1] == 2 else "scatter3d"
    return {"type": kind, "mode": mode, **dict(zip("xyz", points.T, strict=False)), **look}


def lines(layer: Lines, frame: int, _: Plot) -> Iterator[Trace]:
    line = stroke(layer.colour, 0 if layer.filled else layer.width, layer.dash)
    fill = {"fill": "toself", "fillcolor": line["color"]} if layer.filled else {}
    yield scatter(at_frame(layer.points, frame), "lines", line=line, opacity=layer.opacity, **fill)


def trail(layer: Trail, frame: int, _: object) -> Iterator[Trace]:
    path = layer.points[: 1 + int(frame if layer.reached is None else at_frame(layer.reached, frame))]
    is_flat = path.shape[1] == 2  # in 3-D, lines are thinner, beads are larger, and dashes have names
    line = stroke(layer.colour, 2.5, layer.dash) if is_flat else stroke(layer.colour, 6)
    yield scatter(path, "lines", line=line)
    yield scatter(path[-1:], "markers", marker={"color": line["color"], "size": 11 if is_flat else 6})


def markers(layer: Markers, frame: int, _: Plot) -> Iterator[Trace]:
    points = at_frame(layer.points, frame)
    shown = np.ones(len(points), bool) if layer.shown is None else at_frame(layer.shown, frame).astype(bool)
    symbol = "cross-thin-open" if layer.symbol == "plus" else layer.symbol + "-open" * layer.hollow
    is_open = symbol.endswith("-open")
    marker = {
        "symbol": symbol,
        "size": layer.size,
        "color": [colour(layer.fills[i]) for i in np.flatnonzero(shown).tolist()]
        if layer.fills
        else colour(layer.colour),
        "line": {"color": colour(layer.colour if layer.fills else "paper"), "width": 1.5 if is_open else 0.7},
    }
    yield scatter(points[shown], "markers", marker=marker, opacity=layer.opacity)


def edges(layer: Edges, frame: int, _: Plot) -> Iterator[Trace]:
    strengths = at_frame(layer.strengths, frame)
    ranks = np.minimum(np.abs(strengths) * EDGE_WIDTHS, EDGE_WIDTHS - 1) // 1
    for is_positive in (False, True):
        for rank in range(EDGE_WIDTHS):
            ends = layer.ends[(ranks == rank) & ((strengths >= 0) == is_positive)]
            weight = (rank + 0.5) / EDGE_WIDTHS
            line = stroke(layer.colours[is_positive], 0.5 + 4 * weight, () if is_positive else DASHED)
            yield scatter(separate(ends[None])[0], "lines", line=line, opacity=0.35 + 0.55 * weight)


def labels(layer: Labels, frame: int, _: Plot) -> Iterator[Trace]:
    right, up = np.sign(layer.offset).astype(int)
    yield scatter(
        at_frame(layer.points, frame),
        "markers+text",  # an unseen marker holds the text away from its place
        marker={"size": max(0, 2 * np.abs(layer.offset).max() - 14), "opacity": 0},
        text=[plain(text) for text in at_frame(layer.texts, frame)],
        textposition=f"{('middle', 'top', 'bottom')[up]} {('center', 'right', 'left')[right]}",
        textfont={} if layer.colour == "ink" else {"color": colour(layer.colour)},
        hoverinfo="skip",
    )


def cursor(layer: Cursor, frame: int, plot: Plot) -> Iterator[Trace]:
    ends = np.array([[at_frame(layer.x, frame), y] for y in plot.y.span])
    yield scatter(ends, "lines", line=stroke("muted", 1.5), hoverinfo="skip")


TRANSLATIONS: dict[type[Layer], Callable[[Any, int, Plot], Iterator[Trace]]] = {
    Regions: fields.regions,
    Heat: fields.heat,
    Lines: lines,
    Trail: trail,
    Markers: markers,
    Edges: edges,
    Labels: labels,
    Cursor: cursor,
}
