"""CSV, TSV and other text as a grid."""

import io
import re
from itertools import compress, zip_longest

import numpy as np
import pandas as pd

from playground.arrays import Indices
from playground.errors import InputError
from playground.tables.grid import Cells, Grid, as_words, check_extent, filled
from playground.tables.layout import Layout, Row, find_layout
from playground.tables.options import ReadOptions
from playground.tables.records import Records, decode, open_quote, split_records
from playground.tables.spelling import GAPS, is_number, is_word, proven_marks, readings
from playground.tables.wording import counted, left_out


def read_delimited(content: bytes, name: str, options: ReadOptions) -> Grid:
    text, encoding = decode(content, options.encoding, name)
    records = split_records(text, options.separator, name)
    del text
    check_extent(len(records.texts), int(records.widths.max()), name)
    layout = find_layout(records.row, len(records.texts), options.header, name)
    texts, lines, widths = records.texts[layout.body], records.lines[layout.body], records.widths[layout.body]

    keep = np.ones(len(texts), dtype=bool)
    comments = 0
    for i in np.flatnonzero(widths != np.median(widths)):
        is_comment = texts[i].startswith("# ") or (texts[i].startswith("#") and widths[i] == 1)
        keep[i] = bool(texts[i].strip()) and not is_comment
        comments += is_comment
    keep[0] = True
    texts, lines, widths = list(compress(texts, keep)), lines[keep], widths[keep]

    headings = _headings(layout, records.separator)
    width = len(headings) if headings else int(np.bincount(widths).argmax())
    marks = proven_marks(readings(cell) for row in layout.sample[:50] for cell in row)
    mark = options.decimal or _plain_mark(marks, records.separator)
    try:
        columns = _parse(texts, max(width, int(widths.max())), records.delimiter, layout.sample, mark)
    except pd.errors.ParserError:
        raise open_quote(lines[-1], name) from None
    short = _short_rows(columns, width, widths, lines, records, name)
    notes = layout.notes + left_out(comments, "line", "starting with #")
    return Grid(
        headings, columns[:width], lines, layout.title_rows, notes, marks, short, records.separator, encoding
    )


def _headings(layout: Layout, separator: str) -> Row | None:
    """R writes no heading, not even an empty one, over its row names."""
    headings, rows = layout.headings, layout.sample
    if not headings or any(len(row) != len(headings) + 1 for row in rows) or not any(row[-1] for row in rows):
        return headings
    names = [row[0] for row in rows]
    numbered = names in ([str(i + first) for i in range(len(rows))] for first in (0, 1))
    named = len(set(names)) == len(names) and (separator in " \t" or all(map(is_word, names)))
    return ["", *headings] if numbered or named else headings


def _plain_mark(marks: set[str], separator: str) -> str | None:
    """The decimal mark, if the first rows leave no doubt about it."""
    if len(marks) == 1:
        return next(iter(marks))
    return "." if not marks and separator != ";" else None


def _parse(texts: list[str], width: int, delimiter: str, sample: list[Row], mark: str | None) -> list[Cells]:
    """Let pandas convert the columns that start with plain numbers, and keep the rest as text."""
    gaps = {}
    if mark and mark != delimiter:
        plain = re.compile(rf"[-+\d{mark}eE]+")
        for j, cells in enumerate(zip_longest(*sample[:50], fillvalue="")):
            numbers = [cell for cell in cells if cell.casefold() not in GAPS]
            if numbers and all(plain.fullmatch(cell) and is_number(cell) for cell in numbers):
                # Other marks for a gap go the slower way, which remembers how they were spelled.
                gaps[j] = [""]
    frame = pd.read_csv(
        io.BytesIO("\n".join([delimiter * (width - 1) or '""', *texts, ""]).encode(errors="replace")),
        sep=delimiter,
        header=0,  # the made-up first line sets the width
        names=range(width),
        index_col=False,
        dtype={j: object for j in range(width) if j not in gaps},
        decimal=mark if mark and gaps else ".",
        keep_default_na=False,
        na_values=gaps,
        skipinitialspace=True,
        skip_blank_lines=False,
        low_memory=False,
    )
    columns = (frame[j].to_numpy() for j in range(width))
    return [
        cells.astype(float, copy=False) if cells.dtype.kind in "iuf" else as_words(cells) for cells in columns
    ]


def _short_rows(
    columns: list[Cells], width: int, widths: Indices, lines: Indices, records: Records, name: str
) -> Indices:
    """The lines that stop early. Refuse rows whose cells cannot be matched with columns."""
    present = [filled(cells) for cells in columns]
    last_used = max((j for j in range(width) if present[j].any()), default=0)
    short = (widths <= last_used) & np.any(present, axis=0)
    wrong = np.any(present[width:], axis=0) | (records.separator == " " and widths < width)
    if np.any(wrong):
        row = np.argmax(wrong)
        raise InputError(
            f"Line {lines[row]:,} of {name} has {counted(widths[row], 'cell')}, but the table has "
            f"{counted(width, 'column')}. Check the separator, and quote any cell that contains it."
        )
    return lines[short]
