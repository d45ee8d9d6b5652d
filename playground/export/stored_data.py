"""A dataset as JSON values, exact to the last bit.

A column is one text of numbers with spaces between, which takes a tenth of the memory of a list to parse.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from playground.arrays import Vector
from playground.basics import progress
from playground.basics.limits import LONGEST_LABEL, MOST_COLUMNS, MOST_FILE_CELLS, MOST_ROWS
from playground.basics.wording import quoted
from playground.data import Dataset
from playground.errors import InputError
from playground.settings.values import as_text


def describe(dataset: Dataset) -> dict[str, Any]:
    labels, y = np.array([]), dataset.y
    if not dataset.has_numeric_target:
        labels, y = np.unique(y, return_inverse=True)
    features = []
    for j, (name, levels) in enumerate(zip(dataset.features, dataset.levels, strict=True)):
        progress.report("Saving", j / len(dataset.features))
        features.append(_column(name, levels, dataset.X[:, j]))
    return {
        "name": dataset.name,
        "notes": dataset.notes,
        "held_out": dataset.held_out,
        "same_units": dataset.same_units,
        "reading": dataset.reading,
        "corrections": dataset.corrections,
        "features": features,
        "target": _column(dataset.target, labels.tolist(), y),
    }


def restore(stored: Mapping[str, Any]) -> Dataset:
    """A part that is missing or of the wrong kind raises whichever built-in error it leads to."""
    columns = [*stored["features"], stored["target"]]
    rows = max(column["values"].count(" ") for column in columns) + 1
    if rows > MOST_ROWS or len(columns) - 1 > MOST_COLUMNS or rows * len(columns) > MOST_FILE_CELLS:
        raise InputError(
            f"Its data is past the limits of {MOST_ROWS:,} rows, {MOST_COLUMNS} columns "
            f"and {MOST_FILE_CELLS:,} cells."
        )
    *features, target = _texts([column["name"] for column in columns])
    *levels, labels = (_texts(column["levels"]) for column in columns)
    if max(map(len, labels), default=0) > LONGEST_LABEL:
        raise InputError(f"A class has a name of more than {LONGEST_LABEL} characters.")
    table = np.empty((rows, len(columns)), order="F")
    for j, column in enumerate(columns):
        progress.report("Reading", j / len(columns))
        table[:, j] = _values(column, rows)
    name, *notes = _texts([stored["name"], *stored["notes"]])
    return Dataset(
        table[:, :-1],
        np.array(labels)[table[:, -1].astype(np.intp)] if labels else table[:, -1],
        features,
        target,
        levels=levels,
        held_out=stored["held_out"].__index__(),
        name=name,
        notes=notes,
        same_units=bool(stored["same_units"]),
        reading=None if stored.get("reading") is None else _texts([stored["reading"]])[0],
        corrections=[(option, old, new) for option, old, new in map(_texts, stored.get("corrections", ()))],
    )


def _column(name: str, levels: Sequence[str], values: Vector) -> dict[str, Any]:
    return {"name": name, "levels": levels, "values": " ".join(map(as_text, values.tolist()))}


def _values(column: Mapping[str, Any], rows: int) -> Vector:
    values = np.array(column["values"].split(" "), dtype=float)
    if len(values) != rows:
        raise InputError(f"The column {quoted(column['name'])} has {len(values):,} of the {rows:,} rows.")
    if column["levels"] and not np.isin(values, np.arange(len(column["levels"]))).all():
        raise InputError(f"The column {quoted(column['name'])} refers to a category that it doesn't list.")
    return values


def _texts(items: Sequence[str]) -> tuple[str, ...]:
    "".join(items).encode()  # raises unless all are text that can be shown
    return tuple(items)
