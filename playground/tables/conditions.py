"""Conditions on rows as users type them, such as `age >= 18 and sex = female`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from playground.arrays import Array, Vector
from playground.basics.wording import comma_list, listed, quoted
from playground.data import Levels
from playground.errors import InputError
from playground.tables.columns import Column
from playground.tables.labels import encode_labels
from playground.tables.spelling import number_text, tidy
from playground.tables.table import Table, find_name
from playground.tables.units import clashing, typed_number

_ORDERS = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal}
_SIGN = re.compile(r"[<>!=]=|[<>=]")
_AND = re.compile(r" and (?=(?:(?! and ).)*[<>=])", re.IGNORECASE)  # not the one in `Trinidad and Tobago`
LONGEST_CONDITION = 500


class Condition(NamedTuple):
    column: str
    sign: str
    value: str  # after = or !=, it may list several

    def __str__(self) -> str:
        return " ".join(self)

    def holds(self, parts: Sequence[Column]) -> Array:
        """For each row of the column and then of the test file's. A row with a gap meets no condition."""
        column = parts[0]
        labels, values = column_values(parts, column.holds_numbers)
        if self.sign in _ORDERS:
            number = next((n for n in typed_number(self.value) if not np.isnan(n)), None)
            if labels or number is None:
                raise InputError(f"{quoted(self)} needs numbers on both sides. Compare text with = or !=.")
            return _ORDERS[self.sign](values, number)
        named = [find_value(name, labels, values, column, "value") for name in comma_list(self.value)]
        return (np.isin(values, named) == (self.sign != "!=")) & ~np.isnan(values)


def parse(text: str, names: Sequence[str], file: str) -> list[tuple[int, Condition]]:
    """Each condition, with the position in `names` of its column."""
    if len(text) > LONGEST_CONDITION:
        raise InputError(f"A condition may have at most {LONGEST_CONDITION} characters.")
    return [_parse_one(part, names, file) for part in _AND.split(tidy(text)) if part]


def on_columns(text: str, table: Table) -> list[tuple[Column, Condition]]:
    found = parse(text, table.names + table.titles, table.name)
    return [(table.columns[j % len(table.columns)], condition) for j, condition in found]


def column_values(parts: Sequence[Column], as_numbers: bool) -> tuple[Levels, Vector]:
    """Columns laid end to end, as numbers or as positions among labels; NaN marks a gap."""
    if as_numbers:
        for part in parts:
            if part.numerals.fault:
                raise InputError(part.numerals.fault, part.numerals.flag)
        if cells := clashing({unit: cell for part in parts for unit, cell in part.numerals.units.items()}):
            raise InputError(
                f"The column {quoted(parts[0].title)} mixes units: {listed(cells)}. Write all its numbers in "
                "one unit, or choose to ignore its units.",
                "--ignore-units",
            )
        return (), np.concatenate([part.numerals.values for part in parts])
    labels, positions = encode_labels(parts)
    return labels, np.where(positions < 0, np.nan, positions)


def find_value(name: str, labels: Levels, values: Vector, column: Column, what: str) -> float:
    """What stands in `values` for the class or value that the user named."""
    present = np.unique(values[~np.isnan(values)])
    for number in () if labels else typed_number(tidy(name)):
        if number in present:
            return number
    if column.kind == "true/false" and not labels:
        labels = ("false", "true")
    return present[find_name(name, value_names(present, labels), what, f"the column {quoted(column.title)}")]


def value_names(values: Vector, labels: Levels) -> list[str]:
    return [labels[int(value)] if labels else number_text(value) for value in np.unique(values)]


def _parse_one(text: str, names: Sequence[str], file: str) -> tuple[int, Condition]:
    options = [
        Condition(text[: sign.start()].strip(), sign[0], text[sign.end() :].strip())
        for sign in _SIGN.finditer(text)
    ]
    if not options or not options[0].value:
        raise InputError(
            f"{quoted(text)} is not a condition. Write a column, one of = != < <= > >=, and a value."
        )
    for condition in reversed(options[1:]):  # a column's name may hold a sign
        with suppress(InputError):
            return find_name(condition.column, names, "column", file), condition
    return find_name(options[0].column, names, "column", file), options[0]
