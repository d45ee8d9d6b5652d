"""The flags that describe an experiment: a file and how to read it, and one flag a setting."""

import csv
from pathlib import Path
from typing import Any

import click

from playground.data import Dataset
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.experiment import Experiment


def comma_list(text: str) -> list[str]:
    """A,B or "A, with a comma",B"""
    return [item.strip() for row in csv.reader(text.splitlines(), skipinitialspace=True) for item in row]


_LIST = {"type": comma_list, "metavar": "A,B"}
READING_FLAGS: dict[str, dict[str, Any]] = {
    "target": {"help": "The column to predict. Default: the last."},
    "features": _LIST | {"help": "Default: all other usable columns."},
    "classes": _LIST | {"help": "Keep only the rows of these classes."},
    "test_file": {"type": Path, "help": "Rows to test on, instead of a share of FILE."},
    "separator": {"help": "Default: worked out from the file, like the next four."},
    "header": {"type": bool, "metavar": "yes|no"},
    "encoding": {},
    "decimal": {"metavar": "point|comma"},
    "sheet": {},
    "categories": _LIST | {"help": "Columns to treat as categories, whatever they hold."},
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

    def experiment(self) -> Experiment:
        if self.link or self.is_saved:
            from playground.cli.boards import board_from  # it imports every view, which a plain fit can skip

            return board_from(self).experiment
        return Experiment(self.settings | ({"dataset": self.table(self.file, {})} if self.file else {}))

    def table(self, file: Path, link: dict[str, str]) -> Dataset:
        from playground import tables

        reading = dict(self.reading)
        choices = {
            name: reading.pop(name, None) or None for name in ("target", "features", "classes", "test_file")
        }
        kinds = dict.fromkeys(reading.pop("categories", ()), "category")
        options = tables.ReadOptions(**reading, kinds=kinds)
        return tables.load(file, **choices, options=options, settings=link | self.settings)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
