"""Which columns are the target and the features."""

from collections.abc import Sequence

from playground.basics.wording import listed, quoted
from playground.errors import InputError
from playground.tables.columns import Column
from playground.tables.options import USABLE_KINDS
from playground.tables.spelling import key
from playground.tables.table import Table


def default_target(table: Table) -> str:
    """The last usable column."""
    usable = default_features(table, None)
    if not usable:
        raise _too_few(table)
    return usable[-1]


def default_features(table: Table, target: str | None) -> list[str]:
    """Every usable column but the target."""
    skipped = None if target is None else table.column(target)
    return [column.name for column in table.columns if column is not skipped and not _why_unused(column)]


def choose_columns(
    table: Table, target: str | None, features: Sequence[str] | None
) -> tuple[list[Column], list[str]]:
    """The target followed by the features, and notes on whatever was chosen by default."""
    notes = []
    inputs = [table.column(name) for name in features or ()]
    if target is None:
        spare = [name for name in default_features(table, None) if table.column(name) not in inputs]
        target = spare[-1] if spare else default_target(table)
        notes.append(f"The target is {quoted(table.column(target).title)}, the last usable column")
    output = table.column(target)
    if features is None:
        inputs = [table.column(name) for name in default_features(table, target)]
        if unused := _unused(table, output):
            notes.append(f"Columns left out: {unused}")
        if not inputs:
            raise _too_few(table)
    elif not inputs:
        raise InputError("Choose at least one feature.")
    if output in inputs:
        raise InputError(f"{quoted(output.title)} is the target, so it cannot be a feature too.")
    chosen = [output, *dict.fromkeys(inputs)]
    for column in chosen:
        if column.kind == "date":
            raise InputError(
                f"{quoted(column.title)} holds dates or times. Turn them into numbers, such as the year, "
                "or set the column's kind to category.",
                "--categories",
            )
    return chosen, notes


def matching_column(column: Column, table: Table, test: Table) -> Column:
    """The test table's column of the same name or, if either has no header, in the same place."""
    if table.header and test.header:
        return test.column(column.name)
    if len(test.columns) != len(table.columns):
        raise InputError(
            f"{table.name} has {len(table.columns)} columns and {test.name} has {len(test.columns)}. "
            "Without a header in both, they must have the same columns."
        )
    return test.columns[table.columns.index(column)]


def lacks_target(table: Table, test: Table, target: Column) -> bool:
    """Whether `test` holds rows to predict, and not rows to test on."""
    if table.header and test.header:
        return key(target.name) not in map(key, test.names)
    return len(test.columns) == len(table.columns) - 1


def _why_unused(column: Column) -> str:
    if column.kind not in USABLE_KINDS:
        return column.kind
    return "mostly empty" if column.empty_share > 0.5 else ""  # it would take most of the rows with it


def _unused(table: Table, target: Column | None = None) -> str:
    reasons = ((column, _why_unused(column)) for column in table.columns if column is not target)
    return ", ".join(f"{quoted(column.title)} ({why})" for column, why in reasons if why)


def _too_few(table: Table) -> InputError:
    if len(table.columns) == 1:
        return InputError(
            f"{table.name} has only one column ({listed(table.names)}), but a target and a feature are "
            "needed. Check the separator."
        )
    return InputError(
        f"{table.name} needs two usable columns, a target and a feature. Left out: {_unused(table)}. "
        "Choose the columns by name, or correct their kinds."
    )
