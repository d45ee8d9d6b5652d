"""What in a user's own data makes a fit hard to trust. Each note names the columns or the rows."""

import math
from collections.abc import Iterator
from difflib import get_close_matches

import numpy as np

from playground.arrays import Array, Vector
from playground.basics.limits import MOST_CLASSES, MOST_COLUMNS
from playground.basics.wording import counted, listed, quoted
from playground.data import FEW_CLASSES
from playground.datasets.split import Rows, Split
from playground.experiments.experiment import Experiment
from playground.features import one_hot

MOST_NAMED = 4
USUAL_CLASS = 10  # rows; beside a class this large, a class of one row is more likely a slip
UNEXPLAINED = 1e-3  # a column with less of its variance to itself is nearly a sum of others
MOST_WORK = 1e9  # multiplications


def cautions(experiment: Experiment, separable: bool) -> Iterator[str]:
    split = experiment.split
    yield from _lone_classes(split) if split.classes else ()
    yield from _guessed_task(split)
    if separable and (findings := list(_what_separates(split))):
        more = f"; and {len(findings) - MOST_NAMED:,} more like these" * (len(findings) > MOST_NAMED)
        yield f"What separates the training rows: {'; '.join(findings[:MOST_NAMED])}{more}."
    elif separable and experiment.outputs == 1 and experiment.design.map is None:
        yield "No column separates the classes by itself. Several columns do so together."
    if experiment.is_linear and not (experiment.get("l1") or experiment.get("l2")):
        yield from _near_sums(split)
    if split.test:
        yield from _repeats(split.train, split.test)


def _lone_classes(split: Split) -> Iterator[str]:
    counts = dict(zip(split.classes, np.bincount(split.train.y).tolist(), strict=False))
    usual = [name for name, count in counts.items() if count >= USUAL_CLASS]
    if usual and (lone := [name for name, count in counts.items() if count == 1]):
        near = get_close_matches(lone[0], usual, 1) if len(lone) == 1 else []
        slip = f"a misspelling of {quoted(near[0])}" if near else "a mistake, such as a row of totals"
        yield (
            f"In {quoted(split.dataset.target)}, only one training row has {listed(lone, MOST_NAMED)}. "
            f"If that is {slip}, correct it or choose the classes to keep."
        )


def _guessed_task(split: Split) -> Iterator[str]:
    values, name = split.dataset.target_values, quoted(split.dataset.target)
    if not split.dataset.has_numeric_target or not 2 < len(values) <= min(MOST_CLASSES, len(split.train) / 3):
        return
    if len(split.classes) > FEW_CLASSES:
        yield f"{name} is taken as {len(values)} classes. To predict its value, use task=regression."
    elif not split.classes and (np.diff(values) == 1).all():
        yield f"{name} is taken as a value. If it names {len(values)} classes, use task=classification."


def _what_separates(split: Split) -> Iterator[str]:
    """Levels that lack a class, and columns in which one class lies beyond all the others."""
    dataset, y, classes = split.dataset, split.train.y, split.classes
    for name, levels, column in zip(dataset.features, dataset.levels, split.train.X.T, strict=True):
        if not levels:
            yield from _beyond(name, column, y, classes)
            continue
        counts = np.zeros((len(levels), len(classes)), int)
        np.add.at(counts, (column.astype(int), y), 1)
        for level, row in zip(levels, counts, strict=True):
            rows = f"{name}={level} ({counted(row.sum(), 'row')})"
            if np.count_nonzero(row) == 1:
                yield f"{rows} is always {quoted(classes[row.argmax()])}"
            elif row.any() and not row.all():
                yield f"{rows} is never {quoted(classes[row.argmin()])}"


def _beyond(name: str, column: Vector, y: Array, classes: tuple[str, ...]) -> list[str]:
    for k, label in enumerate(classes):
        own, others = column[y == k], column[y != k]
        if len(own) and len(others):
            if own.min() >= others.max() < own.max():
                return [f"{quoted(name)} above {others.max():.10g} is always {quoted(label)}"]
            if own.max() <= others.min() > own.min():
                return [f"{quoted(name)} below {others.min():.10g} is always {quoted(label)}"]
    return []


def _near_sums(split: Split) -> Iterator[str]:
    """A direction in which the standardised columns hardly vary is a sum of them that is nearly constant."""
    dataset, X = split.dataset, split.train.X
    names = np.array(one_hot.names(dataset))
    if len(names) <= MOST_COLUMNS and len(X) * len(names) ** 2 <= MOST_WORK:
        X = one_hot.encode(X, dataset)
    else:  # a sample of the rows would miss rare levels, so only the columns of numbers are looked at
        numeric = [not levels for levels in dataset.levels]
        names = np.array(dataset.features)[numeric]
        X = X[:: 1 + int(len(X) * len(names) ** 2 / MOST_WORK), numeric]
    varies = X.max(axis=0) > X.min(axis=0)
    if not 1 < varies.sum() < len(X) / 2:
        return
    names, correlations = names[varies], np.asarray(np.corrcoef(X[:, varies], rowvar=False))
    for _ in range(MOST_NAMED):
        # Without a slight tilt, two exact sums would come out blended into one.
        variances, directions = np.linalg.eigh(correlations + np.diag(np.linspace(0, 1e-9, len(names))))
        shares = np.abs(directions[:, 0])
        largest = np.flatnonzero(shares > 0.99 * shares.max())[-1]
        if variances[0] > UNEXPLAINED * shares[largest] ** 2:
            return
        others = np.arange(len(names)) != largest
        parts = names[others & (shares > 0.02 * shares[largest])].tolist()
        yield (
            f"{quoted(names[largest])} is nearly a weighted sum of {listed(parts, 8)}, so their separate "
            "weights cannot be trusted. Leave one of these columns out, or add an L2 penalty."
        )
        names, correlations = names[others], correlations[np.ix_(others, others)]


def _repeats(train: Rows, test: Rows) -> Iterator[str]:
    known, counts = np.unique(_fingerprints(train), return_counts=True)
    repeats = int(np.isin(_fingerprints(test), known).sum())
    if not repeats:
        return
    # Where few different rows are possible, they recur by chance, and as often among the training rows.
    possible = math.prod(len(np.unique(column[:5000])) for column in train.X.T)
    if possible > 10 * len(train) or repeats / len(test) > 2 * counts[counts > 1].sum() / len(train):
        yield (
            f"{repeats:,} of the {counted(len(test), 'test row')} {'has' if repeats == 1 else 'have'} the "
            "same features and target as a training row. If they are copies, the test score is too good."
        )


def _fingerprints(rows: Rows) -> Array:
    """One number a row, mixed from the bits of its cells, since sorting whole rows is slow."""
    mixed = np.zeros(len(rows), np.uint64)
    for column in (*rows.X.T, rows.y):
        mixed = (mixed ^ (mixed >> 29) ^ (column + 0.0).view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
    return mixed
