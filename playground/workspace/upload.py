"""A visitor's file, what they have chosen from it, and the dataset that results."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from playground import tables
from playground.basics.wording import quoted
from playground.board import READING_FIELDS
from playground.data import Dataset
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.export import spreadsheets
from playground.settings import links
from playground.tables import Column, ReadOptions, Recipe, Table
from playground.tables.choosing import lacks_target, matching_column
from playground.tables.labels import case_twins
from playground.tables.spelling import tidy
from playground.workspace.files import UNKNOWN_READING, File


def read(file: File, options: ReadOptions) -> Table:
    table = tables.read_table(file.content, file.name, options)
    file.claim_room(table.rows * len(table.columns))
    return table


class Upload:
    """A choice that is refused is kept, and `fault` says why, so that it can be put right."""

    def __init__(self, file: File, test_file: File | None = None) -> None:
        self.file, self.test_file = file, test_file
        self.recipe = Recipe()
        self.task: str | None = None  # None leaves it to be guessed
        self.table: Table | None = None
        self.sheets: tuple[str, ...] = ()  # outlast a sheet that cannot be read
        self.experiment: Experiment | None = None  # the dataset under default settings
        self.fault = ""
        self.digests: set[str] = set()  # of the datasets that it has put on the board
        self.test: Table | None = None
        self.test_sheets: tuple[str, ...] = ()
        self.is_to_predict = False  # the test file has no target column
        self.correcting = ""  # the column whose controls are on show

    @property
    def target(self) -> str | None:
        with suppress(InputError):
            return self.recipe.target or (tables.default_target(self.table) if self.table else None)
        return None

    @property
    def features(self) -> list[str]:
        if self.recipe.features is None and self.table:
            return tables.default_features(self.table, self.target)
        return [name for name in self.recipe.features or () if name != self.target]

    @property
    def labels(self) -> tuple[str, ...]:
        with suppress(InputError):
            return self.table.labels(self.target) if self.table and self.target else ()
        return ()

    @property
    def chosen_task(self) -> str | None:
        """For a target of numbers, whether they name classes or are amounts."""
        return self.experiment.get("task") if self.experiment else self.task

    @property
    def column(self) -> Column:
        """The one being corrected."""
        assert self.table
        return (
            self.table.column(self.correcting)
            if self.correcting in self.table.names
            else self.table.columns[0]
        )

    def switches(self, column: Column) -> dict[str, bool]:
        """The switches that would change this column or its match in the test file, and which are on."""
        parts = [column]
        with suppress(InputError):
            parts += [matching_column(column, self.table, self.test)] if self.table and self.test else []
        is_number, options = column.kind == "number", self.recipe.options
        useful = {
            "words_as_gaps": is_number and any(part.numerals.word for part in parts),
            "ignore_units": is_number and any(any(part.numerals.units) for part in parts),
            "keep_case": not column.holds_numbers and not column.keeps_case and case_twins(parts),
        }
        is_on = {name: column.name in getattr(options, name) for name in useful}
        return {name: on for name, on in is_on.items() if on or useful[name]}

    def set_option(self, name: str, value: Any) -> None:
        """Most options can change the columns and their names, so the choices among them start again."""
        options = replace(self.recipe.options, **{name: value})
        if name not in ("decimal", "test_sheet"):
            options, self.task, self.recipe = options.without_columns, None, Recipe()
        self._read_again(options)

    def set_kind(self, column: str, kind: str) -> None:
        self._read_again(replace(self.recipe.options, kinds={**self.recipe.options.kinds, column: kind}))

    def set_switch(self, column: str, switch: str, on: bool) -> None:
        others = [name for name in getattr(self.recipe.options, switch) if name != column]
        change: dict[str, Any] = {switch: others + [column] * on}
        self._read_again(replace(self.recipe.options, **change))

    def rename(self, column: str, title: str) -> None:
        """An empty name brings back the file's. One that is refused raises, and changes nothing."""
        rename = {**self.recipe.options.rename, column: tidy(title)}
        options = replace(
            self.recipe.options, rename={old: new for old, new in rename.items() if new not in ("", old)}
        )
        self.table, self.test = read(self.file, options), None
        self.choose(options=options)

    def set_target(self, target: str | None) -> None:
        target = target or self.target  # the page's menu can be emptied
        features = self.recipe.features and tuple(name for name in self.recipe.features if name != target)
        self.task = None
        self.choose(target=target, features=features or None, classes=())

    def set_task(self, task: str) -> None:
        self.task = task
        self.choose(classes=())

    def set_test_file(self, file: File | None) -> None:
        self.test_file, self.test, self.test_sheets = file, None, ()
        self.choose(options=replace(self.recipe.options, test_sheet=None))

    def choose(self, **choices: Any) -> None:
        """Change parts of the recipe. The target is fixed first, or it could move as features are added."""
        if choices.keys() & {"features", "classes"}:
            choices = {"target": self.target} | choices
        self.recipe = replace(self.recipe, **choices)
        self.experiment, self.fault, self.is_to_predict = None, "", False
        try:
            self.experiment = self._make_experiment()
        except InputError as error:
            self.fault = str(error)
            if table := self.table:
                used = (table.column(name) for name in (self.target, *self.features) if name)
                self.correcting = next((column.name for column in used if column.fault), self.correcting)

    def follow(self, link: Mapping[str, str]) -> list[Dataset]:
        """Take up a link's choices, and return the datasets of its runs.

        If this is not the file that the link needs, raise InputError and leave the choices alone.
        """
        file = quoted(link.get("file", "file"))
        different = (
            f"This is not the data that the link was made from: {quoted(self.file.name)} differs from its "
            f"{file}. Open the right file, or carry on with this one."
        )
        if link.get("reading") == UNKNOWN_READING:
            different = (
                "The link was made from an experiment file that does not say which columns of "
                f"{file} it used. Open that experiment file instead."
            )
        needed = links.decode(link.get("reading", "")).get("test_file")
        read_test = partial(read, self.test_file) if self.test_file else None
        if needed and not read_test:
            raise InputError(f"The link also needs the test file {quoted(needed)}. Add it below.")
        find = partial(tables.find_linked, link, read=partial(read, self.file), read_test=read_test)
        if not (main := find("reading")):
            raise InputError(different + (" The difference may also be in the test file." if needed else ""))
        pins = [find(name) for name in READING_FIELDS[1:] if name in link]  # a pin may be of another file
        found = [each.dataset for each in (main, *pins) if each]
        self.recipe, self.table, self.test, self.task = main.recipe, main.table, None, link.get("task")
        self.test_file = self.test_file if main.recipe.test_file else None
        self.choose()
        self.digests |= {dataset.digest for dataset in found}
        return found

    def _read_again(self, options: ReadOptions) -> None:
        self.table = self.test = None
        self.choose(options=options)

    def _make_experiment(self) -> Experiment:
        table = self.table = self.table or read(self.file, self.recipe.options)
        self.sheets = table.sheets
        # Another kind or decimal mark can respell the classes.
        classes = tuple(filter(self.labels.__contains__, self.recipe.classes)) if self.recipe.classes else ()
        if self.test_file:
            self.test = self.test or read(self.test_file, self.recipe.options.for_test_file)
            self.test_sheets = self.test.sheets
            self.is_to_predict = bool(
                self.target and lacks_target(table, self.test, table.column(self.target))
            )
        test = None if self.is_to_predict else self.test
        self.recipe = replace(self.recipe, classes=classes, test_file=test.name if test else "")
        self.recipe = self.recipe.settled(table, test, {"task": self.task})
        dataset = self.recipe.dataset(table, test)
        if self.test and self.is_to_predict:
            tables.match_rows(self.test, dataset)  # so that a fault shows now, and not at the export
        task = self.task
        if dataset.held_out:  # the recipe has settled it already, to tell which test rows can be scored
            task = "classification" if self.recipe.numbered_classes else "regression"
        return Experiment({"dataset": dataset, "task": task if dataset.has_numeric_target else None})


def saved_columns(experiment: Experiment, name: str) -> Upload:
    """The data that came in an experiment file, as a table to choose from again."""
    dataset = experiment.dataset
    test = File("its test rows", spreadsheets.data(dataset, held_out=True)) if dataset.held_out else None
    upload = Upload(File(name, spreadsheets.data(dataset)), test)
    upload.set_option("header", True)
    if upload.table:
        *features, target = upload.table.names
        kinds = {
            column: "category" for column, levels in zip(features, dataset.levels, strict=True) if levels
        }
        upload.table, upload.task = None, experiment.get("task")
        upload.choose(options=ReadOptions(header=True, kinds=kinds), target=target, features=tuple(features))
    upload.digests.add(dataset.digest)
    return upload
