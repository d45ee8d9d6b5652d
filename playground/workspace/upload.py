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
from playground.tables import ReadOptions, Recipe, Table
from playground.workspace.files import File
from playground.workspace.session import UNKNOWN_READING


def read(file: File, options: ReadOptions) -> Table:
    table = tables.read_table(file.content, file.name, options)
    file.claim_room(table.rows * len(table.columns))
    return table


class Upload:
    """A choice that is refused is kept, and `fault` says why, so that it can be put right."""

    def __init__(self, file: File, test_file: File | None = None) -> None:
        self.file, self.test_file = file, test_file
        self.recipe = Recipe(test_file=test_file.name if test_file else "")
        self.task: str | None = None  # None leaves it to be guessed
        self.table: Table | None = None
        self.sheets: tuple[str, ...] = ()  # outlast a sheet that cannot be read
        self.experiment: Experiment | None = None  # the dataset under default settings
        self.fault = ""
        self.digests: set[str] = set()  # of the datasets that it has put on the board
        self._test: Table | None = None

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

    def set_option(self, name: str, value: Any) -> None:
        """Only the decimal mark leaves the columns and their names as they were."""
        options = replace(self.recipe.options, **{name: value})
        if name != "decimal":
            options, self.task = replace(options, kinds={}), None
            self.recipe = Recipe(test_file=self.recipe.test_file)
        self._read_again(options)

    def set_kind(self, column: str, kind: str) -> None:
        self._read_again(replace(self.recipe.options, kinds={**self.recipe.options.kinds, column: kind}))

    def set_target(self, target: str | None) -> None:
        target = target or self.target  # the page's menu can be emptied
        features = self.recipe.features and tuple(name for name in self.recipe.features if name != target)
        self.task = None
        self.choose(target=target, features=features or None, classes=())

    def set_task(self, task: str) -> None:
        self.task = task
        self.choose(classes=())

    def set_test_file(self, file: File | None) -> None:
        self.test_file, self._test = file, None
        self.choose(test_file=file.name if file else "")

    def choose(self, **choices: Any) -> None:
        """Change parts of the recipe. The target is fixed first, or it could move as features are added."""
        if choices.keys() & {"features", "classes"}:
            choices = {"target": self.target} | choices
        self.recipe = replace(self.recipe, **choices)
        self.experiment, self.fault = None, ""
        try:
            self.experiment = self._make_experiment()
        except InputError as error:
            self.fault = str(error)

    def follow(self, link: Mapping[str, str]) -> list[Dataset]:
        """Take up a link's choices, and return the datasets of its runs.

        If this is not the file that the link needs, raise InputError and leave the choices alone.
        """
        different = InputError(
            f"This is not the data that the link was made from: {quoted(self.file.name)} differs from its "
            f"{quoted(link.get('file', 'file'))}. Open the right file, or carry on with this one."
        )
        if link.get("reading") == UNKNOWN_READING:
            different = InputError(
                "The link was made from an experiment file that does not say which columns of "
                f"{quoted(link.get('file', 'file'))} it used. Open that experiment file instead."
            )
        try:
            recipe, table = tables.linked_recipe(link.get("reading", ""), partial(read, self.file))
        except InputError:
            raise different from None
        if recipe.test_file and not self.test_file:
            raise InputError(f"The link also needs the test file {quoted(recipe.test_file)}. Add it below.")
        found = []
        for reading in {link.get("reading", ""), *(link[name] for name in READING_FIELDS if name in link)}:
            with suppress(InputError):  # a pinned run may be of another file
                is_main = reading == link.get("reading", "")
                its_recipe, its_table = (
                    (recipe, table) if is_main else tables.linked_recipe(reading, partial(read, self.file))
                )
                found.append(its_recipe.dataset(its_table, self._read_test(its_recipe)))
        if link.get("digest") not in [dataset.digest for dataset in found]:
            if recipe.test_file:
                raise InputError(f"{different} The difference may also be in the test file.")
            raise different
        self.recipe, self.table, self.task = recipe, table, link.get("task")
        self.set_test_file(self.test_file if recipe.test_file else None)
        self.digests |= {dataset.digest for dataset in found}
        return found

    def _read_again(self, options: ReadOptions) -> None:
        self.table = self._test = None
        self.choose(options=options)

    def _read_test(self, recipe: Recipe) -> Table | None:
        if not (self.test_file and recipe.test_file):
            return None
        return read(self.test_file, recipe.options.for_test_file)

    def _make_experiment(self) -> Experiment:
        table = self.table = self.table or read(self.file, self.recipe.options)
        self.sheets = table.sheets
        if self.recipe.classes:  # another kind or decimal mark can respell them
            labels = self.labels
            self.recipe = replace(
                self.recipe, classes=tuple(filter(labels.__contains__, self.recipe.classes))
            )
        self._test = self._test or self._read_test(self.recipe)
        self.recipe = replace(self.recipe, numbered_classes=False)
        experiment = _experiment(self.recipe.dataset(table), self.task)
        if not self._test:
            return experiment
        # The training rows alone decide whether numbers are classes, and so which test rows can be scored.
        self.recipe = replace(self.recipe, numbered_classes=experiment.get("task") == "classification")
        return _experiment(self.recipe.dataset(table, self._test), experiment.get("task"))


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


def _experiment(dataset: Dataset, task: str | None) -> Experiment:
    return Experiment({"dataset": dataset, "task": task if dataset.has_numeric_target else None})
