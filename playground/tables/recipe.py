"""Everything that was chosen on the way from a file to a dataset, and how a link holds it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from playground.data import Dataset
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.settings import links
from playground.tables import conditions
from playground.tables.dataset import make_dataset
from playground.tables.options import AUTOMATIC, KINDS, SWITCHES, ReadOptions
from playground.tables.table import Table

_TEXT_OPTIONS = ("separator", "encoding", "decimal", "sheet", "test_sheet")
_CONDITIONS = ("keep_rows", "train_rows")


@dataclass(frozen=True)
class Recipe:
    """Whatever is left out takes its default, as in `make_dataset`. Names are spelled as in the table."""

    options: ReadOptions = AUTOMATIC
    target: str | None = None
    features: tuple[str, ...] | None = None
    classes: tuple[str, ...] = ()  # needs `target`
    numbered_classes: bool = False
    test_file: str = ""  # its name
    keep_rows: str = ""
    train_rows: str = ""

    def dataset(self, table: Table, test: Table | None = None, *, as_typed: bool = False) -> Dataset:
        """With `as_typed`, names may be spelled loosely, and the dataset does not record its reading."""
        choices = self.target, self.features, self.classes, test, self.numbered_classes
        reading = None if as_typed else self.for_link(table)
        return make_dataset(table, *choices, reading, keep_rows=self.keep_rows, train_rows=self.train_rows)

    def settled(self, table: Table, test: Table | None, settings: Mapping[str, object]) -> Recipe:
        """The training rows decide whether numbers are classes, and so which test rows can be scored."""
        if not (test or self.train_rows):
            return replace(self, numbered_classes=False)
        both = " and ".join(filter(None, (self.keep_rows, self.train_rows)))
        training = replace(self, keep_rows=both, train_rows="").dataset(table, as_typed=True)
        deciding = {name: value for name, value in settings.items() if name in ("model", "task")}
        numbered = (
            training.has_numeric_target and not Experiment(deciding | {"dataset": training}).is_regression
        )
        return replace(self, numbered_classes=numbered)

    def for_link(self, table: Table) -> str:
        """Columns and classes go by number, so that the link holds no text that the user did not type."""
        options, names = self.options, table.names
        fields = {
            "target": _numbers((self.target,) if self.target else (), names),
            "features": _numbers(self.features or (), names),
            "classes": self.target and self.classes and _numbers(self.classes, table.labels(self.target)),
            "numbered_classes": "yes" * self.numbered_classes,
            "test_file": self.test_file,
            "header": "" if options.header is None else "yes" if options.header else "no",
            **{name: getattr(options, name) for name in _TEXT_OPTIONS},
            **{name: _numbers(getattr(options, name), names) for name in SWITCHES},
            **{f"name{_numbers([name], names)}": title for name, title in options.rename.items()},
        }
        for kind in KINDS:
            fields[kind] = _numbers([name for name, chosen in options.kinds.items() if chosen == kind], names)
        for name in _CONDITIONS:
            fields[name] = " and ".join(
                str(condition._replace(column=_numbers([column.name], names)))
                for column, condition in conditions.on_columns(getattr(self, name), table)
            )
        return links.encode({name: value for name, value in fields.items() if value})


def linked_options(reading: str) -> ReadOptions:
    """Those of a link's options that name no column."""
    fields = links.decode(reading)
    texts: dict[str, Any] = {name: fields.get(name) for name in _TEXT_OPTIONS}
    return ReadOptions(header=fields["header"] == "yes" if "header" in fields else None, **texts)


def linked_recipe(
    reading: str, read: Callable[[ReadOptions], Table], options: ReadOptions | None = None
) -> tuple[Recipe, Table]:
    """The reverse of `Recipe.for_link`, with the table that `read` gives under its options."""
    fields, plain = links.decode(reading), options or linked_options(reading)
    table = read(plain)
    names = table.names
    by_column: dict[str, Any] = {
        "kinds": {name: kind for kind in KINDS for name in _named(fields.get(kind, ""), names)},
        "rename": {name: fields[f"name{j}"] for j, name in enumerate(names, 1) if f"name{j}" in fields},
        **{switch: _named(fields.get(switch, ""), names) for switch in SWITCHES},
    }
    options = replace(plain, **by_column)
    if options != plain:
        table = read(options)
    target = next(iter(_named(fields.get("target", ""), names)), None)
    features = _named(fields.get("features", ""), names) or None
    classes = _named(fields["classes"], table.labels(target)) if target and "classes" in fields else ()
    numbers = [str(j + 1) for j in range(len(names))]
    rows = (
        " and ".join(
            str(condition._replace(column=names[j]))
            for j, condition in conditions.parse(fields.get(name, ""), numbers, table.name)
        )
        for name in _CONDITIONS
    )
    numbered = "numbered_classes" in fields
    return Recipe(options, target, features, classes, numbered, fields.get("test_file", ""), *rows), table


def _numbers(chosen: Iterable[str], names: tuple[str, ...]) -> str:
    return ",".join(str(names.index(name) + 1) for name in chosen)


def _named(numbers: str, names: tuple[str, ...]) -> tuple[str, ...]:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    try:
        return tuple(by_number[number] for number in numbers.split(",") if number)
    except KeyError:
        raise InputError("The link chooses columns or classes that this file does not have.") from None
