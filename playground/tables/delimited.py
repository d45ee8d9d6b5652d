"""CSV, TSV and other text as a grid."""

import io
import re
from itertools import compress, zip_longest

import numpy as np
import pandas as pd

from playground.arrays import Indices
from playground.basics.wording import counted, left_out
from playground.errors import InputError
from playground.tables.columns import FEW_LABELS
from playground.tables.grid import Cells, Grid, Words, as_words, check_extent, filled
from playground.tables.layout import Layout, Row
from playground.tables.options import ReadOptions
from playground.tables.other_formats import refuse_other_formats
from playground.tables.records import Records, decode, open_quote
from playground.tables.spelling import GAPS, is_number, is_word, proven_marks, readings


def read_delimited(content: bytes, name: str, options: ReadOptions) -> Grid:
    text, encoding = decode(content, options.encoding, name)
    if options.rules > 1:
        refuse_other_formats(text, name)
    records = Records(text, options, name)
    del text
    check_extent(len(records.texts), int(records.widths.max()), name)
    layout = Layout(records.row, len(records.texts), options, name)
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
    marks = _marks_in(layout.sample)
    mark = options.decimal or _plain_mark(marks, records.separator)
    try:
        columns = _parse(texts, max(width, int(widths.max())), records.delimiter, layout.sample, mark)
    except pd.errors.ParserError:
        raise open_quote(lines[-1], name) from None
    short = _short_rows(columns, width, widths, lines, records, name)
    notes = layout.notes + left_out(comments, "line", "starting with #")
    if not encoding.startswith(("ascii", "utf")) and not options.encoding:
        notes.append(f"The text was read as {encoding}; if names look wrong, choose another encoding")
    return Grid(
        headings,
        columns[:width],
        lines,
        notes,
        marks=marks,
        number_gaps=_gaps_seen(columns, texts, records),
        short_lines=short,
        separator=records.separator,
        encoding=encoding,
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


def _marks_in(sample: list[Row]) -> set[str]:
    """The decimal marks that these rows prove."""
    columns = (
        {cell for cell in column if cell.casefold() not in GAPS}
        for column in zip_longest(*sample, fillvalue="")
    )
    return set[str]().union(*(proven_marks(list(map(readings, column))) for column in columns))


def _plain_mark(marks: set[str], separator: str) -> str | None:
    """The decimal mark, if the first rows leave no doubt about it."""
    if len(marks) == 1:
        return next(iter(marks))
    return "." if not marks and separator != ";" else None


def _gap_spellings(sample: list[Row], mark: str) -> dict[int, list[str]]:
    """For each column that starts with plain numbers, the cells that pandas should read as gaps."""
    plain = re.compile(rf"[-+\d{mark}eE]+")
    spellings = {spell(gap) for gap in GAPS for spell in (str.lower, str.upper, str.title)} | {"NaN"}
    gaps = {}
    for j, cells in enumerate(zip_longest(*sample, fillvalue="")):
        numbers = {cell for cell in cells if cell.casefold() not in GAPS}
        if numbers and all(map(plain.fullmatch, numbers)) and is_number(min(numbers)):
            # Beside a handful of numbers, None may yet be wanted as a category.
            gaps[j] = [gap for gap in spellings if len(numbers) > FEW_LABELS or gap.casefold() != "none"]
    return gaps


def _gaps_seen(columns: list[Cells], texts: list[str], records: Records) -> set[str]:
    """How the first gaps in each column of numbers were spelled, which pandas does not say."""
    return {
        cell.casefold()
        for j, cells in enumerate(columns)
        if not isinstance(cells, Words)
        for i in np.flatnonzero(np.isnan(cells))[:20]
        for cell in records.split(texts[i])[j : j + 1]
    }


def _parse(texts: list[str], width: int, delimiter: str, sample: list[Row], mark: str | None) -> list[Cells]:
    """Let pandas convert the columns that start with plain numbers, and keep the rest as text."""
    gaps = _gap_spellings(sample, mark) if mark and mark != delimiter else {}
    frame = pd.read_csv(
        io.BytesIO("\n".join([delimiter.join(['""'] * width), *texts, ""]).encode(errors="replace")),
        sep=delimiter,
        header=0,  # the made-up first line sets the width
        names=range(width),
        index_col=False,
        dtype={j: object for j in range(width) if j not in gaps},
        decimal=mark if mark and gaps else ".",
        keep_default_na=False,
        na_values=gaps,  # type: ignore[arg-type]  # the stubs allow only text as column names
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
