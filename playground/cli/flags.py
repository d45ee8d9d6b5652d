"""The flags that describe an experiment: a file and how to read it, and one flag a setting."""

import argparse
import csv
from pathlib import Path
from typing import Any

from playground.data import Dataset
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.experiment import Experiment

FILE_FLAGS: dict[str, dict[str, Any]] = {
    "target": {"help": "the column to predict; default: the last"},
    "features": {"metavar": "A,B", "help": "default: all other usable columns"},
    "classes": {"metavar": "A,B", "help": "keep only the rows of these classes"},
    "test_file": {"metavar": "FILE", "type": Path, "help": "rows to test on, instead of a share of FILE"},
    "separator": {"help": "default: worked out from the file, like the next four"},
    "header": {"choices": ("yes", "no")},
    "encoding": {},
    "decimal": {"choices": (".", ","), "metavar": "MARK"},
    "sheet": {},
    "categories": {"metavar": "A,B", "help": "columns to treat as categories, whatever they hold"},
}


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a table (CSV, TSV, text or xlsx) or an experiment file (.json)",
    )
    parser.add_argument("--link", help="take the settings from a link; other flags override it")
    group = parser.add_argument_group("reading FILE")
    for name, details in FILE_FLAGS.items():
        group.add_argument(_flag(name), **details)
    for title, settings in (
        ("data", catalogue.DATA_SETTINGS),
        ("model", catalogue.MODEL_SETTINGS),
        ("training", catalogue.TRAINING_SETTINGS),
    ):
        group = parser.add_argument_group(title)
        for name, setting in settings.items():
            text = f"{setting.help} Takes {setting.kind.allowed}."
            group.add_argument(_flag(name), metavar="X", help=text.replace("%", "%%"))


def experiment_from(options: argparse.Namespace) -> Experiment:
    if options.link or names_an_experiment_file(options):
        from playground.cli.boards import board_from  # it imports every view, which a plain fit can skip

        return board_from(options).experiment
    settings = settings_from(options)
    return Experiment(settings | ({"dataset": read_table(options, settings)} if options.file else {}))


def settings_from(options: argparse.Namespace) -> dict[str, Any]:
    """The settings given as flags, once the flags are known to go together."""
    is_table = options.file and not names_an_experiment_file(options)
    if is_table and options.dataset:
        raise InputError("Give a FILE or --dataset, not both.")
    if not is_table and (needs_table := file_flags_in(options)):
        raise InputError(f"{_flag(needs_table[0])} applies only to a FILE that is a table.")
    return {name: value for name in catalogue.SETTINGS if (value := getattr(options, name)) is not None}


def file_flags_in(options: argparse.Namespace) -> list[str]:
    return [name for name in FILE_FLAGS if getattr(options, name) is not None]


def names_an_experiment_file(options: argparse.Namespace) -> bool:
    return bool(options.file) and options.file.suffix.lower() == ".json"


def comma_list(text: str) -> list[str]:
    """A,B or "A, with a comma",B"""
    return [item.strip() for row in csv.reader(text.splitlines(), skipinitialspace=True) for item in row]


def read_table(options: argparse.Namespace, settings: dict[str, Any]) -> Dataset:
    from playground import tables

    reading = tables.ReadOptions(
        separator=options.separator,
        header=None if options.header is None else options.header == "yes",
        encoding=options.encoding,
        decimal=options.decimal,
        sheet=options.sheet,
        kinds=dict.fromkeys(comma_list(options.categories or ""), "category"),
    )
    return tables.load(
        options.file,
        target=options.target,
        features=comma_list(options.features) if options.features else None,
        classes=comma_list(options.classes) if options.classes else None,
        test_file=options.test_file,
        options=reading,
        settings=settings,
    )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
