"""A column's cells as numbers, minding which of point and comma is the decimal mark."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics.limits import LARGEST_NUMBER
from playground.basics.wording import listed, quoted
from playground.tables.grid import Grid, Words, spellings
from playground.tables.options import ReadOptions
from playground.tables.spelling import GAPS, TRUTHS, number_text, proven_marks, readings
from playground.tables.units import take_units, unit_notes


@dataclass(frozen=True)
class Numerals:
    """One column read as numbers. Whether it is a column of numbers is decided later."""

    values: Vector  # NaN wherever there is no number
    fault: str = ""  # why it cannot be used as numbers
    flag: str = ""  # as in `InputError`
    notes: tuple[str, ...] = ()  # what to tell someone who does use it so
    word: str = ""  # the first cell that is neither a number nor a gap
    units: Mapping[str, str] = field(default_factory=dict)  # as `take_units` gives them


def read_numerals(
    grid: Grid, names: list[str], options: ReadOptions, file: str
) -> tuple[list[Numerals], str]:
    """Every column as numbers, and the file's decimal mark."""
    measures = [
        take_units(cells, name in options.ignore_units) if options.rules > 1 else (cells, {})
        for cells, name in zip(grid.columns, names, strict=True)
    ]
    pairs = [[*map(readings, spellings(cells))] for cells, _ in measures]
    own = [*map(proven_marks, pairs)]
    marks, decimal = grid.marks.union(*own), options.decimal
    columns = []
    for (cells, units), name, both, own_marks in zip(measures, names, pairs, own, strict=True):
        where = _Place(grid.lines, name, file)
        if isinstance(cells, Words):
            its_marks = {decimal} if decimal else own_marks or marks
            column = _from_words(
                cells, np.reshape(both, (-1, 2)), its_marks, grid, where, name in options.words_as_gaps
            )
        else:
            column = Numerals(cells, where.too_large(cells))
        columns.append(replace(column, units=units, notes=(*column.notes, *unit_notes(name, units))))
    return columns, decimal or ("," if marks == {","} else ".")


@dataclass(frozen=True)
class _Place:
    lines: Indices
    column: str
    file: str

    def first(self, rows: Array) -> str:
        return f"Row {self.lines[np.argmax(rows)]} of {self.file}, column {quoted(self.column)}"

    def too_large(self, values: Vector) -> str:
        large = np.abs(values) > LARGEST_NUMBER
        if not large.any():
            return ""
        return f"{self.first(large)}: {number_text(values[large][0])} is larger than {LARGEST_NUMBER:g}."


def _from_words(
    words: Words, both: Matrix, marks: set[str], grid: Grid, where: _Place, words_as_gaps: bool
) -> Numerals:
    """`both` has a row for each spelling: its number with a decimal point, and with a decimal comma."""
    codes, texts = words
    keys = [text.casefold() for text in texts]
    if set(keys) - GAPS <= TRUTHS.keys():
        return Numerals(np.array([TRUTHS.get(key, np.nan) for key in keys])[codes])
    point, comma = both.T
    unsure = np.abs(point) != np.abs(comma)
    unsure &= ~np.isnan(both).any(axis=1)
    doubt = flag = ""
    notes = []
    if unsure.any() and len(marks) != 1:
        example = texts[codes[np.argmax(unsure[codes])]]
        has_comma = any("," in texts[i] for i in np.flatnonzero(unsure))
        # Programs that write decimal commas put semicolons, or sometimes tabs, between cells.
        if marks or grid.separator == ";" or (has_comma and grid.separator != ","):
            low, high = sorted(readings(example), key=abs)
            doubt = (
                f"{where.first(unsure[codes])}: {quoted(example)} could mean {number_text(low)} or "
                f"{number_text(high)}. Set the decimal mark to point or comma."
            )
            flag = "--decimal"
        elif has_comma:
            notes.append(f"The commas in {quoted(where.column)} were read as marking thousands")
    first, second = (comma, point) if marks == {","} else (point, comma)
    values = np.where(np.isnan(first), second, first)
    is_stray = np.isnan(values) & np.array([key not in GAPS for key in keys])
    stray = is_stray[codes]
    word = texts[codes[np.argmax(stray)]] if stray.any() else ""
    if word and words_as_gaps:
        strays = [texts[i] for i in np.flatnonzero(is_stray)]
        notes.append(f"In {quoted(where.column)}, words were read as empty cells: {listed(strays, 5)}")
    elif word:
        others = f", nor are {stray.sum() - 1:,} more in that column" if stray.sum() > 2 else ""
        doubt = (
            f"{where.first(stray)}: {quoted(word)} is not a number{others}. "
            "Correct the cell, treat the column's words as gaps, or set its kind to category."
        )
        flag = "--words-as-gaps and --categories"
    return Numerals(values[codes], doubt or where.too_large(values[codes]), flag, tuple(notes), word)
