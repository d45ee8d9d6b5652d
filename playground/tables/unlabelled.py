"""A file of rows to predict, which needs no target column, matched with the features of a dataset."""

from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics.wording import counted, listed, quoted
from playground.data import Dataset, Levels, positions_of
from playground.errors import InputError
from playground.tables.columns import Column
from playground.tables.conditions import column_values
from playground.tables.grid import Words, as_words
from playground.tables.spelling import GAPS
from playground.tables.table import Table


@dataclass(frozen=True, eq=False)
class Unlabelled:
    cells: dict[str, Words]  # every column of the file, to be written beside the predictions
    X: Matrix  # as the dataset stores its rows; zeros where there is a fault
    faults: Array  # for each row, why it cannot be predicted, or ""


def match_rows(table: Table, dataset: Dataset) -> Unlabelled:
    X, faults = np.zeros((table.rows, len(dataset.features)), order="F"), np.full(table.rows, "", object)
    for j, (column, levels) in enumerate(zip(_columns(table, dataset), dataset.levels, strict=True)):
        values = _positions(column, levels) if levels else column_values([column], as_numbers=True)[1]
        name = quoted(dataset.features[j])
        faults[np.isnan(values)] = f"{name} is empty"
        if levels:
            faults[values < 0] = f"{name} is none of {listed(levels, 8)}"
        X[:, j] = values
    X[faults != ""] = 0
    return Unlabelled({column.title: as_words(column.cells) for column in table.columns}, X, faults)


def _columns(table: Table, dataset: Dataset) -> list[Column]:
    """By name or, if either file has no header, by place."""
    names, width = dataset.features, len(table.columns)
    is_numbered = all(map(str.isdecimal, names))
    if table.header and (not is_numbered or set(names) <= set(table.names)):
        return [table.column(name) for name in names]
    if width == len(names):
        order = sorted(names, key=int) if is_numbered else names
        return [table.columns[order.index(name)] for name in names]
    if is_numbered and dataset.target.isdecimal() and "0" not in names:
        places, target = [int(name) for name in names], int(dataset.target)
        # A missing target would move the columns after it, so there must be none, or it must be there.
        if max(places) < min(target, width + 1) or sorted([*places, target]) == list(range(1, width + 1)):
            return [table.columns[place - 1] for place in places]
    raise InputError(
        f"{table.name} has {counted(width, 'column')}. Without a header in both files, it must hold just "
        f"the features: {listed(names)}."
    )


def _positions(column: Column, levels: Levels) -> Vector:
    """NaN for a gap, and -1 for a label that the dataset does not have."""
    words = as_words(column.cells)
    found = np.array(positions_of(words.texts, levels))[words.codes]
    return np.where((found < 0) & words.where(lambda text: text.casefold() in GAPS), np.nan, found)
