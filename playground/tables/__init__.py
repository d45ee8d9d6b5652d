"""The one reader for users' files: bytes -> `Table` (what was understood) -> `Dataset` (what is used)."""

from playground.tables.choosing import default_features, default_target
from playground.tables.columns import Column
from playground.tables.dataset import make_dataset
from playground.tables.linked import find_linked
from playground.tables.loading import load, load_linked, load_table
from playground.tables.options import ENCODINGS, KINDS, SEPARATORS, ReadOptions
from playground.tables.reading import read_table
from playground.tables.recipe import Recipe
from playground.tables.table import Table
from playground.tables.unlabelled import match_rows

__all__ = [
    "ENCODINGS",
    "KINDS",
    "SEPARATORS",
    "Column",
    "ReadOptions",
    "Recipe",
    "Table",
    "default_features",
    "default_target",
    "find_linked",
    "load",
    "load_linked",
    "load_table",
    "make_dataset",
    "match_rows",
    "read_table",
]
