"""Files on disk as tables and datasets."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from playground.basics.limits import MOST_FILE_BYTES
from playground.basics.wording import quoted
from playground.data import Dataset
from playground.errors import InputError
from playground.settings import links
from playground.tables.linked import Found, find_linked
from playground.tables.options import AUTOMATIC, ReadOptions
from playground.tables.reading import check_size, read_table
from playground.tables.recipe import Recipe
from playground.tables.table import Table


def load(
    path: str | Path,
    *,
    target: str | None = None,
    features: Sequence[str] | None = None,
    classes: Sequence[str] | None = None,
    keep_rows: str = "",
    train_rows: str = "",
    test_file: str | Path | None = None,
    options: ReadOptions = AUTOMATIC,
    settings: Mapping[str, object] | None = None,
) -> Dataset:
    """A file on disk as a dataset; see `make_dataset` for the choices.

    The run's `settings`, with the training rows, say whether a target of numbers names classes.
    """
    table, test_file = load_table(path, options), test_file or (options.test_sheet and path)
    test = load_table(test_file, options.for_test_file) if test_file else None
    chosen = None if features is None else tuple(features)
    recipe = Recipe(options, target, chosen, tuple(classes or ()), keep_rows=keep_rows, train_rows=train_rows)
    return recipe.settled(table, test, settings or {}).dataset(table, test, as_typed=True)


def load_linked(path: str | Path, link: Mapping[str, str], test_file: str | Path | None = None) -> Dataset:
    """A file on disk, read as it was when the link with these fields was made from it."""
    needed = links.decode(link.get("reading", "")).get("test_file")
    if needed and test_file is None:
        raise InputError(f"This link also needs the test file {quoted(needed)}.")
    if found := find_on_disk(path, link, "reading", test_file):
        return found.dataset
    for file in filter(None, (path, test_file)):
        _content(Path(file))  # a file that is missing is named as such
    raise InputError(
        f"{Path(path).name} is not the data that the link was made from ({quoted(link.get('file', ''))})."
    )


def find_on_disk(
    path: str | Path, link: Mapping[str, str], field: str, test_file: str | Path | None
) -> Found | None:
    read_test = partial(load_table, test_file) if test_file else None
    return find_linked(link, field, partial(load_table, path), read_test)


def load_table(path: str | Path, options: ReadOptions = AUTOMATIC) -> Table:
    return read_table(_content(Path(path)), Path(path).name, options)


def _content(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        check_size(path.stat().st_size, path.name)
        with path.open("rb") as file:
            return file.read(MOST_FILE_BYTES + 1)  # a pipe has no size to check
    except FileNotFoundError:
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
