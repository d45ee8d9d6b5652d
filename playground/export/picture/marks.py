"""The layers that are drawn above a plot: lines, trails, markers, edges, labels and the cursor."""

import numpy as np

from playground.arrays import Matrix
from playground.export.picture.axes import Axes
from playground.export.picture.canvas import Box, Canvas
from playground.scenes.layers import Cursor, Edges, Labels, Layer, Lines, Markers, Trail, at_frame
from playground.scenes.style import DASHED


def draw_mark(canvas: Canvas, layer: Layer, axes: Axes, frame: int) -> None:
    match layer:
        case Lines():
            points, width = axes.place(at_frame(layer.points, frame)), None if layer.filled else layer.width
            canvas.line(points, layer.colour, width, layer.dash, layer.opacity)
        case Trail():
            draw_trail(canvas, layer, axes.place(layer.points), frame)
        case Markers():
            points = axes.place(at_frame(layer.points, frame))
            shown = np.ones(len(points)) if layer.shown is None else at_frame(layer.shown, frame)
            for i in np.flatnonzero(shown).tolist():
                colour, edge = (layer.fills[i], layer.colour) if layer.fills else (layer.colour, "paper")
                canvas.marker(
                    points[i].tolist(), layer.symbol, layer.size, colour, layer.hollow, edge, layer.opacity
                )
        case Edges():
            strengths = at_frame(layer.strengths, frame).tolist()
            for ends, strength in zip(axes.place(layer.ends), strengths, strict=True):
                weight, colour = min(1, abs(strength)), layer.colours[strength >= 0]
                canvas.line(ends, colour, 0.5 + 4 * weight, DASHED * (strength < 0), 0.35 + 0.55 * weight)
        case Labels():
            centres = axes.place(at_frame(layer.points, frame)) + np.multiply(layer.offset, (1, -1))
            for text, (x, y) in zip(at_frame(layer.texts, frame), centres.tolist(), strict=False):
                canvas.label(text, x, y, layer.colour)
        case Cursor():
            x = float(np.clip(axes.x.place(at_frame(layer.x, frame)), -2, canvas.width + 2))
            canvas.fill(Box(x, 0, canvas.width - x + 1, canvas.height), "paper", 0.65)
            canvas.line(np.array([[x, 0], [x, canvas.height]]), "muted", 1.5)


def draw_trail(canvas: Canvas, trail: Trail, places: Matrix, frame: int) -> None:
    path = places[: 1 + int(frame if trail.reached is None else at_frame(trail.reached, frame))]
    if len(path):
        canvas.line(path, trail.colour, 2.5, trail.dash)
        canvas.marker(path[-1].tolist(), "circle", 11, trail.colour)
