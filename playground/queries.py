"""Rows to predict, as users write them, turned into rows as a dataset stores them."""

from typing import Any

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset
from playground.errors import InputError
from playground.limits import LARGEST_NUMBER
from playground.models.counting import UNSEEN
from playground.setting import quoted

TRUTH = {"true": 1.0, "false": 0.0}


def encode_queries(rows: Any, dataset: Dataset) -> Matrix:
    """Takes a table, or a single row. Text is matched to a column's levels ignoring case."""
    table = np.asarray(rows) if hasattr(rows, "shape") else np.array(rows, dtype=object)
    columns = len(dataset.features)
    if table.ndim < 2:
        table = table.reshape(-1, 1) if columns == 1 else table.reshape(1, -1)
    if table.ndim != 2 or table.shape[1] != columns:
        raise InputError(
            f"A row to predict needs {columns} value{'s' * (columns > 1)} "
            f"({', '.join(dataset.features)}), not {table.shape[-1]}."
        )
    X = np.empty(table.shape, order="F")
    for j, (name, levels) in enumerate(zip(dataset.features, dataset.levels, strict=True)):
        if levels:
            place = {level.casefold(): i for i, level in enumerate(levels)} | {
                level: i for i, level in enumerate(levels)
            }
            texts = (str(value).strip() for value in table[:, j])
            X[:, j] = [place.get(text, place.get(text.casefold(), UNSEEN)) for text in texts]
        else:
            X[:, j] = (
                table[:, j] if table.dtype.kind in "biuf" else [_number(value, name) for value in table[:, j]]
            )
            if not (np.abs(X[:, j]) <= LARGEST_NUMBER).all():
                raise InputError(
                    f"'{name}' must be a number no larger than {LARGEST_NUMBER:g} in a row to predict."
                )
    return X


def _number(value: Any, name: str) -> float:
    try:
        return float(TRUTH.get(str(value).strip().lower(), value))
    except (TypeError, ValueError):
        raise InputError(f"'{name}' must be a number in a row to predict, not {quoted(value)}.") from None
