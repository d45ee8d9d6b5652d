"""Rows to predict, as users write them, turned into rows as a dataset stores them."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.limits import LARGEST_NUMBER
from playground.basics.wording import counted, listed, quoted
from playground.data import Dataset, Levels, is_gap, positions_of
from playground.errors import InputError
from playground.features.one_hot import UNSEEN

TRUTH = {"true": 1.0, "false": 0.0}


def encode_rows(rows: Any, dataset: Dataset, allow_unseen: bool = False) -> Matrix:
    """Takes a table, or a single row. Named columns go by name, and text is matched ignoring case."""
    table = _as_table(_in_order(rows, dataset.features), dataset.features)
    X = np.empty(table.shape, order="F")
    for j, (name, levels) in enumerate(zip(dataset.features, dataset.levels, strict=True)):
        if _has_gap(table[:, j], levels):
            raise InputError(f"'{name}' has no value in a row to predict.")
        if levels:
            X[:, j] = positions_of((str(value).strip() for value in table[:, j]), levels)
            if not allow_unseen and len(unknown := table[X[:, j] == UNSEEN, j]):
                raise InputError(
                    f"{quoted(name)} is never {quoted(unknown[0])} in the data. It has: {listed(levels)}."
                )
        else:
            X[:, j] = (
                table[:, j] if table.dtype.kind in "biuf" else [_number(value, name) for value in table[:, j]]
            )
            if not (np.abs(X[:, j]) <= LARGEST_NUMBER).all():
                raise InputError(
                    f"'{name}' must be a number no larger than {LARGEST_NUMBER:g} in a row to predict."
                )
    return X


def _in_order(rows: Any, features: tuple[str, ...]) -> Any:
    """A DataFrame, a Series or a dict with its columns in the order of `features`."""
    if isinstance(rows, list) and rows and isinstance(rows[0], Mapping):
        return [_in_order(row, features) for row in rows]
    keys = {str(key): key for key in rows.keys()} if hasattr(rows, "keys") else {}  # noqa: SIM118
    missing = [name for name in features if name not in keys]
    if not missing:
        wanted = [keys[name] for name in features]
        if isinstance(rows, Mapping):
            return np.array([rows[key] for key in wanted], dtype=object).T
        return rows if list(rows.keys()) == wanted else rows[wanted]
    is_named = any(isinstance(key, str) for key in keys.values())
    is_column = len(features) == 1 and getattr(rows, "ndim", 0) == 1  # a Series, whose keys name its rows
    made_up = all(name in (f"x{j + 1}", str(j)) for j, name in enumerate(features))
    if is_named and not is_column and (isinstance(rows, Mapping) or not made_up):
        raise InputError(f"The rows to predict have no column {quoted(missing[0])}.")
    return rows


def _as_table(rows: Any, features: tuple[str, ...]) -> Array:
    table = np.asarray(rows) if hasattr(rows, "shape") else np.array(rows, dtype=object)
    columns = len(features)
    if table.ndim == 1 and table.dtype == object and any(isinstance(row, list | tuple) for row in table):
        raise InputError("The rows to predict must all have the same length.")
    if table.ndim < 2:
        table = table.reshape(-1, 1) if columns == 1 else table.reshape(1, -1)
    if table.ndim != 2 or table.shape[1] != columns:
        raise InputError(
            f"A row to predict needs {counted(columns, 'value')} "
            f"({', '.join(features)}), not {table.shape[-1]}."
        )
    return table


def _has_gap(column: Array, levels: Levels) -> bool:
    if column.dtype.kind in "biuf":
        return bool(np.isnan(column).any())
    return any(is_gap(value) or (str(value) == "" and "" not in levels) for value in column)


def _number(value: Any, name: str) -> float:
    try:
        return float(TRUTH.get(str(value).strip().lower(), value))
    except TypeError, ValueError:
        raise InputError(f"'{name}' must be a number in a row to predict, not {quoted(value)}.") from None
