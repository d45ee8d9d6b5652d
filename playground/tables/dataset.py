"""From a table to a dataset: choose the columns, then the rows that can be used."""

from collections.abc import Sequence

import numpy as np

from playground.arrays import Array, Vector
from playground.basics.limits import MOST_LEVELS
from playground.basics.wording import left_out, listed, quoted
from playground.data import Dataset, Levels
from playground.errors import InputError
from playground.tables import remarks
from playground.tables.choosing import choose_columns, lacks_target, matching_column
from playground.tables.columns import Column
from playground.tables.conditions import column_values, find_value, on_columns, value_names
from playground.tables.table import Table


def make_dataset(
    table: Table,
    target: str | None = None,
    features: Sequence[str] | None = None,
    classes: Sequence[str] | None = None,
    test: Table | None = None,
    numbered_classes: bool = False,
    reading: str | None = None,
    *,
    keep_rows: str = "",
    train_rows: str = "",
) -> Dataset:
    """By default the target is the last usable column and the features are all the others.

    `classes` keeps only the rows with those labels, and `keep_rows` those that meet a condition.
    The rows of `test`, or those that fail the condition `train_rows`, go last and are held out.
    `numbered_classes` says that a target of numbers names classes, so a test row cannot bring a new one.
    """
    if test and train_rows:
        raise InputError("Test on a test file or choose the training rows by a condition, not both.")
    chosen, notes = choose_columns(table, target, features)
    if test and lacks_target(table, test, chosen[0]):
        raise InputError(
            f"{test.name} has no column {quoted(chosen[0].name)}, so it cannot test the model. "
            "Its rows can be predicted instead.",
            "export --predict-file",
        )

    def with_test(column: Column) -> list[Column]:
        return [column] if test is None else [column, matching_column(column, table, test)]

    encoded = [_encode(with_test(column), notes, is_target=column is chosen[0]) for column in chosen]
    (labels, y), *columns = encoded
    gaps = {column.title: np.isnan(values) for column, (_, values) in zip(chosen, encoded, strict=True)}
    in_table = np.arange(len(y)) < table.rows
    in_training, wanted = in_table.copy(), np.ones(len(y), dtype=bool)
    if classes:
        kept_classes = [find_value(name, labels, y[in_table], chosen[0], "class") for name in classes]
        wanted = np.isin(y, kept_classes)
    for column, condition in on_columns(keep_rows, table):
        holds = condition.holds(with_test(column))
        notes += left_out(int(np.sum(wanted & ~holds)), "row", f"without {condition}")
        wanted &= holds
    for column, condition in on_columns(train_rows, table):
        in_training &= condition.holds([column])
        gaps.setdefault(column.title, column.gaps)
    if not (wanted & in_training).any():
        raise InputError(f"No row of {table.name} is left to train on. Check the conditions on its rows.")

    keep = wanted & ~np.any(list(gaps.values()), axis=0)
    notes += remarks.on_gaps(gaps, wanted & in_table, "row")
    notes += remarks.on_gaps(gaps, wanted & ~in_table, "test row")
    if not keep[in_training].any():
        culprits = [title for title, gap in gaps.items() if gap[wanted].any()]
        raise InputError(f"Every row of {table.name} has an empty cell in one of: {listed(culprits)}.")
    if labels or numbered_classes:
        unseen = keep & ~np.isin(y, y[keep & in_training])
        new, known = value_names(y[unseen], labels), value_names(y[keep & ~unseen], labels)
        notes += remarks.on_new_classes(unseen.sum(), new, known)
        keep &= ~unseen
    if (test or train_rows) and not keep[~in_training].any():
        lost = ". ".join(note for note in notes if " test row" in note)
        why = lost or f"Every row has {train_rows or 'another class'}"
        raise InputError(f"No row of {(test or table).name} can be tested. {why}.")
    for source, kept in zip(filter(None, (table, test)), np.split(keep, [table.rows]), strict=False):
        _check_short_rows(source, kept)

    rows = np.concatenate([np.flatnonzero(keep & in_training), np.flatnonzero(keep & ~in_training)])
    in_training = in_training[rows]
    X = np.empty((len(rows), len(columns)), order="F")
    levels = []
    for j, (names, values) in enumerate(columns):
        names, X[:, j] = _levels_in_use(names, values[rows], chosen[j + 1])
        if names and not in_training.all():
            names, X[:, j] = _trained_levels_first(names, X[:, j], in_training, chosen[j + 1], notes)
        levels.append(names)
    labels, y = _levels_in_use(labels, y[rows], chosen[0])
    return Dataset(
        X,
        np.array(labels)[y.astype(int)] if labels else y,
        [column.title for column in chosen[1:]],
        chosen[0].title,
        levels=levels,
        held_out=int(np.sum(~in_training)),
        name=table.name,
        reading=reading,
        corrections=table.corrections,
        notes=[*table.notes, *(f"Test file: {note}" for note in (test.notes if test else ())), *notes],
    )


def _encode(parts: list[Column], notes: list[str], is_target: bool) -> tuple[Levels, Vector]:
    column = parts[0]
    as_numbers = column.holds_numbers and not (is_target and column.kind == "true/false")
    labels, values = column_values(parts, as_numbers)
    if as_numbers:
        notes += dict.fromkeys(note for part in parts for note in part.numerals.notes)
    else:
        notes += remarks.on_labels(parts, labels)
    return labels, values


def _levels_in_use(labels: Levels, values: Vector, column: Column) -> tuple[Levels, Array]:
    if not labels:
        return (), values
    used, positions = np.unique(values.astype(int), return_inverse=True)
    if len(used) > MOST_LEVELS:
        raise InputError(
            f"{quoted(column.title)} has {len(used):,} different labels; the limit is {MOST_LEVELS:,}."
        )
    return tuple(labels[i] for i in used), positions


def _trained_levels_first(
    levels: Levels, positions: Vector, in_training: Array, column: Column, notes: list[str]
) -> tuple[Levels, Array]:
    """The first level is what the others are measured against, so the test rows must not supply it."""
    is_new = ~np.isin(np.arange(len(levels)), positions[in_training])
    if new := [level for level, lacking in zip(levels, is_new, strict=True) if lacking]:
        notes.append(
            f"In {quoted(column.title)}, only the test rows have {listed(new)}, so nothing is learnt of it"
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
