"""Each kind of panel, in its part of the figure."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.export.figure.layers import TRANSLATIONS, trail
from playground.export.figure.look import CLEAR, RULE, Trace, colour_scale, plain
from playground.scenes.layers import at_frame
from playground.scenes.panels import Axis, Block, Plot, Readout, Sentence, Span, Surface, TextPanel

LETTERS_ACROSS, LINES_DOWN = 110, 19  # of the whole figure, roughly
ROW_PIXELS = 24


@dataclass(frozen=True)
class Place:
    number: str  # as in Plotly's xaxis, xaxis2, ...
    x: Span  # shares of the figure
    y: Span


Drawn = tuple[dict[str, Any], Callable[[int], Iterator[Trace]]]  # its layout, and its traces at a frame


def plot(panel: Plot, place: Place) -> Drawn:
    x, y = f"x{place.number}", f"y{place.number}"
    layout = {
        f"xaxis{place.number}": _axis(panel.x, place.x) | {"anchor": y},
        f"yaxis{place.number}": _axis(panel.y, place.y)
        | {"anchor": x, "constraintoward": "top"}
        | ({"scaleanchor": x} if panel.equal else {}),
    }

    def traces(frame: int) -> Iterator[Trace]:
        for layer in panel.layers:
            name = plain(layer.name)
            for i, trace in enumerate(TRANSLATIONS[type(layer)](layer, frame, panel)):
                is_listed = bool(name and i == 0 and trace["type"] == "scatter")
                group = f"{name} {layer.key.colour}" if name else None
                yield trace | {
                    "xaxis": x,
                    "yaxis": y,
                    "name": name,
                    "legendgroup": group,
                    "showlegend": is_listed,
                }

    return layout, traces


def surface(panel: Surface, place: Place) -> Drawn:
    (left, right, bottom, top), (rows, columns) = panel.extent, panel.heights.shape
    scene, (around, above) = f"scene{place.number}", panel.angles
    spans = (left, right), (bottom, top), (np.nanmin(panel.heights), np.nanmax(panel.heights))
    eye = 2.8 * np.array(
        [-math.sin(around) * math.cos(above), -math.cos(around) * math.cos(above), math.sin(above)]
    )
    layout = {
        "domain": {"x": place.x, "y": place.y},
        "camera": {"eye": dict(zip("xyz", eye, strict=True))},
        "aspectmode": "cube",
        **{
            f"{letter}axis": {"title": {"text": plain(title)}, "range": span}
            for letter, title, span in zip("xyz", panel.axes, spans, strict=True)
        },
    }
    ground = {
        "type": "surface",
        "x": np.linspace(left, right, columns),
        "y": np.linspace(bottom, top, rows),
        "z": panel.heights,
        "colorscale": colour_scale(panel.colours),
        "showscale": False,
    }

    def traces(frame: int) -> Iterator[Trace]:
        for trace in (ground, *(trace for each in panel.trails for trace in trail(each, frame, panel))):
            yield trace | {"scene": scene, "showlegend": False}

    return {scene: layout}, traces


def text(panel: TextPanel, place: Place) -> Drawn:
    """Each block is a table, since Plotly wraps text only there. Those with no room are left out."""
    letters = LETTERS_ACROSS * (place.x[1] - place.x[0])
    lines = [
        sum(1 + sum(map(len, row)) // letters for row in _rows(block, -1)) + 0.8 for block in panel.blocks
    ]
    edges = (place.y[1] - np.cumsum([0, *lines]) / LINES_DOWN).tolist()
    blocks = panel.blocks[: max(1, sum(top - 1 / LINES_DOWN > place.y[0] for top in edges[:-1]))]
    edges[len(blocks)] = place.y[0]
    widths = [
        [
            2 + max(len(word) for cell in column for word in cell.split(" "))
            for column in zip(*_rows(block, -1), strict=True)
        ]
        for block in panel.blocks
    ]
    look = {"fill": {"color": CLEAR}, "line": {"width": 0}, "height": ROW_PIXELS, "align": ["left", "right"]}

    def traces(frame: int) -> Iterator[Trace]:
        for i, block in enumerate(blocks):
            header, *columns = ([plain(cell) for cell in row] for row in _rows(block, frame))
            yield {
                "type": "table",
                "domain": {"x": place.x, "y": (edges[i + 1], edges[i])},
                "columnwidth": widths[i],
                "header": look | {"values": header},
                "cells": look | {"values": [*zip(*columns, strict=True)]},
            }

    return {}, traces


PANELS: dict[type, Callable[[Any, Place], Drawn]] = {Plot: plot, Surface: surface, TextPanel: text}


def _rows(block: Block, frame: int) -> list[list[str]]:
    if isinstance(block, Sentence):
        return [[at_frame(block.text, frame)]]
    if isinstance(block, Readout):
        return [[label for label, _ in block.items], [at_frame(value, frame) for _, value in block.items]]
    header = list(block.header)
    if block.over:
        header[0] = f"{header[0]}\u00a0↓ {block.over}\u00a0→"
    return [row for row in (header, *([at_frame(cell, frame) for cell in row] for row in block.rows)) if row]


def _axis(axis: Axis, domain: Span) -> dict[str, Any]:
    ticks, decades = axis.ticks or (), np.ptp(np.log10(axis.span)) if axis.log else 0
    chosen = {"tickvals": [value for value, _ in ticks], "ticktext": [plain(text) for _, text in ticks]}
    return ({} if axis.ticks is None else chosen) | {
        "domain": domain,
        "title": {"text": plain(axis.title), "standoff": 4},
        "type": "log" if axis.log else "linear",
        "range": np.log10(axis.span).tolist() if axis.log else axis.span,
        "constrain": "domain",
        "visible": axis.visible,
        "showgrid": axis.grid,
        "gridcolor": RULE,
        "zeroline": False,
        "tickformat": ".1~%" if axis.percent else "",
        "exponentformat": "power",
        "dtick": math.ceil(decades / 5) if decades > 1.2 else None,  # or Plotly crowds in the digits between
    }
