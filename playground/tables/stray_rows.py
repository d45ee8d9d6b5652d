"""Rows inside the table that are not data: the header again, or totals."""

import numpy as np

from playground.arrays import Array
from playground.tables.grid import Grid, Words
from playground.tables.layout import TOTAL
from playground.tables.numerals import Numerals

_FEW_ROWS = 6  # in fewer, one row can be the sum of the others by chance


def repeated_headers(grid: Grid) -> Array:
    """They come of joining files end to end."""
    found = np.full(len(grid.lines), any(grid.headings or ()))
    for heading, cells in zip(grid.headings or (), grid.columns, strict=False):
        if heading:
            texts = cells.texts if isinstance(cells, Words) else []
            same = [code for code, text in enumerate(texts) if text.casefold() == heading.casefold()]
            found &= np.isin(cells.codes, same) if same and isinstance(cells, Words) else False
    return found


def totals(grid: Grid, numerals: list[Numerals]) -> Array:
    """The first or last row, if its numbers are the sums of the others. The last, if it says so itself."""
    found = np.zeros(len(grid.lines), bool)
    if len(found) < _FEW_ROWS:
        return found
    columns = [column.values for column in numerals if np.count_nonzero(np.abs(column.values) > 0) > 3]
    sums = np.array([np.nansum(values) for values in columns])
    for row in 0, -1:
        cells = np.array([values[row] for values in columns])
        are_sums = np.isclose(2 * cells, sums, rtol=1e-3, atol=0) & (cells != 0)
        found[row] = are_sums.sum() > max(1, np.isfinite(cells).sum() / 2)
    for codes, texts in (cells for cells in grid.columns if isinstance(cells, Words)):
        is_label = len(texts) < len(codes) / 2 and np.sum(codes == codes[-1]) == 1
        found[-1] |= bool(is_label and TOTAL.fullmatch(texts[codes[-1]]))
    return found
