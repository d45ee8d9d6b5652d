"""The flags that describe an experiment: a file and how to read it, and one flag a setting."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playground.basics.wording import comma_list
from playground.data import Dataset
from playground.errors import InputError
from playground.experiments import catalogue

if TYPE_CHECKING:  # it imports pandas, which a fit to built-in data can skip
    from playground.tables import ReadOptions

_CHOICES = ("target", "features", "classes", "keep_rows", "train_rows", "test_file")
_LIST = {"type": comma_list, "metavar": "A,B"}
READING_FLAGS: dict[str, dict[str, Any]] = {
    "target": {"help": "The column to predict. Default: the last."},
    "features": _LIST | {"help": "Default: all other usable columns."},
    "classes": _LIST | {"help": "Keep only the rows of these classes."},
    "keep_rows": {"metavar": "CONDITION", "help": "Use only these rows, as in 'age >= 18 and sex = male'."},
    "train_rows": {"metavar": "CONDITION", "help": "Train on these rows and test on the rest."},
    "test_file": {"type": Path, "help": "Rows to test on, instead of a share of FILE."},
    "separator": {"help": "Default: worked out from the file, like the next four."},
    "header": {"type": bool, "metavar": "yes|no"},
    "encoding": {},
    "decimal": {"metavar": "point|comma"},
    "sheet": {},
    "categories": _LIST | {"help": "Columns to treat as categories, whatever they hold."},
    "words_as_gaps": _LIST | {"help": "Columns of numbers in which any word is an empty cell."},
    "ignore_units": _LIST | {"help": "Columns whose numbers are taken as written, so that 55% is 55."},
    "keep_case": _LIST | {"help": "Columns whose labels stay apart if they differ in letter case."},
    "rename": _LIST | {"metavar": "OLD=NEW,...", "help": "New names for columns."},
    "test_sheet": {"help": "The sheet to test on, in the test file or else in FILE."},
    "rules": {"type": int, "metavar": "1|2", "help": "1 reads FILE as release 0.1.0 did."},
}


class RunCommand(click.Command):
    """A command that also takes the flags of a run, made from the settings that there are when it starts."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [
            click.Argument(["file"], type=Path, required=False),
            *super().get_params(ctx),
            click.Option(["--link"], help="Take the settings from a link; other flags override it."),
            *(click.Option([_flag(name)], **details) for name, details in READING_FLAGS.items()),
            *(
                click.Option([_flag(name)], metavar="X", help=f"{setting.help} Takes {setting.kind.allowed}.")
                for name, setting in catalogue.SETTINGS.items()
            ),
        ]


class RunFlags:
    """What a `RunCommand` was given, once the flags are known to go together."""

    def __init__(self, given: dict[str, Any]) -> None:
        self.file: Path | None = given.pop("file")
        self.link: str = given.pop("link") or ""
        self.settings = {name: value for name, value in given.items() if value is not None}
        self.reading = {name: self.settings.pop(name) for name in READING_FLAGS if name in self.settings}
        self.test_file: Path | None = self.reading.get("test_file")
        self.is_saved = self.file is not None and self.file.suffix.lower() == ".json"
        is_table = self.file and not self.is_saved
        if is_table and "dataset" in self.settings:
            raise InputError("Give a FILE or --dataset, not both.")
        if self.reading and not is_table:
            raise InputError(f"{_flag(next(iter(self.reading)))} applies only to a FILE that is a table.")

    def options(self) -> ReadOptions:
        from playground.tables import ReadOptions

        given = {name: value for name, value in self.reading.items() if name not in _CHOICES}
        kinds = dict.fromkeys(given.pop("categories", ()), "category")
        pairs = [pair.rpartition("=") for pair in given.pop("rename", ())]
        if not all(old for old, _, _ in pairs):
            raise InputError("--rename takes pairs such as 1=age,2=height.")
        return ReadOptions(**given, kinds=kinds, rename={old: new for old, _, new in pairs})

    def table(self, file: Path, options: ReadOptions, link: dict[str, str]) -> Dataset:
        from playground import tables

        choices = {name: value for name, value in self.reading.items() if name in _CHOICES and value}
        return tables.load(file, **choices, options=options, settings=link | self.settings)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
