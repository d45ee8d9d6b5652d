"""One entry under `data:` in course.md: a file, how to read it and how to split it."""

from pathlib import Path
from typing import Any

from playground import tables
from playground.basics.wording import counted, quoted
from playground.course.document import file_in, link_name
from playground.course.fields import Field
from playground.course.published import source_of
from playground.data import Dataset
from playground.datasets import DATASETS
from playground.datasets.source import Source
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.experiment import OWN_DATA, Experiment
from playground.tables.options import SWITCHES
from playground.workspace.session import usual_test_share

RULES = 2  # of the table reader, which format 1 keeps
TEXT_CHOICES, LIST_CHOICES = ("target", "keep_rows", "train_rows"), ("features", "classes")
TEXT_OPTIONS = ("separator", "encoding", "decimal", "sheet", "test_sheet")
NAMES = (
    *("file", "title", "about", *TEXT_CHOICES, *LIST_CHOICES, "task", "test", "test_file"),
    *(*TEXT_OPTIONS, "header", "categories", "rename", *SWITCHES),
)
YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}


def read_source(entry: Field, folder: Path) -> tuple[Source, tuple[str, ...]]:
    """With the reader's notes. They can quote cells that were left out, so only the teacher sees them."""
    fields = entry.named(NAMES, needed=["file"])
    with entry.line.blamed():
        if (name := link_name(entry.name)) in (*DATASETS, OWN_DATA):
            raise InputError(f"There is a dataset {quoted(name)} already. Choose another name.")
    settings = {}
    for setting in catalogue.TASK, catalogue.TEST:
        if field := fields.get(setting.name):
            with field.line.blamed():
                settings[setting.name] = setting.parse(field.text)
    try:
        table = _load(fields, folder, settings)
        experiment = Experiment({"dataset": table, "test": usual_test_share(table), **settings})
    except InputError as error:
        with _likely_cause(str(error), fields, entry).line.blamed():
            raise
    about = f"{counted(len(table.y), 'row')} of {table.name}. The target is {table.shown_target}."
    source = source_of(
        _without_notes(table),
        name=name,
        label=fields["title"].text if "title" in fields else entry.name,
        help=fields["about"].text if "about" in fields else about,
        regression=experiment.is_regression,
        test=experiment.get("test", 0.0),
    )
    return source, table.notes


def _load(fields: dict[str, Field], folder: Path, settings: dict[str, Any]) -> Dataset:
    def texts(*names: str) -> dict[str, Any]:
        return {name: fields[name].text for name in names if name in fields}

    def lists(*names: str) -> dict[str, Any]:
        return {name: fields[name].texts for name in names if name in fields}

    paths = {}
    for name, text in texts("file", "test_file").items():
        with fields[name].line.blamed():
            paths[name] = file_in(folder, text)
    if (header := fields.get("header")) and header.text.lower() not in YES_OR_NO:
        raise header.line.mistake("header must be yes or no.")
    renamed = fields["rename"].named() if "rename" in fields else {}
    options = tables.ReadOptions(
        **texts(*TEXT_OPTIONS),
        **lists(*SWITCHES),
        header=YES_OR_NO[header.text.lower()] if header else None,
        kinds=dict.fromkeys(lists("categories").get("categories", ()), "category"),
        rename={old: new.text for old, new in renamed.items()},
        rules=RULES,
    )
    choices = texts(*TEXT_CHOICES) | lists(*LIST_CHOICES)
    return tables.load(
        paths["file"], **choices, test_file=paths.get("test_file"), options=options, settings=settings
    )


def _likely_cause(message: str, fields: dict[str, Field], entry: Field) -> Field:
    """The field that the message starts with, or whose value it quotes first."""

    def place(field: Field) -> int:
        values = [] if field.has_names else field.texts
        found = (message.find(f"'{value}'") for value in values)
        return 0 if message.startswith(f"{field.name} ") else min((i for i in found if i >= 0), default=-1)

    return min((field for field in fields.values() if place(field) >= 0), key=place, default=entry)


def _without_notes(table: Dataset) -> Dataset:
    details: dict[str, Any] = {"levels": table.levels, "held_out": table.held_out, "name": table.name}
    return Dataset(table.X, table.y, table.features, table.target, **details)
