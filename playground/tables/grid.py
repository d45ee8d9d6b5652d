"""Cells as they come out of a text file or a sheet, before anything is made of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pandas as pd

from playground.arrays import Array, Indices, Vector
from playground.basics.limits import MOST_COLUMNS, MOST_FILE_CELLS, MOST_ROWS
from playground.errors import InputError
from playground.tables.spelling import number_text, tidy

SPARE_ROWS = 1_000  # titles, the header and footnotes do not count towards the limit on rows


class Words(NamedTuple):
    """A column of text. Each spelling is held, and so examined, only once: row i says `texts[codes[i]]`."""

    codes: Indices
    texts: list[str]

    def counts(self, fold: Callable[[str], str] = str) -> Counter[str]:
        """The rows that say each text."""
        counts: Counter[str] = Counter()
        for text, count in zip(self.texts, np.bincount(self.codes).tolist(), strict=True):
            counts[fold(text)] += count
        return counts

    def where(self, holds: Callable[[str], object]) -> Array:
        return np.array([bool(holds(text)) for text in self.texts], bool)[self.codes]


Cells = Vector | Words  # plain numbers, with NaN for a gap, skip the slower path through text


@dataclass
class Grid:
    headings: list[str] | None
    columns: list[Cells]
    lines: Indices  # each row's number in the file
    notes: list[str]
    # What was seen in the columns that are already numbers: decimal marks, and marks for a gap.
    marks: set[str] = field(default_factory=set)
    number_gaps: set[str] = field(default_factory=set)
    short_lines: Indices = field(default_factory=lambda: np.empty(0, np.intp))
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    def keep_rows(self, rows: Array) -> None:
        if not rows.all():
            self.columns, self.lines = [take(cells, rows) for cells in self.columns], self.lines[rows]


def as_words(cells: Words | Array) -> Words:
    if isinstance(cells, Words):
        return cells
    codes, values = pd.factorize(cells, use_na_sentinel=False)
    texts = [
        number_text(value) if isinstance(value, float) else tidy(str(value)) for value in values.tolist()
    ]
    return Words(codes, texts)


def spellings(cells: Cells) -> list[str]:
    return cells.texts if isinstance(cells, Words) else []


def filled(cells: Cells) -> Array:
    return cells.where(bool) if isinstance(cells, Words) else ~np.isnan(cells)


def take(cells: Cells, rows: Array | slice) -> Cells:
    if not isinstance(cells, Words):
        return cells[rows]
    codes, used = pd.factorize(cells.codes[rows])
    return Words(codes, [cells.texts[code] for code in used.tolist()])


def check_extent(rows: int, columns: int, name: str) -> None:
    for count, limit, spare, what in (
        (rows, MOST_ROWS, SPARE_ROWS, "rows"),
        (columns, MOST_COLUMNS, 0, "columns"),
        (rows * columns, MOST_FILE_CELLS, 0, "cells (rows times columns)"),
    ):
        if count > limit + spare:
            raise InputError(f"{name} has at least {count:,} {what}; the limit is {limit:,}.")
