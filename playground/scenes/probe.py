"""The row that Point explains: one of the table's, with any values that were typed over it.

A link holds the row's number and the typed values, and so never a cell of someone's file.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.arrays import Vector
from playground.experiments.experiment import Experiment
from playground.scenes.stage import typical_row
from playground.settings.setting import Setting
from playground.settings.values import Number, Numbers, Value

UNCHANGED = "row"  # as `point`: nothing was typed
TYPICAL = 0  # as `row`: each feature's median or commonest level


@dataclass(frozen=True)
class Probe:
    row: int  # counted from 1
    typed: Mapping[int, float]  # by column; a category is its position among the levels
    x: Vector

    def with_values(self, values: Mapping[int, float | str]) -> dict[str, Any]:
        """The options that give this probe, with more values typed."""
        typed = {**self.typed, **values}
        return {"row": self.row, "point": tuple(typed.get(j, "") for j in range(len(self.x)))}


def probe(experiment: Experiment, options: Mapping[str, Any]) -> Probe:
    dataset, row, point = experiment.dataset, options["row"], options["point"]
    columns: Sequence[int] = range(len(dataset.features))
    if point == UNCHANGED:
        point = ()
    elif len(point) < len(columns):  # a place on the slice through the typical row
        row, columns = TYPICAL, [int(options["across"]) - 1, int(options["up"]) - 1]
    typed = {j: value for j, value in zip(columns, point, strict=False) if value != ""}
    x = typical_row(experiment) if row == TYPICAL else dataset.X[row - 1].copy()
    if "samples" in experiment:  # generated numbers have too many digits to work with by hand
        x = np.array([float(f"{value:.3g}") if abs(value) < 100 else round(value) for value in x], float)
    for j, value in typed.items():
        x[j] = np.clip(round(value), 0, len(dataset.levels[j]) - 1) if dataset.levels[j] else value
    return Probe(row, typed, x)


class Cells(Numbers):
    """A number or a blank for each of `most` features, or the two numbers of a place on a slice."""

    def parse(self, raw: Any) -> Value:
        if isinstance(raw, str) and raw.strip().lower() in self.words:
            return raw.strip().lower()
        items = raw.replace(";", ",").split(",") if isinstance(raw, str) else np.array(raw, object).ravel()
        if len(items) not in (self.most, min(2, self.most)):
            raise ValueError(raw)
        return tuple(self.each.parse(item) if str(item).strip() else "" for item in items)


def settings(experiment: Experiment) -> Sequence[Setting]:
    rows, features = experiment.dataset.X.shape
    allowed = "one number" if features == 1 else f"{features} numbers with commas between them"
    cells = Cells(f"{allowed}, or {UNCHANGED}", (), (UNCHANGED,), Number(-1e30, 1e30, ()), features)
    return (
        Setting(
            "row",
            "Row",
            "Take the values of this row. Rows that were left out are not counted. 0 is a typical row.",
            Number(0, rows, (), whole=True),
            int(experiment.split.is_test.argmin()) + 1,
        ),
        Setting("point", "Point", "A value for each feature. A blank keeps the row's.", cells, UNCHANGED),
    )
