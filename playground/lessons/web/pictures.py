"""A small picture of each lesson, for the list: its first plot, without words."""

import base64

import numpy as np
from PIL import Image

from playground.arrays import Array
from playground.export.picture.axes import Axes, Scale
from playground.export.picture.canvas import Box, Canvas
from playground.export.picture.files import encoded
from playground.export.picture.plot import draw_layers
from playground.lessons.lesson import Lesson
from playground.scenes.overlay import small
from playground.scenes.panels import Plot

WIDTH, HEIGHT, DENSITY = 140, 140, 2
INK = (112, 124, 138)  # a grey that shows on light and on dark


def webp(lesson: Lesson) -> bytes:
    """See-through, so that one file suits both themes."""
    scene = lesson.steps[0].tried_out().scene
    plots = [small(panel, "", "") for panel in scene.panels if isinstance(panel, Plot)]
    on_white, on_black = (_drawn(plots[:1], scene.timeline.last, paper) for paper in (255, 0))
    alpha = np.clip(255 - (on_white - on_black).mean(axis=2, keepdims=True), 0, 255)
    colours = np.clip(255 * on_black / np.maximum(alpha, 1), 0, 255)
    return encoded(Image.fromarray(np.dstack([colours, alpha]).round().astype(np.uint8)), "WEBP", quality=50)


def data_url(lesson: Lesson) -> str:
    return f"data:image/webp;base64,{base64.b64encode(webp(lesson)).decode()}"


def _drawn(plots: list[Plot], frame: int, paper: int) -> Array:
    image = Image.new("RGB", (WIDTH * DENSITY, HEIGHT * DENSITY), (paper,) * 3)
    canvas = Canvas(image, DENSITY, {"paper": (paper,) * 3, "ink": INK, "muted": INK})
    for plot in plots:
        width = min(WIDTH, HEIGHT * np.ptp(plot.x.span) / np.ptp(plot.y.span)) if plot.equal else WIDTH
        with canvas.within(Box((WIDTH - width) / 2, 0, width, HEIGHT)) as area:
            draw_layers(area, plot, Axes(Scale(plot.x, 0, width), Scale(plot.y, HEIGHT, 0)), frame, [])
    return np.asarray(image, float)
