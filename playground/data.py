"""A table of examples, checked once on the way in."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from playground.arrays import Array, Indices, Matrix
from playground.blocks import blocks
from playground.errors import InputError
from playground.lazy import cached_property
from playground.limits import LARGEST_NUMBER, MOST_COLUMNS, MOST_ROWS
from playground.readonly import SetOnce, read_only

Levels = tuple[str, ...]  # a text column's categories, sorted; empty for a column of numbers


class Dataset(SetOnce):
    """Features `X` (rows, columns) and one label or value `y` a row.

    A text column is stored as positions in its entry of `levels`. Pass text in `X` to have that done,
    or pass the positions and `levels` yourself. The last `held_out` rows are a ready-made test set.
    `same_units` says that distances between points mean something, so plots keep equal aspect.
    """

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        features: Sequence[str] | None = None,
        target: str = "y",
        *,
        levels: Sequence[Levels] | None = None,
        held_out: int = 0,
        name: str = "your data",
        notes: Sequence[str] = (),
        same_units: bool = False,
    ) -> None:
        table, self.y = _table(X), read_only(_targets(y))
        rows, columns = table.shape
        names = getattr(X, "columns", None) if features is None else features
        self.features: tuple[str, ...] = (
            tuple(f"x{j + 1}" for j in range(columns)) if names is None else tuple(map(str, names))
        )
        if len(self.features) != columns:
            raise InputError(f"X has {columns} columns, but {len(self.features)} feature names were given.")
        if len(self.y) != rows:
            raise InputError(f"X has {rows} rows, but y has {len(self.y)}.")
        if not 0 <= held_out < rows:
            raise InputError(f"held_out must leave some of the {rows} rows for training.")
        encoded, found_levels = _encode(table)
        self.X = read_only(encoded)
        self.levels = found_levels if levels is None else tuple(levels)
        self.target, self.held_out, self.name = target, held_out, name
        self.notes, self.same_units = tuple(notes), same_units
        _check_numbers(self.X, self.features)
        if self.has_numeric_target:
            _check_numbers(self.y[:, None], (target,))

    @property
    def has_numeric_target(self) -> bool:
        return self.y.dtype.kind != "U"

    @cached_property
    def target_values(self) -> Array:
        return read_only(np.unique(self.y))

    @cached_property
    def digest(self) -> str:
        """A short fingerprint of everything that can affect a run."""
        labels = repr((self.features, self.target, self.levels, self.held_out, self.X.shape))
        digest = hashlib.sha256(labels.encode())
        digest.update(np.ascontiguousarray(self.X).data)
        digest.update("\0".join(map(str, self.y.tolist())).encode())
        return digest.hexdigest()[:16]


def categories(column: Array, values: Array | None = None) -> tuple[Levels, Indices]:
    """The distinct values as text (sorted by value, or ignoring case) and each row's position among them.

    `values` is `np.unique(column)`, if that is known already.
    """
    values = np.unique(column) if values is None else values
    positions = (column == values[1]).astype(np.intp) if len(values) == 2 else values.searchsorted(column)
    if values.dtype.kind != "U":
        return tuple(str(int(v)) if v == int(v) else str(v) for v in values.tolist()), positions
    names: list[str] = values.tolist()
    try:
        keys: list[Any] = [float(name) for name in names]
    except ValueError:
        keys = [name.casefold() for name in names]
    order = sorted(range(len(names)), key=keys.__getitem__)
    return tuple(names[i] for i in order), np.argsort(order)[positions]


def _table(X: ArrayLike) -> Array:
    try:
        table = np.asarray(X)
    except ValueError:
        raise InputError("The rows of X must all have the same length.") from None
    if table.ndim == 1:
        table = table[:, None]
    if table.ndim != 2 or table.size == 0:
        raise InputError(f"X must be a table with at least one row and column, not of shape {table.shape}.")
    if len(table) > MOST_ROWS or table.shape[1] > MOST_COLUMNS:
        raise InputError(
            f"X has {len(table):,} rows and {table.shape[1]:,} columns; "
            f"the limits are {MOST_ROWS:,} and {MOST_COLUMNS:,}."
        )
    return table


def _targets(y: ArrayLike) -> Array:
    try:
        targets = np.asarray(y)
    except ValueError:
        raise InputError("y must hold one value a row.") from None
    if targets.ndim == 2 and targets.shape[1] == 1:
        targets = targets[:, 0]
    if targets.ndim != 1:
        raise InputError(f"y must hold one value a row, not have shape {targets.shape}.")
    if targets.dtype.kind == "O":
        _refuse_gaps(targets, "y")
        targets = np.array(targets.tolist())
    return targets.astype(float) if targets.dtype.kind in "iuf" else targets.astype(str)


def _encode(table: Array) -> tuple[Matrix, tuple[Levels, ...]]:
    X = np.empty(table.shape, order="F")  # whole columns together
    if table.dtype.kind in "biuf":
        for part in blocks(len(X), 1024):  # turning rows into columns is quicker within the cache
            X[part] = table[part]
        return X, ((),) * table.shape[1]
    levels: list[Levels] = []
    for j, column in enumerate(table.T):
        _refuse_gaps(column, f"Column {j + 1} of X")
        try:
            X[:, j], names = column.astype(float), tuple[str, ...]()
        except (ValueError, TypeError):
            names, X[:, j] = categories(column.astype(str))
        levels.append(names)
    return X, tuple(levels)


def _refuse_gaps(column: Array, what: str) -> None:
    for row, value in enumerate(column):
        if not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT"):
            raise InputError(f"{what} has no value in row {row + 1}. Fill it in or leave that row out.")


def _check_numbers(X: Matrix, names: Sequence[str]) -> None:
    """A column's sum of squares must neither overflow nor vanish, or its spread cannot be measured."""
    for name, column in zip(names, X.T, strict=True):
        if LARGEST_NUMBER**-2 <= np.vdot(column, column) <= LARGEST_NUMBER**2:  # NaN fails this
            continue
        row = np.abs(column).argmax()
        if not abs(column[row]) <= LARGEST_NUMBER:
            raise InputError(
                f"Row {row + 1} of '{name}' is {column[row]}; "
                f"every value must be a number no larger than {LARGEST_NUMBER:g}."
            )
        if 0 < abs(column[row]) < 1 / LARGEST_NUMBER:
            raise InputError(f"Every value of '{name}' is below {1 / LARGEST_NUMBER:g}. Use smaller units.")
