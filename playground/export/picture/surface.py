"""A Surface panel: a landscape in a box, with trails over it."""

import math
from functools import partial

import numpy as np
from PIL import Image, ImageDraw

from playground.arrays import Array
from playground.export.picture import fonts
from playground.export.picture.canvas import Canvas
from playground.export.picture.marks import draw_trail
from playground.scenes.panels import Surface

RELIEF = 1.2  # the box's height; it is 2 wide and 2 deep
LABEL_ROOM = 16
FINE = 2


def draw_surface(canvas: Canvas, surface: Surface, frame: int) -> None:
    finite = surface.heights[np.isfinite(surface.heights)]
    low, spread = finite.min(), np.ptp(finite) or 1
    project = partial(_project, canvas, surface.angles)
    floor = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]])
    floor = np.roll(floor, -project(floor)[:, 0].argmin(), axis=0)  # the upright axis stands furthest left
    up = np.array([0, 0, 1])
    canvas.line(project(np.array([floor[0] + up, *floor, floor[0]]))[:, :2], "muted", 1)
    _draw_tiles(canvas, surface, np.clip(np.nan_to_num((surface.heights - low) / spread), 0, 1))
    sides = np.array([[0, 1.25, 0], [1.25, 0, 0]])
    near_sides = np.where(project(sides)[:, 2:] < 0, sides, -sides) - 0.06 * up
    name_places = project(np.array([*near_sides, floor[0] + 1.1 * up]))
    for name, (x, y, _) in zip(surface.axes, name_places.tolist(), strict=True):
        canvas.label(name, max(x, fonts.width(name, 15, bold=True) / 2 + 2), y)
    left, right, bottom, top = surface.extent
    for trail in surface.trails:
        shares = (trail.points - [left, bottom, low]) / [right - left, top - bottom, spread]
        draw_trail(canvas, trail, project(shares.clip(0, 1) * [2, 2, 1] - [1, 1, 0])[:, :2], frame)


def _project(canvas: Canvas, angles: tuple[float, float], points: Array) -> Array:
    """(..., 3) places in the box as x, y on the canvas and distance from the eye."""
    (yaw, pitch), (x, y, z) = angles, np.moveaxis(points, -1, 0)
    across, away = x * math.cos(yaw) - y * math.sin(yaw), x * math.sin(yaw) + y * math.cos(yaw)
    up = away * math.sin(pitch) + (z - 0.5) * RELIEF * math.cos(pitch)
    diagonal = 2 * math.sqrt(2)
    tallest = diagonal * math.sin(pitch) + RELIEF * math.cos(pitch)
    zoom = min((canvas.width - 2 * LABEL_ROOM) / diagonal, (canvas.height - 2 * LABEL_ROOM) / tallest)
    return np.stack([canvas.width / 2 + zoom * across, canvas.height / 2 - zoom * up, away], axis=-1)


def _draw_tiles(canvas: Canvas, surface: Surface, levels: Array) -> None:
    """From back to front, so that nearer tiles hide those behind."""
    x, y = np.meshgrid(np.linspace(-1, 1, levels.shape[1]), np.linspace(-1, 1, levels.shape[0]))
    nodes = np.stack([x, y, levels], axis=-1)
    tiles = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], axis=2).reshape(
        -1, 4, 3
    )
    seen = _project(canvas, surface.angles, tiles)
    order = np.argsort(-seen[:, 0, 2])
    outlines = (seen[order, :, :2] * canvas.density * FINE).reshape(-1, 8).tolist()
    colours = canvas.colours_along(surface.colours, tiles[order, :, 2].mean(axis=1)).tolist()
    large = canvas.image.resize(
        (canvas.image.width * FINE, canvas.image.height * FINE), Image.Resampling.NEAREST
    )
    pen = ImageDraw.Draw(large)
    for outline, colour in zip(outlines, colours, strict=True):
        pen.polygon(outline, tuple(colour), tuple(round(0.85 * channel) for channel in colour))
    canvas.image.paste(large.reduce(FINE))
