"""The data of a link's runs, read again from the file that the link was made from."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from playground.data import Dataset
from playground.errors import InputError
from playground.tables.options import ReadOptions
from playground.tables.recipe import Recipe, linked_options, linked_recipe
from playground.tables.table import Table

Reader = Callable[[ReadOptions], Table]


class Found(NamedTuple):
    dataset: Dataset
    recipe: Recipe
    table: Table


def find_linked(link: Mapping[str, str], field: str, read: Reader, read_test: Reader | None) -> Found | None:
    """The data that a link's `field` ("reading", or a pin's) describes, if these files give its digest."""
    reading, is_main = link.get(field, ""), field == "reading"
    digests = [link.get("digest", "")] if is_main else link.values()
    try:
        linked = linked_options(reading)
    except InputError:
        return None
    for options in ways_to_read(linked, read):
        with suppress(InputError):
            recipe, table = linked_recipe(reading, read, options)
            if not recipe.test_file and _is_among(dataset := recipe.dataset(table), digests):
                return Found(dataset, recipe, table)
            if read_test and (recipe.test_file or is_main):
                test = read_test(recipe.options.for_test_file)
                if not recipe.test_file:  # the command line's links do not mention it
                    numbered = link.get("task") == "classification"
                    recipe = replace(recipe, test_file=test.name, numbered_classes=numbered)
                if _is_among(dataset := recipe.dataset(table, test), digests):
                    return Found(dataset, recipe, table)
    return None


def ways_to_read(options: ReadOptions, read: Reader) -> Iterator[ReadOptions]:
    """A link names no rules and no guessed encoding, so its digest must pick among those of each release."""
    yield options
    first = replace(options, rules=1)
    yield first
    with suppress(InputError):
        if options.encoding or read(first).encoding in (None, "ascii"):  # nothing was guessed
            return
    for encoding in "utf_8", "cp1252", "gb18030":
        yield replace(first, encoding=encoding)


def _is_among(dataset: Dataset, digests: Iterable[str]) -> bool:
    return any(dataset.digest in text for text in digests)
