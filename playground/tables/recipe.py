"""Everything that was chosen on the way from a file to a dataset, and how a link holds it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from playground.data import Dataset
from playground.errors import InputError
from playground.settings import links
from playground.tables.dataset import make_dataset
from playground.tables.options import AUTOMATIC, KINDS, ReadOptions
from playground.tables.table import Table

_TEXT_OPTIONS = ("separator", "encoding", "decimal", "sheet")


@dataclass(frozen=True)
class Recipe:
    """Whatever is left out takes its default, as in `make_dataset`. Names are spelled as in the table."""

    options: ReadOptions = AUTOMATIC
    target: str | None = None
    features: tuple[str, ...] | None = None
    classes: tuple[str, ...] = ()  # needs `target`
    numbered_classes: bool = False
    test_file: str = ""  # its name

    def dataset(self, table: Table, test: Table | None = None) -> Dataset:
        choices = self.target, self.features, self.classes
        return make_dataset(table, *choices, test, self.numbered_classes, self.for_link(table))

    def for_link(self, table: Table) -> str:
        """Columns and classes go by number, so that the link is short and gives none of their names away."""
        header = self.options.header
        fields = {
            "target": _numbers((self.target,) if self.target else (), table.names),
            "features": _numbers(self.features or (), table.names),
            "classes": self.target and self.classes and _numbers(self.classes, table.labels(self.target)),
            "numbered_classes": "yes" * self.numbered_classes,
            "test_file": self.test_file,
            "header": "" if header is None else "yes" if header else "no",
            **{name: getattr(self.options, name) for name in _TEXT_OPTIONS},
        }
        for kind in KINDS:
            columns = tuple(name for name, chosen in self.options.kinds.items() if chosen == kind)
            fields[kind] = _numbers(columns, table.names)
        return links.encode({name: value for name, value in fields.items() if value})


def linked_recipe(reading: str, read: Callable[[ReadOptions], Table]) -> tuple[Recipe, Table]:
    """The reverse of `Recipe.for_link`, with the table that `read` gives under its options."""
    fields = links.decode(reading)
    separator, encoding, decimal, sheet = map(fields.get, _TEXT_OPTIONS)
    header = fields["header"] == "yes" if "header" in fields else None
    options = ReadOptions(separator, header, encoding, decimal, sheet)
    table = read(options)
    if kinds := {name: kind for kind in KINDS for name in _named(fields.get(kind, ""), table.names)}:
        options = replace(options, kinds=kinds)
        table = read(options)
    target = next(iter(_named(fields.get("target", ""), table.names)), None)
    features = _named(fields.get("features", ""), table.names) or None
    classes = _named(fields["classes"], table.labels(target)) if target and "classes" in fields else ()
    numbered = "numbered_classes" in fields
    return Recipe(options, target, features, classes, numbered, fields.get("test_file", "")), table


def _numbers(chosen: tuple[str, ...], names: tuple[str, ...]) -> str:
    return ",".join(str(names.index(name) + 1) for name in chosen)


def _named(numbers: str, names: tuple[str, ...]) -> tuple[str, ...]:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    try:
        return tuple(by_number[number] for number in numbers.split(",") if number)
    except KeyError:
        raise InputError("The link chooses columns or classes that this file does not have.") from None
