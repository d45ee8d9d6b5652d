"""The one reader for users' files: bytes -> `Table` (what was understood) -> `Dataset` (what is used)."""

from playground.tables.choosing import default_features, default_target
from playground.tables.columns import Column
from playground.tables.dataset import make_dataset
from playground.tables.options import ENCODINGS, KINDS, SEPARATORS, ReadOptions
from playground.tables.reading import load, read_table
from playground.tables.table import Table

__all__ = [
    "ENCODINGS",
    "KINDS",
    "SEPARATORS",
    "Column",
    "ReadOptions",
    "Table",
    "default_features",
    "default_target",
    "load",
    "make_dataset",
    "read_table",
]
