"""One sheet of an xlsx, xls or ods workbook as a grid."""

import pickle
import re
from threading import Semaphore

import numpy as np

from playground.arrays import Array
from playground.basics.capped import run_capped
from playground.basics.limits import MOST_WORKBOOK_MEMORY, WORKBOOK_MEMORY, WORKBOOK_SECONDS
from playground.basics.wording import listed, quoted
from playground.errors import InputError
from playground.tables import sheet_reader
from playground.tables.grid import Cells, Grid, as_words, check_extent
from playground.tables.layout import Layout, Row
from playground.tables.options import ReadOptions
from playground.tables.spelling import number_text, tidy
from playground.tables.table import find_name

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive; an old Office file
_turns = Semaphore(2)  # so that many visitors at once cannot multiply the cap on memory


def read_workbook(content: bytes, name: str, options: ReadOptions) -> Grid:
    sheets, sheet, rows = _read_apart(content, name, options.sheet)
    if sheet is None:
        try:
            spelled = sheets[find_name(options.sheet or "", sheets, "sheet", name)]
        except InputError:
            if options.test_sheet or not options.is_test:
                raise
            spelled = None  # the training file's sheet was only a first guess
        sheets, sheet, rows = _read_apart(content, name, spelled)
    check_extent(len(rows), max(map(len, rows.values()), default=0), name)

    def row_at(i: int) -> Row:
        return [tidy(_text(cell)) for cell in rows[i]] if i in rows else []

    layout = Layout(row_at, max(rows, default=-1) + 1, options, name)
    body = [i for i in rows if layout.body.start <= i < layout.body.stop]
    columns = [_cells(column) for column in np.array([rows[i] for i in body], dtype=object).T]
    notes = layout.notes
    if len(sheets) > 1 and not (options.test_sheet if options.is_test else options.sheet):
        notes = [f"The sheet {quoted(sheet)} was read; the workbook has {listed(sheets)}", *notes]
    lines = np.array(body) + 1
    return Grid(layout.headings, columns, lines, notes, sheet=sheet, sheets=tuple(sheets))


def _read_apart(
    content: bytes, name: str, sheet: str | None
) -> tuple[list[str], str | None, sheet_reader.Rows]:
    """A tiny workbook can unpack to gigabytes, so another process opens it, under caps that suit its size."""
    memory = min(WORKBOOK_MEMORY + 60 * len(content), MOST_WORKBOOK_MEMORY)
    seconds = WORKBOOK_SECONDS + 2 * len(content) / 1e6
    try:
        with _turns:
            done = run_capped(sheet_reader.__file__, pickle.dumps((content, sheet)), memory, seconds)
        if re.search(b"memory allocation|MemoryError|limit exceeded", done.stderr):  # stopped from within
            raise MemoryError
    except MemoryError:
        raise InputError(
            f"{name} needs more than {memory / 1e6:,.0f} MB of memory, the limit for a workbook of its size. "
            "Look for a stray cell far from the table (Ctrl+End goes to it), or a very long text in many "
            "cells. Or save the table alone as CSV."
        ) from None
    except TimeoutError:
        raise InputError(
            f"{name} takes more than {seconds:.0f} seconds to read, the limit for a workbook of its size. "
            "Save the table alone as CSV."
        ) from None
    if b"PasswordError" in done.stderr:
        raise InputError(f"{name} has a password. Save a copy without one.")
    if done.returncode:
        raise InputError(
            f"{name} is a damaged workbook, or another kind of file such as a zip archive. "
            "Open it, and save the table as xlsx or CSV."
        )
    return pickle.loads(done.stdout)


def _cells(column: Array) -> Cells:
    empty = column == ""
    if set(map(type, column[~empty])) <= {int, float}:
        return np.where(empty, np.nan, column).astype(float)
    return as_words(np.array([_text(cell) for cell in column], dtype=object))


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        text = number_text(cell)
        return text + "0" if re.fullmatch(r"-?\d{1,3}\.\d{3}", text) else text  # 1.234 could be thousands
    return str(cell)
