"""From a dataset to the rows that train and the rows that test."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.basics.limits import MOST_CLASSES
from playground.basics.randomness import stream
from playground.basics.readonly import SetOnce, read_only
from playground.data import Dataset, categories
from playground.errors import InputError


class Rows(SetOnce):
    """Some rows of a table. They are copied out of it only when `X` is read, so counting them is cheap."""

    def __init__(self, table: Matrix, y: Array, which: Indices | slice = slice(None)) -> None:
        self.table, self.which = table, which if isinstance(which, slice) else read_only(which.copy())
        self.y = y  # (rows,) positions in the list of classes, or values

    @cached_property
    def X(self) -> Matrix:
        """(rows, columns), in the data's own units."""
        return read_only(np.asfortranarray(self.table[self.which]))

    def column(self, j: int) -> Array:
        return self.table[:, j][self.which]

    def __len__(self) -> int:
        return len(self.y)

    def take(self, which: Indices | slice) -> Rows:
        return Rows(self.X, read_only(self.y[which]), which)

    def divide(self, is_test: Array) -> tuple[Rows, Rows | None]:
        """The training rows, and the test rows if there are any."""
        test = self.take(np.flatnonzero(is_test))
        return self.take(np.flatnonzero(~is_test)), test if len(test) else None


@dataclass(frozen=True, eq=False)
class Split:
    dataset: Dataset
    classes: tuple[str, ...]  # empty for regression
    train: Rows
    test: Rows | None
    is_test: Array  # for each of the dataset's rows
    y: Array  # the same rows' classes or values, before any label noise
    notes: tuple[str, ...] = ()


def split_rows(dataset: Dataset, regression: bool, test: float, label_noise: float, seed: int) -> Split:
    """`test` is the share to hold out, unless the dataset comes with test rows of its own."""
    classes, y = ((), dataset.y) if regression else _classes(dataset)
    everything = Rows(dataset.X, read_only(y))
    train, held_out, notes = everything, None, tuple[str, ...]()
    is_test = np.zeros(len(y), bool)
    if dataset.held_out:
        is_test[-dataset.held_out :] = True
        train, held_out = everything.divide(is_test)
        _check_every_class_trains(classes, train)
    elif test:
        groups = np.zeros(len(y), np.intp) if regression else y  # each class gives up the same share
        is_test = _pick(groups, test, stream(seed, "split"))
        train, held_out = everything.divide(is_test)
        notes = _untested(classes, held_out)
    if label_noise:
        wrong = _mislabel(train.y, len(classes), label_noise, stream(seed, "label noise"))
        train = Rows(train.table, read_only(wrong), train.which)
    return Split(dataset, classes, train, held_out, read_only(is_test), everything.y, notes)


def _untested(classes: tuple[str, ...], test: Rows | None) -> tuple[str, ...]:
    """A test score that says nothing about a rare class must not pass for one that does."""
    if test is None:
        return ("There are too few rows to hold out that share, so there is no test set.",)
    rare = ", ".join(f"'{name}'" for k, name in enumerate(classes) if k not in test.y)
    return (f"The test set has no row of {rare}: there are too few to hold any out.",) if rare else ()


def _check_every_class_trains(classes: tuple[str, ...], train: Rows) -> None:
    for k, name in enumerate(classes):
        if k not in train.y:
            raise InputError(f"The class '{name}' has test rows but no training rows.")


def _classes(dataset: Dataset) -> tuple[tuple[str, ...], Indices]:
    classes, y = categories(dataset.y, dataset.target_values)
    if len(classes) < 2:
        raise InputError(f"Every row has the class '{classes[0]}'. A classifier needs at least two classes.")
    if len(classes) > MOST_CLASSES:
        advice = (
            "Use model=linear to predict its value" if dataset.has_numeric_target else "Keep fewer classes"
        )
        raise InputError(
            f"'{dataset.target}' has {len(classes):,} different values, and the limit is {MOST_CLASSES} "
            f"classes. {advice}, or choose another target."
        )
    return classes, y


def _pick(groups: Indices, share: float, rng: np.random.Generator) -> Array:
    """Mark this share of each group at random, never all of it. A larger share only adds rows."""
    order = rng.permutation(len(groups))
    shuffled = groups[order]
    picked = np.zeros(len(groups), bool)
    for group in range(groups.max() + 1):
        members = order[shuffled == group]
        picked[members[: min(round(share * len(members)), len(members) - 1)]] = True
    return picked


def _mislabel(y: Indices, classes: int, share: float, rng: np.random.Generator) -> Indices:
    """Move this share of each class to some other class."""
    other_class = (y + rng.integers(1, classes, len(y))) % classes
    return np.where(_pick(y, share, rng), other_class, y)
