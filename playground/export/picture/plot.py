"""A Plot panel: axes and legend around an area of fields, traces and marks."""

import numpy as np

from playground.export.picture import fonts, traces
from playground.export.picture.axes import Axes, Scale, ticks, title
from playground.export.picture.canvas import Box, Canvas
from playground.export.picture.fields import Field
from playground.export.picture.marks import draw_mark
from playground.export.picture.traces import COLOUR_BAR_ROOM, LEGEND_ROW, SIZE
from playground.scenes.figures import Axis
from playground.scenes.layers import Heat, Regions
from playground.scenes.panels import Plot

TEXT_ROOM = 21
TICK_SPACING = 58


def draw_plot(canvas: Canvas, plot: Plot, frame: int) -> None:
    layout, data = plot.figure["layout"], plot.figure["data"]
    x, y = layout["xaxis"], layout["yaxis"]
    y_ticks = ticks(y, canvas.height / TICK_SPACING)
    tick_room = max((fonts.width(text, SIZE) + 8 for text in y_ticks[1]), default=2)
    left = round(tick_room + TEXT_ROOM * bool(title(y)))
    bottom = 2 + TEXT_ROOM * (x.get("showticklabels", True) + bool(title(x)))
    bar = next((trace["marker"] for trace in data if trace.get("marker", {}).get("showscale")), None)
    legend = traces.legend_entries(data, canvas.width - left) if layout.get("showlegend") else []
    top = 4 + (LEGEND_ROW * (legend[-1][2] + 1) if legend else 3)
    box = Box(0, 0, canvas.width, canvas.height).inset(left, top, COLOUR_BAR_ROOM if bar else 6, bottom)
    if "scaleanchor" in y:
        box = _with_equal_units(box, x, y)
    axes = Axes(Scale(x, 0, box.width), Scale(y, box.height, 0))
    x_ticks = ticks(x, box.width / TICK_SPACING)
    across, down = axes.x.place(x_ticks[0]).tolist(), axes.y.place(y_ticks[0]).tolist()

    with canvas.within(box) as area:
        fields = {
            i: Field(area, layer, axes, frame)
            for i, layer in enumerate(plot.layers)
            if isinstance(layer, Regions | Heat)
        }
        for field in fields.values():
            field.shade()
        for place in across if x.get("showgrid", True) else ():
            area.fill(Box(place - 0.5, 0, 1, box.height), "grid")
        for place in down if y.get("showgrid", True) else ():
            area.fill(Box(0, place - 0.5, box.width, 1), "grid")
        for trace in data:
            traces.draw_trace(area, trace, axes)
        for i, layer in enumerate(plot.layers):
            if i in fields:
                fields[i].outline()
            else:
                draw_mark(area, layer, axes, frame)

    _draw_x_axis(canvas, x, box, across, x_ticks[1])
    if y.get("visible", True):
        canvas.fill(Box(box.left - 1, box.top, 1, box.height + 1), "muted")
        for place, text in zip(down, y_ticks[1], strict=True):
            canvas.text(text, box.left - 6, box.top + place, SIZE, "muted", align=1)
        name = fonts.fitted(title(y), box.height, SIZE)
        canvas.text(name, box.left - left + 9, box.top + box.height / 2, SIZE, upright=True)
    legend_width = max((offset for _, offset, _ in legend), default=0) + 80
    for trace, offset, row in legend:
        start = max(left, min(box.left, canvas.width - legend_width))
        traces.draw_legend_entry(canvas, trace, start + offset, LEGEND_ROW * (row + 0.5))
    if bar:
        traces.draw_colour_bar(canvas, bar, Box(box.left + box.width + 8, box.top, 10, box.height))


def _with_equal_units(box: Box, x: Axis, y: Axis) -> Box:
    aspect = float(np.ptp(x["range"]) / np.ptp(y["range"]))
    width = min(box.width, round(box.height * aspect))
    return Box(box.left + (box.width - width) // 2, box.top, width, min(box.height, round(width / aspect)))


def _draw_x_axis(canvas: Canvas, axis: Axis, box: Box, places: list[float], texts: list[str]) -> None:
    if not axis.get("visible", True):
        return
    base, free_from = box.top + box.height, -np.inf
    canvas.fill(Box(box.left, base, box.width, 1), "muted")
    for place, text in zip(places, texts, strict=True):
        width = fonts.width(text, SIZE)
        start = min(box.left + place - width / 2, canvas.width - width)
        if start >= free_from:  # a label that would touch the one before is left out
            canvas.text(text, start, base + 13, SIZE, "muted")
            free_from = start + width + 6
    name = fonts.fitted(title(axis), box.width, SIZE)
    canvas.text(name, box.left + box.width / 2, base + 11 + TEXT_ROOM * bool(texts), SIZE, align=0.5)
