"""A Text panel. Room is held for each text's longest frame, so that nothing jumps in a GIF."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from playground.export.picture import fonts
from playground.export.picture.canvas import Box, Canvas
from playground.export.picture.legend import draw_key, key_width
from playground.scenes import style
from playground.scenes.layers import at_frame
from playground.scenes.panels import Block, PerFrame, Readout, Sentence, Table, TextPanel

SIZES = (18, 17, 16, 15, 14, 13, 12)  # a picture cannot scroll, so text shrinks until it fits
LINE = 1.35  # a line's height, in sizes
GAP = 10
DEEPEST_SHADE = 0.55


@dataclass(frozen=True)
class Laid:
    """A block laid out at one size."""

    height: float
    draw: Callable[[Canvas, int], None]  # takes the frame
    too_wide: bool = False


def draw_text(canvas: Canvas, panel: TextPanel, frame: int) -> None:
    for size in SIZES:
        blocks = [_lay_out(block, canvas.width, size) for block in panel.blocks]
        overflows = sum(block.height + GAP for block in blocks) - GAP > canvas.height
        if not overflows and not any(block.too_wide for block in blocks):
            break
    top = 0
    for block in blocks:
        if top < canvas.height:
            with canvas.within(Box(0, top, canvas.width, block.height + 1)) as part:
                block.draw(part, frame)
        top += round(block.height) + GAP
    if overflows:
        canvas.fill(Box(0, canvas.height - 20, canvas.width, 20), "paper")
        canvas.text("… continued in the HTML export", 0, canvas.height - 9, 13, "muted")


def _lay_out(block: Block, room: float, size: float) -> Laid:
    if isinstance(block, Sentence):
        return _sentence(block, room, size)
    return _readout(block, room, size) if isinstance(block, Readout) else _table(block, room, size)


def _longest(texts: PerFrame) -> str:
    return texts if isinstance(texts, str) else max(texts, key=len)


def _sentence(sentence: Sentence, room: float, size: float) -> Laid:
    padding, size = (10, size + 2) if sentence.formula else (0, size)
    room -= 2 * padding
    lines = len(fonts.wrapped(_longest(sentence.text), 0.97 * room, size))

    def draw(canvas: Canvas, frame: int) -> None:
        if sentence.formula:
            canvas.fill(Box(0, 0, canvas.width, canvas.height), "tint")
        for i, line in enumerate(fonts.wrapped(at_frame(sentence.text, frame), room, size, lines)):
            canvas.text(line, padding, padding / 2 + LINE * size * (i + 0.5), size)

    return Laid(lines * LINE * size + padding, draw)


def _readout(readout: Readout, room: float, size: float) -> Laid:
    large, height = round(1.4 * size), round(3.1 * size)
    widths = [
        max(fonts.width(label, size - 1), fonts.width(_longest(value), large, bold=True))
        for label, value in readout.items
    ]
    columns = max(1, min(len(widths), int((room + 14) // (max(widths) + 14))))

    def draw(canvas: Canvas, frame: int) -> None:
        for i, (label, value) in enumerate(readout.items):
            x, y = i % columns * (room + 14) / columns, i // columns * height
            canvas.text(label, x, y + 0.6 * size, size - 1, "muted")
            canvas.text(at_frame(value, frame), x, y + 1.95 * size, large, bold=True)

    return Laid(-(-len(widths) // columns) * height, draw)


def _table(table: Table, room: float, size: float) -> Laid:
    indent, height = max(map(key_width, table.keys), default=0), round(1.6 * size)
    rows = [table.header, *table.rows]
    widths = np.max([[fonts.width(_longest(c), size, j == 0) for j, c in enumerate(row)] for row in rows], 0)
    spare = room - indent - widths.sum() - GAP * (len(widths) - 1)
    while (excess := indent + widths.sum() + GAP * (len(widths) - 1) - room) > 0 and widths.max() > size:
        widths[widths.argmax()] -= min(excess + 0.1, size / 2)
    gap = GAP + max(0, spare) / max(1, len(widths) - 1)
    right_edges = (indent + np.cumsum(widths + gap) - gap).tolist()
    top = height * bool(table.over)

    def draw(canvas: Canvas, frame: int) -> None:
        if table.over:
            canvas.text(table.over, (right_edges[0] + room) / 2, height / 2, size, "muted", align=0.5)
        for i, row in enumerate(rows):
            y, colour = top + height * (i + 0.5), "ink" if i else "muted"
            canvas.fill(Box(0, y + height / 2 - 1, room, 1), "rule")
            if 0 < i <= len(table.keys):
                draw_key(canvas, table.keys[i - 1], 1, y)
            for j, cell in enumerate(row):
                bold = j == 0 and i > 0
                text = fonts.fitted(at_frame(cell, frame), widths[j] + gap - 4, size, bold)
                if table.shades is None or not j:
                    canvas.text(text, right_edges[j] if j else indent, y, size, colour, bold, align=j > 0)
                    continue
                box = Box(right_edges[j - 1], y - height / 2, widths[j] + gap, height)
                if i:
                    canvas.fill(box, style.BLUE, DEEPEST_SHADE * at_frame(table.shades, frame)[i - 1, j - 1])
                canvas.text(text, box.left + box.width / 2, y, size, colour, align=0.5)

    return Laid(top + len(rows) * height, draw, too_wide=bool(spare < 0))
