"""The confusion matrix at each frame."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from playground.analysis.judging import Confusion
from playground.arrays import Array
from playground.datasets.split import Rows
from playground.numerics.blocks import blocks
from playground.scenes.panels import Table, TextPanel
from playground.scenes.text import counts, shortened
from playground.training.metrics import decide
from playground.training.runs import Run

SMALL_MATRIX, LARGEST_MATRIX = 6, 10  # classes
CELLS_AT_ONCE = 500_000


def scores_by_frames(run: Run, rows: Rows) -> Iterator[Array]:
    """(frames, rows, outputs), a few frames at a time."""
    for frames in blocks(len(run.history), 1 + CELLS_AT_ONCE // (len(rows) * len(run.classes)), "Judging"):
        yield run.scores_over(run.history.states[frames], rows.X)


def confusion_over(run: Run, rows: Rows, cut: float = 0.0) -> Confusion:
    answers = (decide(scores - cut) for scores in scores_by_frames(run, rows))
    return Confusion(
        np.concatenate([Confusion.of(rows.y, each, len(run.classes)).counts for each in answers])
    )


def changing_confusion(run: Run) -> TextPanel:
    """On the test rows, if there are any."""
    panel = confusion_table(run, confusion_over(run, run.split.test or run.split.train))
    return replace(panel, title=f"{panel.title} ({'test' if run.split.test else 'training'} rows)")


def confusion_table(run: Run, confusion: Confusion) -> TextPanel:
    names = shortened(run.classes, 10)
    if len(names) > LARGEST_MATRIX:
        rows = [
            [[name], counts(confusion.hits[:, k]), counts(confusion.actual[:1, k])]
            for k, name in enumerate(names)
        ]
        return TextPanel("confusion", "Right answers by class", [Table(["", "Right", "Rows"], rows)])
    headings = names if len(names) == 2 else [name[:3] for name in names]
    if len(set(headings)) < len(names):  # too alike to tell apart in a narrow column
        headings = [str(k + 1) for k in range(len(names))]
        names = [f"{heading} {name}" for heading, name in zip(headings, names, strict=True)]
    rows = [
        [[name], *(counts(confusion.counts[:, k, j]) for j in range(len(names)))]
        for k, name in enumerate(names)
    ]
    shades = np.nan_to_num(confusion.shares_of_actual)
    matrix = Table(["Actual", *headings], rows, over="Predicted", shades=shades)
    return TextPanel("confusion", "Confusion matrix", [matrix], large=len(names) == 2)
