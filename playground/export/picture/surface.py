"""A Surface panel, from the angle at which the player first shows it."""

import math

import numpy as np
from PIL import Image, ImageDraw

from playground.arrays import Array
from playground.export.picture import fonts
from playground.export.picture.canvas import Canvas
from playground.export.picture.marks import draw_trail
from playground.scenes.panels import Surface

YAW, PITCH = 0.6, 0.55
RELIEF = 1.2  # the box's height; it is 2 wide and 2 deep
LABEL_ROOM = 16
FINE = 2


def draw_surface(canvas: Canvas, surface: Surface, frame: int) -> None:
    finite = surface.heights[np.isfinite(surface.heights)]
    low, spread = finite.min(), np.ptp(finite) or 1
    frame_corners = [[-1, 1, 1], [-1, 1, 0], [-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]
    canvas.line(_project(canvas, np.array(frame_corners))[:, :2], "muted", 1)
    _draw_tiles(canvas, surface, np.clip(np.nan_to_num((surface.heights - low) / spread), 0, 1))
    name_places = _project(canvas, np.array([[0, -1.3, -0.08], [-1.3, 0, -0.08], [-1, 1, 1.1]]))
    for name, (x, y, _) in zip(surface.axes, name_places.tolist(), strict=True):
        canvas.label(name, max(x, fonts.width(name, 15, bold=True) / 2 + 2), y)
    left, right, bottom, top = surface.extent
    for trail in surface.trails:
        shares = (trail.points - [left, bottom, low]) / [right - left, top - bottom, spread]
        draw_trail(canvas, trail, _project(canvas, shares.clip(0, 1) * [2, 2, 1] - [1, 1, 0])[:, :2], frame)


def _project(canvas: Canvas, points: Array) -> Array:
    """(..., 3) places in the box as x, y on the canvas and distance from the eye."""
    x, y, z = np.moveaxis(points, -1, 0)
    across, away = x * math.cos(YAW) - y * math.sin(YAW), x * math.sin(YAW) + y * math.cos(YAW)
    up = away * math.sin(PITCH) + (z - 0.5) * RELIEF * math.cos(PITCH)
    diagonal = 2 * math.sqrt(2)
    tallest = diagonal * math.sin(PITCH) + RELIEF * math.cos(PITCH)
    zoom = min((canvas.width - 2 * LABEL_ROOM) / diagonal, (canvas.height - 2 * LABEL_ROOM) / tallest)
    return np.stack([canvas.width / 2 + zoom * across, canvas.height / 2 - zoom * up, away], axis=-1)


def _draw_tiles(canvas: Canvas, surface: Surface, levels: Array) -> None:
    """From back to front, so that nearer tiles hide those behind."""
    x, y = np.meshgrid(np.linspace(-1, 1, levels.shape[1]), np.linspace(-1, 1, levels.shape[0]))
    nodes = np.stack([x, y, levels], axis=-1)
    tiles = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], axis=2).reshape(
        -1, 4, 3
    )
    seen = _project(canvas, tiles)
    order = np.argsort(-seen[:, 0, 2])
    outlines = (seen[order, :, :2] * canvas.density * FINE).reshape(-1, 8).tolist()
    colours = canvas.colours_along(surface.colours, tiles[order, :, 2].mean(axis=1)).tolist()
    large = canvas.image.resize(
        (canvas.image.width * FINE, canvas.image.height * FINE), Image.Resampling.NEAREST
    )
    pen = ImageDraw.Draw(large)
    for outline, colour in zip(outlines, colours, strict=True):
        pen.polygon(outline, tuple(colour), tuple(round(0.8 * channel) for channel in colour))
    canvas.image.paste(large.reduce(FINE))
