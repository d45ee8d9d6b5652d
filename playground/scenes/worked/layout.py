"""Sharing the screen between a picture and its working, which may be three lines long or thirty."""

from dataclasses import replace

from playground.scenes.panels import FITTED, Grid, Panel, Plot, Sentence, Table, TextPanel

COLUMNS, WITH_IMAGE = (1, 1.1), (2.2, 1, 3.3)
# In rows of a table: the height of the screen, the same in large type, and the least that a plot needs.
ROOM, LARGE_ROOM, PLOT_ROOM = 17, 15, 6
LETTERS = 68  # in a line


def arranged(
    pictures: list[Panel], inner: TextPanel | None, worked: TextPanel, spare: Plot
) -> tuple[Grid, list[Panel]]:
    """Text fills the right column, as large as fits. Room that is left goes to the `spare` plot."""
    texts = [inner, worked] if inner else [worked]
    lines = sum(map(_lines, texts))
    if inner and (lines > ROOM or len(pictures) > 1):
        areas = (
            " ".join([*(each.key for each in pictures), worked.key]),
            f"{inner.key} " * len(pictures) + worked.key,
        )
        grid = Grid(areas, COLUMNS if len(pictures) == 1 else WITH_IMAGE, (1, FITTED))
        return grid, [*pictures, inner, replace(worked, large=_lines(worked) <= LARGE_ROOM - 1)]
    below = pictures[1:] or [spare] * (lines <= ROOM - PLOT_ROOM)
    right = [*(replace(text, large=lines <= LARGE_ROOM - PLOT_ROOM * len(below)) for text in texts), *below]
    rows = [FITTED] * (len(right) - 1) + [1]
    return Grid([f"{pictures[0].key} {each.key}" for each in right], COLUMNS, rows), [pictures[0], *right]


def _lines(panel: TextPanel) -> float:
    height = 1.0
    for block in panel.blocks:
        if isinstance(block, Table):
            height += len(block.rows) + 1.3
        elif isinstance(block, Sentence):
            wrapped = sum(1 + len(line) // LETTERS for line in max(block.text, key=len).split("\n"))
            height += 0.75 * wrapped + 0.3 + 0.6 * block.formula
    return height
