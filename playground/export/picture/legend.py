"""A plot's legend, and the keys that it shares with tables."""

import numpy as np

from playground.export.picture import fonts
from playground.export.picture.canvas import Box, Canvas
from playground.scenes.layers import Key
from playground.scenes.panels import Plot

MANY = 12  # more entries than this are set small, since a picture cannot scroll


def draw_legend(canvas: Canvas, plot: Plot, left: float) -> int:
    """Returns the height that it took."""
    entries, x, rows = plot.entries, canvas.width, 0
    size, height = (15, 22) if len(entries) <= MANY else (12, 16)
    for name, key in entries:
        width = key_width(key) + fonts.width(name, size)
        if x + width > canvas.width:
            x, rows = left, rows + 1
        draw_key(canvas, key, x, height * (rows - 0.5))
        canvas.text(name, x + key_width(key), height * (rows - 0.5), size)
        x += width + 0.8 * size
    return rows * height


def key_width(key: Key) -> int:
    return 18 if key.symbol else 36


def draw_key(canvas: Canvas, key: Key, x: float, y: float) -> None:
    if key.symbol:
        canvas.marker((x + 7, y), key.symbol, key.size, key.colour, key.hollow)
        if key.ringed:
            canvas.marker((x + 7, y), "circle", 6, "muted", False)
    elif key.strip:
        for i, colour in enumerate(canvas.colours_along(key.strip, np.linspace(0, 1, 31)).tolist()):
            canvas.fill(Box(x + i, y - 6, 1, 12), tuple(colour))
    else:
        canvas.line(np.array([[x, y], [x + 31, y]]), key.colour, 3, key.dash)
