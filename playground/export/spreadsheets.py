"""The data, a run's history and its predictions as CSV, with every digit."""

import csv
import io
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from playground.arrays import Array, Matrix
from playground.data import Dataset
from playground.numerics.blocks import block_rows, blocks
from playground.numerics.probability import class_probabilities
from playground.settings.values import as_text
from playground.training.metrics import decide, wilson_interval
from playground.training.runs import Run

if TYPE_CHECKING:  # the reader needs pandas, and the exports do not
    from playground.tables.unlabelled import Unlabelled

_FORMULA = re.compile(r"\s*[-+=@＝＋－＠].|[\t\r\n]", re.DOTALL)
_NUMBER = re.compile(r"[-+]([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


class Column(NamedTuple):
    name: str
    values: Array
    labels: Sequence[str] = ()  # if there are any, the values are positions among them


def data(dataset: Dataset, held_out: bool = False) -> bytes:
    """The features and then the target. Rows that came as a test file leave as one, with `held_out`."""
    first_held = len(dataset.y) - dataset.held_out
    rows = slice(first_held, None) if held_out else slice(first_held)
    target = Column(dataset.target, dataset.y[rows])
    if not dataset.has_numeric_target:
        labels, positions = np.unique(target.values, return_inverse=True)
        target = Column(dataset.target, positions, labels.tolist())
    columns = [*_features(dataset, dataset.X[rows]), target]
    if all(column.name.isdigit() for column in columns):  # such a header would read back as a row
        columns = [column._replace(name=f"column {column.name}") for column in columns]
    return write(columns)


def history(run: Run) -> bytes:
    """One row a frame. A linear model's weights are in the data's own units."""
    frames = run.history
    columns = [Column("step" if frames.unit == "steps" else "rows used", frames.positions)]
    for part, curves in ("training", frames.train), ("test", frames.test):
        if curves:
            score = "accuracy" if run.classes else "RMSE"
            columns += [Column(f"{part} loss", curves.loss), Column(f"{part} {score}", curves.score)]
    if (weights := run.weights_over(frames.states)) is not None:
        names = [*(f"weight of {name}" for name in run.features), "intercept"]
        for suffix, score_weights in zip(_score_suffixes(run), weights.transpose(1, 2, 0), strict=True):
            columns += [Column(name + suffix, w) for name, w in zip(names, score_weights, strict=True)]
    if run.classes and frames.test and run.split.test:
        low, high = wilson_interval(frames.test.score, len(run.split.test))
        columns += [Column("test accuracy, 95% low", low), Column("test accuracy, 95% high", high)]
    return write(columns)


def predictions(run: Run, cut: float = 0.0) -> bytes:
    """The final model on each row, in the data's order. `cut` is Judge's threshold, as a score."""
    dataset, classes = run.experiment.dataset, run.classes
    y, is_test = run.split.y.copy(), run.split.is_test
    y[~is_test] = run.split.train.y  # with label noise, these are the labels that it was taught
    scores = run.scores(dataset.X)
    columns = [
        *_features(dataset, dataset.X),
        Column(dataset.target, y, classes),
        Column("set", is_test, ("training", "test")),
        *_answers(run, scores, cut),
    ]
    return write(columns if classes else [*columns, Column("residual", y - scores[:, 0])])


def new_predictions(run: Run, rows: Unlabelled, cut: float = 0.0) -> bytes:
    """Each row of another file with its prediction, or with the reason why it has none."""
    columns = [Column(name, codes, texts) for name, (codes, texts) in rows.cells.items()]
    reasons, reason_of = np.unique(rows.faults, return_inverse=True)
    lacking = rows.faults != ""
    for name, values, labels in _answers(run, run.scores(rows.X), cut):
        if labels:
            columns.append(Column(name, np.where(lacking, len(labels), values), [*labels, ""]))
        else:
            columns.append(Column(name, np.where(lacking, "", values.astype(object))))
    return write(
        [*columns, Column("not predicted because", reason_of, reasons.tolist())] if lacking.any() else columns
    )


def _answers(run: Run, scores: Matrix, cut: float) -> list[Column]:
    if not run.classes:
        return [Column("predicted", scores[:, 0])]
    if run.experiment.loss.probabilistic:
        names, values = [f"P({label})" for label in run.classes], class_probabilities(scores)
    else:
        names, values = [f"score{end}" for end in _score_suffixes(run)], scores
    return [
        Column("predicted", decide(scores - cut), run.classes),
        *map(Column, names, values.T, strict=True),
    ]


def _features(dataset: Dataset, X: Matrix) -> list[Column]:
    return [Column(*parts) for parts in zip(dataset.features, X.T, dataset.levels, strict=True)]


def _score_suffixes(run: Run) -> list[str]:
    return [f" for {name}" for name in run.classes] if run.experiment.outputs > 1 else [""]


def write(columns: Sequence[Column]) -> bytes:
    file = io.BytesIO()
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")  # without the mark, Excel assumes a local encoding
    writer = csv.writer(text)
    writer.writerow(_harmless(column.name) for column in columns)
    labels = [np.array([_harmless(label) for label in column.labels], object) for column in columns]
    for part in blocks(len(columns[0].values), block_rows(len(columns)), "Writing"):
        cells = (
            names[values[part].astype(np.intp)] if len(names) else map(as_text, values[part].tolist())
            for (_, values, _), names in zip(columns, labels, strict=True)
        )
        writer.writerows(zip(*cells, strict=True))
    text.flush()
    return file.getvalue()


def _harmless(text: str) -> str:
    """An apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
