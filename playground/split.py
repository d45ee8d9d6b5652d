"""From a dataset to the rows that train and the rows that test."""

from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.data import Dataset, categories
from playground.errors import InputError
from playground.limits import MOST_CLASSES
from playground.randomness import stream


@dataclass(frozen=True, eq=False)
class Rows:
    X: Matrix  # (rows, columns), in the data's own units
    y: Array  # (rows,) positions in the list of classes, or values

    def __len__(self) -> int:
        return len(self.y)

    def take(self, which: Indices | slice) -> "Rows":
        return Rows(np.asfortranarray(self.X[which]), self.y[which])


@dataclass(frozen=True, eq=False)
class Split:
    dataset: Dataset
    classes: tuple[str, ...]  # empty for regression
    train: Rows
    test: Rows | None


def split_rows(dataset: Dataset, regression: bool, test: float, label_noise: float, seed: int) -> Split:
    classes, y = ((), dataset.y) if regression else _classes(dataset)
    train, held_out = Rows(dataset.X, y), None
    if dataset.held_out:
        train, held_out = train.take(slice(-dataset.held_out)), train.take(slice(-dataset.held_out, None))
        for name, count in zip(
            classes, np.bincount(train.y, minlength=len(classes)) if classes else (), strict=True
        ):
            if count == 0:
                raise InputError(f"The class '{name}' has test rows but no training rows.")
    elif test:
        is_test = _pick(np.zeros(len(y), int) if regression else y, test, stream(seed, "split"))
        if is_test.any():
            train, held_out = train.take(np.flatnonzero(~is_test)), train.take(np.flatnonzero(is_test))
    if label_noise:
        train = Rows(train.X, _mislabel(train.y, len(classes), label_noise, stream(seed, "label noise")))
    return Split(dataset, classes, train, held_out)


def _classes(dataset: Dataset) -> tuple[tuple[str, ...], Indices]:
    classes, y = categories(dataset.y)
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
    other_class = (y + rng.integers(1, classes, len(y))) % classes
    return np.where(_pick(y, share, rng), other_class, y)
