"""One sheet of an xlsx workbook as a grid."""

import io
import re
import zipfile
import zlib
from typing import IO

import numpy as np
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from playground.arrays import Array
from playground.basics.limits import MOST_UNPACKED_BYTES
from playground.basics.wording import listed, quoted
from playground.errors import InputError
from playground.tables.grid import Cells, Grid, as_words, check_extent
from playground.tables.layout import find_layout
from playground.tables.options import ReadOptions
from playground.tables.spelling import number_text, tidy
from playground.tables.table import find_name

_FILLED_CELL = re.compile(rb"""r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>/]{0,200}>""")
_CHUNK_BYTES = 1 << 22


def read_workbook(content: bytes, name: str, options: ReadOptions) -> Grid:
    try:
        _check_archive(content, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = _choose_sheet(book, options.sheet, name)
        check_extent(sheet.height, sheet.width, name)
        rows = sheet.to_python()
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise InputError(f"{name} is a damaged workbook. Open it and save it again as xlsx or CSV.") from None
    layout = find_layout(lambda i: [tidy(_text(cell)) for cell in rows[i]], len(rows), options.header, name)
    columns = [_cells(column) for column in np.array(rows[layout.body], dtype=object).T]
    lines = np.arange(len(rows))[layout.body] + 1 + (sheet.start or (0, 0))[0]
    sheets = tuple(book.sheet_names)
    notes = layout.notes
    if len(sheets) > 1 and not options.sheet:
        notes = [f"The sheet {quoted(sheet.name)} was read; the workbook has {listed(sheets)}", *notes]
    return Grid(layout.headings, columns, lines, layout.title_rows, notes, sheet=sheet.name, sheets=sheets)


def _check_archive(content: bytes, name: str) -> None:
    """A small workbook can unpack to gigabytes, or have two cells a billion empty ones apart."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(f"{name} is not an xlsx workbook. Unpack it, or save it as xlsx or CSV.")
        size = sum(part.file_size for part in archive.infolist())
        if size > MOST_UNPACKED_BYTES:
            raise InputError(
                f"{name} unpacks to {size / 1e6:,.0f} MB; the limit is {MOST_UNPACKED_BYTES / 1e6:,.0f} MB."
            )
        for part in archive.infolist():
            with archive.open(part) as stream:
                _check_cell_addresses(stream, name)


def _check_cell_addresses(stream: IO[bytes], name: str) -> None:
    """Go by the cells themselves: the extent that a sheet declares is often wrong, either way."""
    rows = columns = 0
    tail = b""
    while chunk := stream.read(_CHUNK_BYTES):
        if addresses := _FILLED_CELL.findall(tail + chunk):
            rows = max(rows, *map(int, {row for _, row in addresses}))
            columns = max(columns, *map(_column_number, {letters for letters, _ in addresses}))
            check_extent(rows, columns, f"A sheet of {name}")
        tail = chunk[-300:]


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _choose_sheet(book: CalamineWorkbook, wanted: str | None, name: str) -> CalamineSheet:
    """The sheet asked for, or else the first visible one that is big enough to hold a table."""
    if wanted:
        index = find_name(wanted, book.sheet_names, "sheet", name)
        return book.get_sheet_by_index(index, load_merged_cells=False)
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.height > 2 and sheet.width > 1:
                return sheet
    return book.get_sheet_by_index(0, load_merged_cells=False)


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
