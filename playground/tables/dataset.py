"""From a table to a dataset: choose the columns, then the rows that can be used."""

from collections.abc import Sequence

import numpy as np

from playground.arrays import Array, Vector
from playground.basics.limits import MOST_LEVELS
from playground.basics.wording import left_out, listed, quoted
from playground.data import Dataset, Levels
from playground.errors import InputError
from playground.tables.choosing import choose_columns, matching_column
from playground.tables.columns import Column
from playground.tables.labels import encode_labels
from playground.tables.spelling import GAPS, number_text, readings, tidy
from playground.tables.table import Table, find_name


def make_dataset(
    table: Table,
    target: str | None = None,
    features: Sequence[str] | None = None,
    classes: Sequence[str] | None = None,
    test: Table | None = None,
    numbered_classes: bool = False,
    reading: str | None = None,
) -> Dataset:
    """By default the target is the last usable column and the features are all the others.

    `classes` keeps only the rows with those labels. The rows of `test` go last, and are held out.
    `numbered_classes` says that a target of numbers names classes, so a test row cannot bring a new one.
    """
    chosen, notes = choose_columns(table, target, features)
    tables = [table] if test is None else [table, test]
    encoded = []
    for column in chosen:
        parts = [column] if test is None else [column, matching_column(column, table, test)]
        encoded.append(_encode(parts, notes, is_target=column is chosen[0]))
    (labels, y), *columns = encoded
    in_training = np.arange(len(y)) < table.rows

    wanted = np.ones(len(y), dtype=bool)
    if classes:
        wanted = np.isin(y, [_find_class(name, labels, y[in_training], chosen[0]) for name in classes])
    gaps = [np.isnan(values) for _, values in encoded]
    keep = wanted & ~np.any(gaps, axis=0)
    notes += left_out(np.sum(wanted & ~keep & in_training), "row", "with empty cells")
    notes += left_out(np.sum(wanted & ~keep & ~in_training), "test row", "with empty cells")
    if not keep[in_training].any():
        culprits = [column.name for column, gap in zip(chosen, gaps, strict=True) if gap[wanted].any()]
        raise InputError(f"Every row of {table.name} has an empty cell in one of: {listed(culprits)}.")
    if labels or numbered_classes:
        unseen = keep & ~np.isin(y, y[keep & in_training])
        notes += left_out(np.sum(unseen), "test row", "of a class that never occurs in training")
        keep &= ~unseen
    if test and not keep[~in_training].any():
        raise InputError(f"No row of {test.name} can be tested: each has an empty cell or another class.")
    for source, kept in zip(tables, np.split(keep, [table.rows]), strict=False):
        _check_short_rows(source, kept)

    X = np.empty((keep.sum(), len(columns)), order="F")
    levels = []
    for j, (names, values) in enumerate(columns):
        names, X[:, j] = _levels_in_use(names, values[keep], chosen[j + 1])
        if names and test:
            names, X[:, j] = _trained_levels_first(names, X[:, j], in_training[keep], chosen[j + 1], notes)
        levels.append(names)
    labels, y = _levels_in_use(labels, y[keep], chosen[0])
    return Dataset(
        X,
        np.array(labels)[y.astype(int)] if labels else y,
        [column.name for column in chosen[1:]],
        chosen[0].name,
        levels=levels,
        held_out=int(keep[~in_training].sum()),
        name=table.name,
        reading=reading,
        notes=[*table.notes, *(f"Test file: {note}" for note in (test.notes if test else ())), *notes],
    )


def _encode(parts: list[Column], notes: list[str], is_target: bool) -> tuple[Levels, Vector]:
    """One column of both tables, as numbers or as positions among labels; NaN marks a gap."""
    column = parts[0]
    numbered = column.kind in ("identifier", "index") and not column.numerals.fault
    if column.kind == "number" or numbered or (column.kind == "true/false" and not is_target):
        for part in parts:
            if part.numerals.fault:
                raise InputError(part.numerals.fault, part.numerals.flag)
        notes += dict.fromkeys(part.numerals.note for part in parts if part.numerals.note)
        return (), np.concatenate([part.numerals.values for part in parts])
    labels, positions = encode_labels(parts)
    if doubtful := [label for label in labels if label.casefold() in GAPS - {"none", "unknown", "-"}]:
        notes.append(
            f"In {quoted(column.name)}, {listed(doubtful)} was read as a label, not as an empty cell"
        )
    return labels, np.where(positions < 0, np.nan, positions)


def _find_class(name: str, labels: Levels, y: Vector, target: Column) -> float:
    """What stands in `y` for the class that the user named."""
    present = np.unique(y[~np.isnan(y)])
    for number in () if labels else readings(tidy(name)):
        if number in present:
            return number
    names = [labels[int(value)] if labels else number_text(value) for value in present]
    return present[find_name(name, names, "class", f"the column {quoted(target.name)}")]


def _levels_in_use(labels: Levels, values: Vector, column: Column) -> tuple[Levels, Array]:
    if not labels:
        return (), values
    used, positions = np.unique(values.astype(int), return_inverse=True)
    if len(used) > MOST_LEVELS:
        raise InputError(
            f"{quoted(column.name)} has {len(used):,} different labels; the limit is {MOST_LEVELS:,}."
        )
    return tuple(labels[i] for i in used), positions


def _trained_levels_first(
    levels: Levels, positions: Vector, in_training: Array, column: Column, notes: list[str]
) -> tuple[Levels, Array]:
    """The first level is what the others are measured against, so the test file must not supply it."""
    is_new = ~np.isin(np.arange(len(levels)), positions[in_training])
    if new := [level for level, lacking in zip(levels, is_new, strict=True) if lacking]:
        notes.append(
            f"In {quoted(column.name)}, only the test file has {listed(new)}, so nothing is learnt of it"
        )
    order = np.argsort(is_new, kind="stable")
    return tuple(levels[i] for i in order), np.argsort(order)[positions.astype(int)]


def _check_short_rows(table: Table, kept: Array) -> None:
    """A row may leave off a last column that is mostly empty. Otherwise its cells may have slipped left."""
    short = table.short_lines[np.isin(table.short_lines, table.lines[kept])]
    if len(short) and table.columns[-1].empty_share < 0.2:
        raise InputError(
            f"Line {short[0]} of {table.name} has fewer cells than the table has columns "
            f"({len(table.columns)}). Add a separator where a cell is missing."
        )
