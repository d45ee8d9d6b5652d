"""Regions and Heat, as heatmaps and contours."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from playground.arrays import Matrix
from playground.export.figure.look import CLEAR, Trace, colour, colour_scale, stroke
from playground.scenes.layers import Extent, Heat, Regions, at_frame
from playground.scenes.panels import Plot
from playground.scenes.polynomial import whole

FEWEST_NODES = 40  # a class's lead bends where the runner-up changes, so a coarser grid is refined
LARGEST = 1e30  # fits in 32 bits


def regions(layer: Regions, frame: int, _: Plot) -> Iterator[Trace]:
    """Two classes share one trace. With more, each has its own, which shades where it leads."""
    scores = np.clip(whole(at_frame(layer.scores, frame)), -LARGEST, LARGEST)
    if len(scores) == 1:
        yield _region(layer, scores[0], _shades(layer, 0), _shades(layer, 1))
        yield from (_level(layer.extent, scores[0], z, stroke(layer.line, 1)) for z in layer.margins)
        return
    down, across = map(_refining, scores.shape[1:])
    scores = down @ scores @ across.T
    second, best = np.sort(scores, axis=0)[-2:]
    for k, score in enumerate(scores):
        lead = score - np.where(score == best, second, best)
        yield _region(layer, lead, [CLEAR] * len(layer.shading), _shades(layer, k))


def heat(layer: Heat, frame: int, _: Plot) -> Iterator[Trace]:
    values = at_frame(layer.values, frame)
    scale = {"zmin": layer.low, "zmax": layer.high, "colorscale": colour_scale(layer.colours, layer.opacity)}
    yield (
        _grid("heatmap", layer.extent, values, layer.pixels)
        | scale
        | {"zsmooth": not layer.pixels and "best"}
    )
    if len(layer.contours):
        # Plotly spaces its contours evenly, so it is given each value's rank among the levels.
        levels = np.sort(layer.contours)
        gaps = np.diff(levels) if len(levels) > 1 else [layer.high - layer.low]
        ranks = np.interp(
            values, [levels[0] - gaps[0], *levels, levels[-1] + gaps[-1]], range(-1, len(levels) + 1)
        )
        lines = _level(layer.extent, ranks, 0, {"color": colour("ink", 0.6), "width": 1})
        yield lines | {"contours": lines["contours"] | {"end": len(levels) - 1}}


def _refining(nodes: int) -> Matrix:
    """(new nodes, nodes) weights that interpolate."""
    places = np.linspace(0, nodes - 1, max(nodes, FEWEST_NODES))
    return np.column_stack([np.interp(places, range(nodes), one) for one in np.eye(nodes)])


def _shades(layer: Regions, k: int) -> list[str]:
    return [colour(layer.colours[k], opacity) for opacity in layer.shading]


def _region(layer: Regions, lead: Matrix, below: Sequence[str], above: Sequence[str]) -> Trace:
    """A line where the lead is 0, with shades that run from there to a full lead on each side."""
    trace = _level(layer.extent, lead, 0, stroke(layer.line, layer.width, layer.dash))
    if not above:
        return trace
    places = [*np.linspace(0, 0.5, len(below)), *np.linspace(0.5, 1, len(above))]
    return trace | {
        "contours": trace["contours"] | {"coloring": "heatmap"},
        "colorscale": [*zip(places, [*below[::-1], *above], strict=True)],
        "zmin": -layer.full_lead,
        "zmax": layer.full_lead,
    }


def _level(extent: Extent, values: Matrix, level: float, line: dict[str, Any]) -> Trace:
    contours = {"start": level, "end": level, "size": 1, "coloring": "none"}
    return _grid("contour", extent, values) | {"contours": contours, "line": line | {"smoothing": 0}}


def _grid(kind: str, extent: Extent, values: Matrix, pixels: bool = False) -> Trace:
    """With one more place than values along an axis, Plotly takes the places as the edges of cells."""
    (left, right, bottom, top), (rows, columns) = extent, values.shape
    return {
        "type": kind,
        "x": np.linspace(left, right, columns + pixels),
        "y": np.linspace(bottom, top, rows + pixels),
        "z": np.clip(values, -LARGEST, LARGEST).astype(np.float32),
        "showscale": False,
        "hoverinfo": "skip",
    }
