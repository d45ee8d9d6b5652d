"""A Plot panel: axes and legend around an area of fields and marks."""

import numpy as np

from playground.export.picture import fonts
from playground.export.picture.axes import Axes, Scale, ticks
from playground.export.picture.canvas import Box, Canvas
from playground.export.picture.fields import Field
from playground.export.picture.legend import draw_legend
from playground.export.picture.marks import draw_mark
from playground.scenes.layers import Heat, Regions
from playground.scenes.panels import Axis, Plot

SIZE, TEXT_ROOM = 15, 21
TICK_SPACING = 58


def draw_plot(canvas: Canvas, plot: Plot, frame: int) -> None:
    x, y = plot.x, plot.y
    y_values, y_texts = ticks(y, canvas.height / TICK_SPACING)
    tick_room = max((fonts.width(text, SIZE) + 8 for text in y_texts), default=2)
    left = round(tick_room + TEXT_ROOM * bool(y.title))
    bottom = 2 + TEXT_ROOM * (bool(ticks(x, 2)[1]) + bool(x.title))
    top = 7 + draw_legend(canvas, plot, left)
    box = Box(0, 0, canvas.width, canvas.height).inset(left, top, 6, bottom)
    if plot.equal:
        box = _with_equal_units(box, x, y)
    axes = Axes(Scale(x, 0, box.width), Scale(y, box.height, 0))
    x_values, x_texts = ticks(x, box.width / TICK_SPACING)
    across, down = axes.x.place(x_values).tolist(), axes.y.place(y_values).tolist()
    with canvas.within(box) as area:
        grid = [Box(place - 0.5, 0, 1, box.height) for place in across if x.grid]
        grid += [Box(0, place - 0.5, box.width, 1) for place in down if y.grid]
        draw_layers(area, plot, axes, frame, grid)
    if x.visible:
        _draw_x_axis(canvas, box, across, x_texts)
    below = box.top + box.height + 11 + TEXT_ROOM * bool(x_texts)
    canvas.text(fonts.fitted(x.title, box.width, SIZE), box.left + box.width / 2, below, SIZE, align=0.5)
    if y.visible:
        canvas.fill(Box(box.left - 1, box.top, 1, box.height + 1), "muted")
        for place, text in zip(down, y_texts, strict=True):
            canvas.text(text, box.left - 6, box.top + place, SIZE, "muted", align=1)
        name = fonts.fitted(y.title, box.height, SIZE)
        canvas.text(name, box.left - left + 9, box.top + box.height / 2, SIZE, upright=True)


def draw_layers(area: Canvas, plot: Plot, axes: Axes, frame: int, grid: list[Box]) -> None:
    fields = {
        i: Field(area, layer, axes, frame)
        for i, layer in enumerate(plot.layers)
        if isinstance(layer, Regions | Heat)
    }
    for field in fields.values():
        field.shade()
    for line in grid:
        area.fill(line, "grid")
    for i, layer in enumerate(plot.layers):
        if i in fields:
            fields[i].outline()
        else:
            draw_mark(area, layer, axes, frame)


def _with_equal_units(box: Box, x: Axis, y: Axis) -> Box:
    aspect = float(np.ptp(x.span) / np.ptp(y.span))
    width = min(box.width, round(box.height * aspect))
    spare = 0 if x.ticks == () else (box.width - width) // 2  # a bare picture stays under its title
    return Box(box.left + spare, box.top, width, min(box.height, round(width / aspect)))


def _draw_x_axis(canvas: Canvas, box: Box, places: list[float], texts: list[str]) -> None:
    base, free_from = box.top + box.height, -np.inf
    canvas.fill(Box(box.left, base, box.width, 1), "muted")
    for place, text in zip(places, texts, strict=True):
        width = fonts.width(text, SIZE)
        start = min(box.left + place - width / 2, canvas.width - width)
        if start >= free_from:  # a label that would touch the one before is left out
            canvas.text(text, start, base + 13, SIZE, "muted")
            free_from = start + width + 6
