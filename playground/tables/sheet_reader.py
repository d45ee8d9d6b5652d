"""The program that opens a workbook, run by `workbook.py` in a process of its own.

It imports nothing from the package, so that it starts at once. Pipes carry all that goes in and out.
"""

import io
import pickle
import sys

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

Rows = dict[int, list[object]]  # those that hold anything, by their place in the sheet, from 0


def read(content: bytes, wanted: str | None) -> tuple[list[str], str | None, Rows]:
    """The names of all sheets, the name of the one that was read (if `wanted` is there), and its rows."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    if wanted and wanted not in book.sheet_names:
        return book.sheet_names, None, {}
    sheet = book.get_sheet_by_name(wanted, load_merged_cells=False) if wanted else _first_table(book)
    rows = enumerate(sheet.iter_rows() if sheet.height else ())
    return book.sheet_names, sheet.name, {i: list(row) for i, row in rows if row.count("") < len(row)}


def _first_table(book: CalamineWorkbook) -> CalamineSheet:
    """The first visible sheet that is big enough to hold a table."""
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.height > 2 and sheet.width > 1:
                return sheet
    return book.get_sheet_by_index(0, load_merged_cells=False)


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # or a crash would put the workbook on the disk
    pickle.dump(read(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
