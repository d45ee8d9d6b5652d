"""From a file's bytes to a table."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from playground.arrays import Array
from playground.basics.limits import MOST_FILE_BYTES, MOST_ROWS
from playground.basics.wording import quoted
from playground.data import Dataset
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.tables.columns import make_column, marks_for_missing_numbers
from playground.tables.dataset import make_dataset
from playground.tables.delimited import read_delimited
from playground.tables.grid import Grid, filled, take
from playground.tables.numerals import read_numerals
from playground.tables.options import AUTOMATIC, ReadOptions
from playground.tables.recipe import linked_recipe
from playground.tables.table import Table, find_name
from playground.tables.workbook import SIGNATURES, read_workbook

_PIN_READING = re.compile(r"reading\d+")
_NO_HEADING = re.compile(r"(Unnamed: \d+|\.\.\.\d+)?")  # as pandas and R save an empty one again


def read_table(content: bytes, name: str, options: ReadOptions = AUTOMATIC) -> Table:
    """Read CSV, TSV, other text or a workbook, in memory. The content decides which, and not `name`."""
    name = name.encode(errors="replace").decode()  # a file's name need not be valid text
    _check_size(len(content), name)
    grid = (read_workbook if content.startswith(SIGNATURES) else read_delimited)(content, name, options)
    _drop_empty(grid)
    if len(grid.lines) > MOST_ROWS:
        raise InputError(f"{name} has {len(grid.lines):,} rows; the limit is {MOST_ROWS:,}.")
    names, notes = _names(grid)
    kinds = {find_name(column, names, "column", name): kind for column, kind in options.kinds.items()}
    numerals, decimal = read_numerals(grid, names, options.decimal, name)
    number_gaps = grid.number_gaps.union(*map(marks_for_missing_numbers, grid.columns, numerals))
    unnamed = [
        j < 2 and all(map(_NO_HEADING.fullmatch, grid.headings[: j + 1])) if grid.headings else False
        for j in range(len(names))
    ]
    columns = tuple(
        make_column(names[j], cells, numerals[j], kinds.get(j), number_gaps, unnamed[j])
        for j, cells in enumerate(grid.columns)
    )
    return Table(
        name=name,
        columns=columns,
        lines=grid.lines,
        short_lines=grid.short_lines,
        header=grid.headings is not None,
        title_rows=grid.title_rows,
        decimal=decimal,
        separator=grid.separator,
        encoding=grid.encoding,
        sheet=grid.sheet,
        sheets=grid.sheets,
        notes=(*grid.notes, *notes),
    )


def load(
    path: str | Path,
    *,
    target: str | None = None,
    features: Sequence[str] | None = None,
    classes: Sequence[str] | None = None,
    test_file: str | Path | None = None,
    options: ReadOptions = AUTOMATIC,
    settings: Mapping[str, object] | None = None,
) -> Dataset:
    """A file on disk as a dataset; see `make_dataset` for the choices.

    The run's `settings`, with the training rows, say whether a target of numbers names classes.
    """
    table, test = _read_file(Path(path), options), _read_test(test_file, options)
    training = make_dataset(table, target, features, classes)
    if test is None:
        return training
    deciding = {name: value for name, value in (settings or {}).items() if name in ("model", "task")}
    numbered = training.has_numeric_target and not Experiment(deciding | {"dataset": training}).is_regression
    return make_dataset(table, target, features, classes, test, numbered)


def load_linked(path: str | Path, link: Mapping[str, str], test_file: str | Path | None = None) -> Dataset:
    """A file on disk, read as it was when the link with these fields was made from it."""
    recipe, table = linked_recipe(link.get("reading", ""), partial(_read_file, Path(path)))
    if recipe.test_file and test_file is None:
        raise InputError(f"This link also needs the test file {quoted(recipe.test_file)}.")
    recipe = replace(recipe, numbered_classes=recipe.numbered_classes or link.get("task") == "classification")
    dataset = recipe.dataset(table, _read_test(test_file, recipe.options))
    if dataset.digest != link.get("digest") and test_file and any(map(_PIN_READING.fullmatch, link)):
        dataset = recipe.dataset(table)  # the test file is a pinned run's
    if dataset.digest != link.get("digest"):
        raise InputError(
            f"{table.name} is not the data that the link was made from ({quoted(link.get('file', ''))})."
        )
    return dataset


def load_pinned(path: str | Path, readings: Sequence[str], test_file: str | Path | None) -> list[Dataset]:
    """The same file as each of a link's pinned runs read it."""
    datasets = []
    for reading in readings:
        with suppress(InputError):  # a pinned run may be of another file, which the board then asks for
            recipe, table = linked_recipe(reading, partial(_read_file, Path(path)))
            test = _read_test(test_file, recipe.options) if recipe.test_file else None
            datasets.append(recipe.dataset(table, test))
    return datasets


def _read_test(path: str | Path | None, options: ReadOptions) -> Table | None:
    return None if path is None else _read_file(Path(path), options.for_test_file)


def _read_file(path: Path, options: ReadOptions) -> Table:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        _check_size(path.stat().st_size, path.name)
        with path.open("rb") as file:
            content = file.read(MOST_FILE_BYTES + 1)  # a pipe has no size to check
    except FileNotFoundError:
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return read_table(content, path.name, options)


def _check_size(size: int, name: str) -> None:
    if size > MOST_FILE_BYTES:
        raise InputError(
            f"{name} is too large ({size / 1e6:,.1f} MB); the limit is {MOST_FILE_BYTES // 10**6} MB."
        )


def _drop_empty(grid: Grid) -> None:
    """Remove empty rows, and empty columns that have no heading."""
    present = np.array([filled(cells) for cells in grid.columns])
    rows: Array = np.logical_or.reduce(present)
    used = [j for j, column in enumerate(present) if column.any() or (grid.headings and grid.headings[j])]
    grid.columns = [grid.columns[j] if rows.all() else take(grid.columns[j], rows) for j in used]
    grid.headings = grid.headings and [grid.headings[j] for j in used]
    grid.lines = grid.lines[rows]


def _names(grid: Grid) -> tuple[list[str], list[str]]:
    """A different name for every column, and notes on the repeats that were renamed."""
    if grid.headings is None:
        return [str(j + 1) for j in range(len(grid.columns))], []
    names: list[str] = []
    notes = []
    for j, heading in enumerate(grid.headings):
        name = base = heading or f"column {j + 1}"
        copy = 1
        while name in names or (name != heading and name in grid.headings):
            copy += 1
            name = f"{base} ({copy})"
        if heading and name != heading:
            notes.append(f"Column {j + 1} repeats the name {quoted(heading)}, so it is called {quoted(name)}")
        names.append(name)
    return names, notes
