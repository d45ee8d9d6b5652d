"""A board from the command line: a link or an experiment file, and the flags that override it."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from playground.basics.limits import MOST_FILE_BYTES
from playground.basics.wording import quoted
from playground.board import READING_FIELDS, Board, MissingData
from playground.cli.flags import RunFlags
from playground.data import Dataset
from playground.datasets import DATASETS
from playground.errors import InputError
from playground.experiments.changes import inherit
from playground.experiments.experiment import OWN_DATA
from playground.export import experiment_file
from playground.settings import links


def board_from(flags: RunFlags, view: str | None = None) -> Board:
    """What Playground saved spells out every setting, so those that a flag makes meaningless are dropped.

    A link without a version was written by hand, and all of it must fit the flags.
    """
    settings, link = flags.settings, flags.link
    fields: dict[str, Any] = _run_fields(link)
    data: list[Dataset] = []
    if flags.file and flags.is_saved:
        saved = _open(flags.file)
        if not link:
            return _overridden(saved, settings, view)
        data = saved.own_data
    elif flags.file:
        data = _tables(flags.file, flags, fields)
        fields = _on_data(fields, data[0])
    try:
        if "v" in links.decode(links.query_of(link)):
            return _overridden(Board.from_fields(fields, data), settings, view)
        return Board.from_fields(fields | settings | ({"view": view} if view else {}), data)
    except MissingData as missing:
        raise InputError(f"This link needs the file {quoted(missing.file)}. Give it as FILE.") from None


def _run_fields(link: str) -> dict[str, str]:
    fields = links.read_query(link)
    if "lesson" in fields:
        raise InputError(
            "This is a link to a lesson, and --link takes a link to a run. Open it in a browser."
        )
    return {name: value for name, value in fields.items() if name not in links.HOMEWORK_FIELDS}


def _overridden(board: Board, settings: dict[str, str], view: str | None) -> Board:
    if settings:
        board = board.with_runs(inherit(board.experiment.given, settings), board.pins)
    if view:
        Board(board.experiment, view=view)  # `changed` would quietly pass over a view that doesn't fit
        board = board.changed({"view": view})
    return board


def _open(path: Path) -> Board:
    try:
        with path.open("rb") as file:
            return experiment_file.read(file.read(MOST_FILE_BYTES + 1))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def _tables(file: Path, flags: RunFlags, fields: dict[str, str]) -> list[Dataset]:
    """The run's data, then its pins'. A link to an upload says how the file was read, unless a flag does."""
    from playground.tables.loading import find_on_disk, load_linked

    if fields.get("dataset") != OWN_DATA or flags.reading.keys() - {"test_file"}:
        main = _by_flags(file, flags, fields)
    else:
        main = load_linked(file, fields, flags.test_file)
    pins = (
        find_on_disk(file, fields, name, flags.test_file) for name in READING_FIELDS[1:] if name in fields
    )
    return [main, *(pin.dataset for pin in pins if pin)]  # the board asks for a pin's file if it is another


def _by_flags(file: Path, flags: RunFlags, fields: dict[str, str]) -> Dataset:
    """If an earlier release made the link's data with these same flags, its rules are used."""
    from playground.tables import load_table
    from playground.tables.linked import ways_to_read

    if "digest" in fields and "rules" not in flags.reading:
        for options in ways_to_read(flags.options(), partial(load_table, file)):
            with suppress(InputError):
                if (dataset := flags.table(file, options, fields)).digest == fields["digest"]:
                    return dataset
    return flags.table(file, flags.options(), fields)


def _on_data(fields: dict[str, str], dataset: Dataset) -> dict[str, str]:
    """The link's settings on this data instead of its own."""
    source = DATASETS.get(fields.get("dataset", ""))
    generating = [setting.name for setting in source.settings] if source else []
    kept = {name: value for name, value in fields.items() if name not in generating}
    return kept | {"dataset": OWN_DATA, "digest": dataset.digest}
