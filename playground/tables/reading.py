"""From a file's bytes to a table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

import numpy as np

from playground.arrays import Array
from playground.basics.limits import LONGEST_LABEL, MOST_FILE_BYTES, MOST_ROWS
from playground.basics.wording import left_out, quoted
from playground.errors import InputError
from playground.tables.columns import Column, counts_rows, marks_for_missing_numbers
from playground.tables.delimited import read_delimited
from playground.tables.grid import Grid, filled
from playground.tables.numerals import read_numerals
from playground.tables.options import AUTOMATIC, SWITCHES, ReadOptions
from playground.tables.spelling import key, tidy
from playground.tables.stray_rows import repeated_headers, totals
from playground.tables.table import Table, find_name
from playground.tables.workbook import SIGNATURES, read_workbook

_NO_HEADING = re.compile(r"(Unnamed: \d+|\.\.\.\d+)?")  # as pandas and R save an empty one again


def read_table(content: bytes, name: str, options: ReadOptions = AUTOMATIC) -> Table:
    """Read CSV, TSV, other text or a workbook, in memory. The content decides which, and not `name`."""
    name = name.encode(errors="replace").decode()  # a file's name need not be valid text
    check_size(len(content), name)
    grid = (read_workbook if content.startswith(SIGNATURES) else read_delimited)(content, name, options)
    _drop_empty(grid)
    if len(grid.lines) > MOST_ROWS:
        raise InputError(f"{name} has {len(grid.lines):,} rows; the limit is {MOST_ROWS:,}.")
    names = _names(grid)
    options = _spelled_as(names, options, name)
    if options.rules > 1 and 0 < (repeats := repeated_headers(grid)).sum() < len(repeats):
        grid.notes += left_out(repeats.sum(), "row", "repeating the header")
        grid.keep_rows(~repeats)
    numerals, decimal = read_numerals(grid, names, options, name)
    if options.rules > 1 and (sums := totals(grid, numerals)).any():
        grid.notes += [f"Row {line:,} holds totals, so it was left out" for line in grid.lines[sums]]
        grid.keep_rows(~sums)
        numerals, decimal = read_numerals(grid, names, options, name)
    number_gaps = grid.number_gaps.union(*map(marks_for_missing_numbers, grid.columns, numerals, strict=True))
    if grid.headings:
        unnamed = len(list(takewhile(_NO_HEADING.fullmatch, grid.headings[:2])))
    else:  # with only two columns, the first has to be the feature
        unnamed = options.rules > 1 and len(names) > 2 and counts_rows(numerals[0].values)
    columns = [
        Column(names[j], cells, numerals[j], options, number_gaps, j < unnamed)
        for j, cells in enumerate(grid.columns)
    ]
    return Table(name, grid, columns, decimal, options)


def check_size(size: int, name: str) -> None:
    if size > MOST_FILE_BYTES:
        raise InputError(
            f"{name} is too large ({size / 1e6:,.1f} MB); the limit is {MOST_FILE_BYTES // 10**6} MB."
        )


def _drop_empty(grid: Grid) -> None:
    """Remove empty rows, and empty columns that have no heading."""
    present = np.array([filled(cells) for cells in grid.columns])
    rows: Array = np.logical_or.reduce(present)
    used = [j for j, column in enumerate(present) if column.any() or (grid.headings and grid.headings[j])]
    grid.columns = [grid.columns[j] for j in used]
    grid.headings = grid.headings and [grid.headings[j] for j in used]
    grid.keep_rows(rows)


def _names(grid: Grid) -> list[str]:
    """A different name for every column. The grid gets a note on each repeat that was renamed."""
    if grid.headings is None:
        return [str(j + 1) for j in range(len(grid.columns))]
    names: list[str] = []
    for j, heading in enumerate(grid.headings):
        name = base = heading or f"column {j + 1}"
        copy = 1
        while name in names or (name != heading and name in grid.headings):
            copy += 1
            name = f"{base} ({copy})"
        if heading and name != heading:
            grid.notes.append(
                f"Column {j + 1} repeats the name {quoted(heading)}, so it is called {quoted(name)}"
            )
        names.append(name)
    return names


def _spelled_as(names: list[str], options: ReadOptions, file: str) -> ReadOptions:
    """The options, with each column that they mention under its name in the file."""
    known = {key(name) for name in names}

    def spelled(typed: Iterable[str]) -> dict[str, str]:
        present = (name for name in typed if key(name) in known or not options.is_test)
        return {name: names[find_name(name, names, "column", file)] for name in present}

    rename = {name: tidy(options.rename[typed]) for typed, name in spelled(options.rename).items()}
    for name, title in rename.items():
        taken = [key(text) for other in names if other != name for text in (other, rename.get(other, other))]
        if not 0 < len(title) <= LONGEST_LABEL or key(title) in taken:
            raise InputError(
                f"{quoted(name)} cannot be renamed {quoted(title)}. A name must have 1 to {LONGEST_LABEL} "
                "characters, and differ from the others."
            )
    kinds = {name: options.kinds[typed] for typed, name in spelled(options.kinds).items()}
    switches: dict[str, Any] = {name: spelled(getattr(options, name)).values() for name in SWITCHES}
    return replace(options, kinds=kinds, rename=rename, **switches)
