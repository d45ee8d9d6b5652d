"""One frame of a scene: a heading, the panels in their grid, and any warning or notes."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from playground.arrays import Indices
from playground.export.picture import fonts
from playground.export.picture.canvas import Box, Canvas
from playground.export.picture.plot import draw_plot
from playground.export.picture.surface import draw_surface
from playground.export.picture.text import draw_text
from playground.scenes.layers import at_frame
from playground.scenes.panels import FITTED, Grid, Plot, Scene, Surface

WIDTH, HEIGHT = 1120, 630  # 16:9
MARGIN, GAP, HEADING, PANEL_TITLE = 20, 20, 56, 26
NOTE_SIZE, NOTE_HEIGHT, MOST_NOTE_LINES = 14, 19, 2


def draw_slide(scene: Scene, title: str, frame: int, dark: bool, density: int = 1) -> Image.Image:
    """`density` is the image's pixels to each of the layout's."""
    canvas = Canvas.blank(WIDTH, HEIGHT, density, dark)
    labels, room = scene.timeline.labels, WIDTH - 2 * MARGIN
    label_room = fonts.width(max(labels, key=len), 19, bold=True) + GAP
    canvas.text(fonts.fitted(title, room - label_room, 23, bold=True), MARGIN, 28, 23, bold=True)
    canvas.text(at_frame(labels, frame), WIDTH - MARGIN, 29, 19, "muted", bold=True, align=1)

    notes, last_notes = (_note_lines(scene, at, room) for at in (frame, scene.timeline.last))
    bottom = HEIGHT - 10 - NOTE_HEIGHT * len(last_notes)  # the same for every frame, or a GIF would jump
    for i, line in enumerate(notes):
        canvas.text(line, MARGIN, bottom + NOTE_HEIGHT * (i + 0.6), NOTE_SIZE, "muted")

    for panel in scene.panels:
        box = panel_area(scene.grid, panel.key, Box(MARGIN, HEADING, room, bottom - HEADING))
        if panel.title:
            heading = fonts.fitted(panel.title, box.width, 17, bold=True)
            canvas.text(heading, box.left, box.top + 11, 17, bold=True)
            box = box.inset(top=PANEL_TITLE)
        with canvas.within(box) as part:
            if isinstance(panel, Plot):
                draw_plot(part, panel, frame)
            elif isinstance(panel, Surface):
                draw_surface(part, panel, frame)
            else:
                draw_text(part, panel, frame)
    return canvas.image


def _note_lines(scene: Scene, frame: int, room: float) -> list[str]:
    warning = [scene.verdict, *([scene.advice.sentence] if scene.advice else [])]
    remarks = warning * (scene.warning and scene.verdict_is_due(frame)) + list(scene.notes)
    sentences = " ".join(remark.removesuffix(".") + "." for remark in remarks)
    return fonts.wrapped(sentences, room, NOTE_SIZE, MOST_NOTE_LINES) if remarks else []


def panel_area(grid: Grid, key: str, whole: Box) -> Box:
    cells = np.array([row.split() for row in grid.areas])
    rows, columns = np.nonzero(cells == key)
    left, width = _span(grid.columns or [1] * cells.shape[1], columns, whole.width, GAP)
    top, height = _span(grid.rows or [1] * len(cells), rows, whole.height, GAP / 2)
    return Box(whole.left + left, whole.top + top, width, height)


def _span(shares: Sequence[float], taken: Indices, length: float, gap: float) -> tuple[int, int]:
    shares = [1] * len(shares) if FITTED in shares else shares  # a picture shrinks its text to fit
    edges = np.cumsum(np.array([0, *shares]) / sum(shares)) * (length + gap)
    start, end = edges[taken.min()], edges[taken.max() + 1]
    return round(start), round(end - start - gap)
