"""A course's tables as datasets, and their way to workers, which have no table reader."""

import json
from pathlib import Path
from typing import Any

from playground.data import Dataset
from playground.datasets import DATASETS
from playground.datasets.source import Source
from playground.experiments.experiment import Experiment
from playground.export import stored_data

FILE = "playground-course-data.json"  # beside the package, in the worker
_DETAILS = ("name", "label", "help", "regression", "test")


def source_of(table: Dataset, **details: Any) -> Source:
    return Source(make=lambda _: table, is_from_course=True, **details)


def tables() -> dict[str, Dataset]:
    names = [name for name, source in DATASETS.items() if source.is_from_course]
    return {name: Experiment({"dataset": name}).dataset for name in names}


def files() -> dict[str, bytes]:
    entries = [
        {"table": stored_data.describe(table), **{key: getattr(DATASETS[name], key) for key in _DETAILS}}
        for name, table in tables().items()
    ]
    return {FILE: json.dumps(entries).encode()}


def install(folder: Path = Path(__file__).parents[2]) -> None:
    """The reverse of `files`."""
    if (folder / FILE).exists():
        add((folder / FILE).read_bytes())


def add(content: bytes) -> None:
    for entry in json.loads(content):
        DATASETS[entry["name"]] = source_of(stored_data.restore(entry.pop("table")), **entry)
