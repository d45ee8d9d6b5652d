"""A table of examples, checked once on the way in."""

import datetime
import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from playground.arrays import Array, Indices, Matrix
from playground.basics.limits import LARGEST_NUMBER, MOST_CLASSES, MOST_COLUMNS, MOST_ROWS
from playground.basics.readonly import SetOnce, read_only
from playground.errors import InputError
from playground.numerics.blocks import blocks

MOST_CODES = 20  # more different numbers than this in a column are measurements
FEW_CLASSES = 10
_CLASS_NAME = re.compile(r"(.*[\W_])?(class|label|category|type|species)([\W_]?id)?", re.IGNORECASE)

Levels = tuple[str, ...]  # a text column's categories; empty for a column of numbers
Correction = tuple[str, str, str]  # a reader's option, the column that it is for, and any new name


class Dataset(SetOnce):
    """Features `X` (rows, columns) and one label or value `y` a row.

    A text column is stored as positions in its entry of `levels`. Pass text in `X` to have that done,
    or pass the positions and `levels` yourself. The last `held_out` rows are a ready-made test set.
    `same_units` says that distances between points mean something, so plots keep equal aspect.
    `image` is (rows, columns) if the features are the pixels of an image, from its top left.
    `reading` is how it was read from its file, as a link says it, or None if that is not known.
    `corrections` are those made to its columns, which a file of rows to predict needs too.
    """

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        features: Sequence[str] | None = None,
        target: str | None = None,
        *,
        levels: Sequence[Levels] | None = None,
        held_out: int = 0,
        name: str = "your data",
        notes: Sequence[str] = (),
        same_units: bool = False,
        image: tuple[int, int] | None = None,
        reading: str | None = None,
        corrections: Sequence[Correction] = (),
    ) -> None:
        table, self.y = _table(X), read_only(_targets(y))
        rows, columns = table.shape
        names = _names_in(X) if features is None else [features] if isinstance(features, str) else features
        self.features: tuple[str, ...] = (
            tuple(f"x{j + 1}" for j in range(columns)) if names is None else tuple(map(str, names))
        )
        if len(self.features) != columns:
            raise InputError(f"X has {columns} columns, but {len(self.features)} feature names were given.")
        if len(self.y) != rows:
            raise InputError(f"X has {rows} rows, but y has {len(self.y)}.")
        if image and image[0] * image[1] != columns:
            raise InputError(f"X has {columns} columns, which is not an image of {image[0]} by {image[1]}.")
        if not 0 <= held_out < rows:
            raise InputError(f"held_out must leave some of the {rows} rows for training.")
        encoded, found_levels = _encode(table, self.features)
        self.X = read_only(encoded)
        self.levels = found_levels if levels is None else tuple(levels)
        self.target: str = (_names_in(y) or ["y"])[0] if target is None else target
        self.held_out, self.name = held_out, name
        self.reading, self.corrections = reading, tuple(corrections)
        self.notes, self.same_units, self.image = tuple(notes), same_units, image
        _check_numbers(self.X, self.features)
        if self.has_numeric_target:
            _check_numbers(self.y[:, None], (self.target,))

    @property
    def has_numeric_target(self) -> bool:
        return self.y.dtype.kind != "U"

    @cached_property
    def target_values(self) -> Array:
        return read_only(np.unique(self.y, equal_nan=False))

    @cached_property
    def target_looks_like_classes(self) -> bool:
        """A few whole numbers do. So do more, if they are called classes or are all about as common."""
        values = self.target_values
        if len(values) == 2 or len(values) > min(MOST_CLASSES, len(self.y) / 2) or (values % 1).any():
            return len(values) == 2
        counts = np.bincount(values.searchsorted(self.y))
        is_even = counts.min() >= max(5, 0.75 * counts.max()) and values[-1] <= len(values)
        return bool(len(values) <= FEW_CLASSES or _CLASS_NAME.fullmatch(self.target) or is_even)

    @property
    def shown_features(self) -> tuple[str, ...]:
        """In a formula, columns called 1 and 2 would look like numbers. They are shown as x1 and x2."""
        return tuple(map(shown_feature, self.features))

    @property
    def shown_target(self) -> str:
        return "y" if re.fullmatch("[0-9]{1,3}", self.target) else self.target

    @cached_property
    def digest(self) -> str:
        """A short fingerprint of everything that can affect a run."""
        labels = repr((self.features, self.target, self.levels, self.held_out, self.X.shape))
        digest = hashlib.sha256(labels.encode())
        digest.update(np.ascontiguousarray(self.X).data)
        digest.update("\0".join(map(str, self.y.tolist())).encode())
        return digest.hexdigest()[:16]


def shown_feature(name: str) -> str:
    """A column called 1 as x1, also within a term such as 1^2*3, sin(1) or 1=red."""
    return re.sub(r"(^|\*|^sin\()([0-9]{1,3})(?=$|[*^=]|\)$)", r"\1x\2", name)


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


def positions_of(texts: Iterable[str], levels: Levels) -> list[int]:
    """Where each text is among the levels, ignoring case unless that tells two apart. -1 if it is none."""
    place = {name: i for fold in (str.casefold, str) for i, name in enumerate(map(fold, levels))}
    return [place.get(text, place.get(text.casefold(), -1)) for text in texts]


def is_gap(value: object) -> bool:
    """None, or the mark that NumPy or pandas puts for a missing value."""
    return not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT")


def _names_in(table: Any) -> list[str] | None:
    """The column names of a pandas DataFrame or Series."""
    if hasattr(table, "columns"):
        return [str(name) for name in table.columns]
    return [table.name] if isinstance(getattr(table, "name", None), str) else None


def _as_array(values: ArrayLike, if_ragged: str) -> Array:
    """Where a list holds any text NumPy would make text of it all, numbers and gaps included."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(if_ragged) from None
    is_mixed = array.dtype.kind == "U" and not isinstance(values, np.ndarray)
    return np.array(values, dtype=object) if is_mixed else array


def _table(X: ArrayLike) -> Array:
    table = _as_array(X, "The rows of X must all have the same length.")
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
    if isinstance(y, str):
        raise InputError(f"y must hold the target's values, one a row, and not a name such as {y!r}.")
    targets = _as_array(y, "y must hold one value a row.")
    if targets.ndim == 2 and targets.shape[1] == 1:
        targets = targets[:, 0]
    if targets.ndim != 1:
        raise InputError(f"y must hold one value a row, not have shape {targets.shape}.")
    if targets.dtype.kind == "O":
        _refuse_gaps(targets, "y")
        targets = np.array(targets.tolist())
    return targets.astype(float) if targets.dtype.kind in "iuf" else targets.astype(str)


def _encode(table: Array, features: Sequence[str]) -> tuple[Matrix, tuple[Levels, ...]]:
    X = np.empty(table.shape, order="F")  # whole columns together
    if table.dtype.kind in "biuf":
        for part in blocks(len(X), 1024):  # turning rows into columns is quicker within the cache
            X[part] = table[part]
        return X, ((),) * table.shape[1]
    levels: list[Levels] = []
    for j, column in enumerate(table.T):
        _refuse_gaps(column, f"Column {j + 1} of X")
        if isinstance(column[0], datetime.date | np.datetime64 | complex):
            raise InputError(
                f"'{features[j]}' holds values such as {column[0]}. Turn them into plain numbers."
            )
        try:
            X[:, j], names = column.astype(float), tuple[str, ...]()
        except ValueError, TypeError:
            names, X[:, j] = categories(column.astype(str))
            _refuse_stray_word(column, names, features[j])
        levels.append(names)
    return X, tuple(levels)


def _refuse_gaps(column: Array, what: str) -> None:
    for row, value in enumerate(column):
        if is_gap(value):
            raise InputError(f"{what} has no value in row {row + 1}. Fill it in or leave that row out.")


def _refuse_stray_word(column: Array, levels: Levels, name: str) -> None:
    """A word among measurements must not turn each of them into a category. Codes such as 1, 2, 3+ may."""
    words = {level for level in levels if not _is_number(level)}
    numbers = len(levels) - len(words)
    if numbers > max(MOST_CODES, len(words)) or any(isinstance(value, float) for value in column):
        for row, value in enumerate(column):
            if str(value) in words:
                raise InputError(f"Row {row + 1} of '{name}' is '{value}', in a column of numbers.")


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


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
