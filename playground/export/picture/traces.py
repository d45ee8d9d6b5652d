"""The parts of Plotly that scenes use: scatter traces, their legend and a colour bar."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np

from playground.arrays import Matrix
from playground.export.picture import fonts
from playground.export.picture.axes import Axes, Scale, ticks
from playground.export.picture.canvas import Box, Canvas
from playground.scenes.figures import Trace

LEGEND_ROW, KEY_WIDTH, SIZE = 22, 28, 15
COLOUR_BAR_ROOM = 64


def draw_trace(canvas: Canvas, trace: Trace, axes: Axes) -> None:
    _draw_at(canvas, trace, axes.place(np.array([trace["x"], trace["y"]], float).T))


def legend_entries(traces: Sequence[Trace], room: float) -> list[tuple[Trace, float, int]]:
    """Each trace that the legend lists, with its distance from the left and its row."""
    entries, x, row = [], 0.0, 0
    for trace in traces:
        if trace.get("name") and trace.get("showlegend", True):
            width = KEY_WIDTH + fonts.width(html.unescape(trace["name"]), SIZE)
            if x and x + width > room:
                x, row = 0, row + 1
            entries.append((trace, x, row))
            x += width + 12
    return entries


def draw_legend_entry(canvas: Canvas, trace: Trace, x: float, y: float) -> None:
    marker = trace.get("marker", {})
    plain = {"color": "muted"} if "colorscale" in marker else {}
    key = trace | {"marker": marker | plain | {"size": min(14, marker.get("size", 6))}}
    if "lines" in trace["mode"]:
        _draw_at(canvas, key | {"mode": "lines"}, np.array([[x, y], [x + KEY_WIDTH - 6, y]]))
    if "markers" in trace["mode"]:
        _draw_at(canvas, key | {"mode": "markers"}, np.array([[x + KEY_WIDTH / 2 - 2, y]]))
    canvas.text(html.unescape(trace["name"]), x + KEY_WIDTH, y, SIZE)


def draw_colour_bar(canvas: Canvas, marker: dict[str, Any], box: Box) -> None:
    stops = [colour for _, colour in marker["colorscale"]]
    for y, colour in enumerate(canvas.colours_along(stops, np.linspace(1, 0, round(box.height))).tolist()):
        canvas.fill(Box(box.left, box.top + y, box.width, 1), tuple(colour))
    scale = Scale({"range": [marker["cmin"], marker["cmax"]]}, box.top + box.height, box.top)
    values, texts = ticks(scale.axis, box.height / 60)
    for y, text in zip(scale.place(values).tolist(), texts, strict=True):
        canvas.text(text, box.left + box.width + 4, y, SIZE, "muted")


def _draw_at(canvas: Canvas, trace: Trace, places: Matrix) -> None:
    line, marker = trace.get("line", {}), trace.get("marker", {})
    if trace.get("fill") == "toself":
        canvas.line(places, trace["fillcolor"], None, opacity=trace.get("opacity", 1))
    if "lines" in trace["mode"]:
        canvas.line(places, line["color"], line["width"], line["dash"] != "solid", trace.get("opacity", 1))
    if "markers" not in trace["mode"]:
        return
    if "maxdisplayed" in marker:
        places = places[:: 1 + len(places) // marker["maxdisplayed"]]
    colours = [marker.get("color", line.get("color"))] * len(places)
    if not isinstance(marker.get("color", ""), str):
        shares = (marker["color"] - marker["cmin"]) / (marker["cmax"] - marker["cmin"])
        stops = [colour for _, colour in marker["colorscale"]]
        colours = list(map(tuple, canvas.colours_along(stops, shares).tolist()))
    symbol, is_open, _ = marker.get("symbol", "circle").partition("-open")
    edge = {"color": "paper", "width": 0} | marker.get("line", {})
    for place, colour in zip(places.tolist(), colours, strict=True):
        look = (None, colour, edge["width"]) if is_open else (colour, edge["color"], 2 * edge["width"])
        canvas.marker(place, symbol, marker.get("size", 6), *look)
