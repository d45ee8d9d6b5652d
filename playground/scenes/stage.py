"""Where a run is drawn: which columns are the axes, how far they reach, and which rows appear."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics.randomness import stream
from playground.datasets.drawn import drawing_in
from playground.datasets.split import Rows
from playground.experiments.experiment import Experiment
from playground.scenes.figures import padded, rounded
from playground.scenes.layers import Extent, Layer
from playground.scenes.panels import Axis, Plot, Span
from playground.scenes.polynomial import DEGREES, NODES, lies_on
from playground.scenes.text import number, shortened
from playground.training.runs import Run

MOST_POINTS = 5000
MOST_MOVING = 2000
LONGEST_TITLE = 44
CURVE_NODES = 200


def default_columns(experiment: Experiment) -> tuple[int, ...]:
    """The first two columns, preferring measurements to text and to columns with few values."""
    dataset = experiment.dataset
    if len(dataset.features) <= 2:
        return tuple(range(len(dataset.features)))
    variety = [
        0 if levels else min(10, len(np.unique(x[:1000])))
        for x, levels in zip(dataset.X.T, dataset.levels, strict=True)
    ]
    return tuple(sorted(sorted(range(len(variety)), key=lambda j: -variety[j])[:2]))


def typical_row(experiment: Experiment) -> Vector:
    """Each column's median, or its commonest level."""
    columns = zip(experiment.split.train.X.T, experiment.dataset.levels, strict=True)
    return np.array(
        [
            np.bincount(x.astype(int)).argmax() if levels else np.quantile(x, 0.5, method="lower")
            for x, levels in columns
        ],
        float,
    )


class Stage:
    """With more than two features, rows are placed by their scores.

    Given `columns`, it is a slice through those instead, with the other columns held at `held`.
    """

    def __init__(
        self,
        run: Run,
        columns: Sequence[int] | None = None,
        held: Vector | None = None,
        states: Sequence[Any] | None = None,
    ) -> None:
        self.run, self.dataset = run, run.experiment.dataset
        self.columns = list(columns or default_columns(run.experiment))
        self.states = run.history.states if states is None else states
        has_more = len(self.dataset.features) > 2
        self.is_slice, self.by_score = has_more and bool(columns), has_more and not columns
        self.held = np.zeros(len(self.dataset.features))
        if has_more:
            self.held = typical_row(run.experiment) if held is None else held
        train, test = run.split.train, run.split.test
        self.total = len(train) + len(test or ())
        self.train_rows = self._sample(len(train))
        self.train = train.take(self.train_rows)
        self.test = test.take(self._sample(len(test))) if test else None
        parts = [self.train, self.test] if self.test else [self.train]
        self.drawn = Rows(
            np.concatenate([part.X for part in parts]), np.concatenate([part.y for part in parts])
        )

    @property
    def table_rows(self) -> Indices:
        """Where each drawn row is in the dataset."""
        is_test = self.run.split.is_test
        parts = np.flatnonzero(~is_test), np.flatnonzero(is_test)
        return np.concatenate([rows[self._sample(len(rows))] for rows in parts if len(rows)])

    @cached_property
    def spans(self) -> list[Span]:
        if drawing := drawing_in(self.run.experiment):
            return list(drawing.spans[: len(self.columns)])
        margin = 0.25 if len(self.drawn) < 20 and len(self.columns) == 2 else 0.04
        spans = [
            (-0.5, len(levels) - 0.5)
            if (levels := self.dataset.levels[j])
            else rounded(padded(self.drawn.X[:, j], margin))
            for j in self.columns
        ]
        if not self.equal_aspect:
            return spans
        half = max(high - low for low, high in spans) / 2
        return [((low + high) / 2 - half, (low + high) / 2 + half) for low, high in spans]

    @property
    def equal_aspect(self) -> bool:
        return self.dataset.same_units and len(self.columns) == 2

    @property
    def extent(self) -> Extent:
        return (*self.spans[0], *self.spans[1])

    def axis(self, position: int) -> Axis:
        column = self.columns[position]
        title, ticks = shortened(self.dataset.shown_features, LONGEST_TITLE)[column], None
        if levels := self.dataset.levels[column]:
            named = range(0, len(levels), 1 + len(levels) // 12)
            ticks = list(zip(named, shortened((levels[i] for i in named), 12), strict=True))
        return Axis(title, self.spans[position], ticks=ticks, grid=False)

    def plot(self, title: str, summary: str, layers: Sequence[Layer]) -> Plot:
        """Over both of its columns."""
        title += f" (a slice of {len(self.held)} features)" if self.is_slice else ""
        return Plot("decision", title, summary, self.axis(0), self.axis(1), layers, equal=self.equal_aspect)

    def rows_at(self, places: Array) -> Matrix:
        """Whole rows for (places, axes) coordinates in the plot."""
        X = np.empty((len(places), len(self.held)), order="F")
        X[:] = self.held
        for values, j in zip(places.T, self.columns, strict=True):
            levels = self.dataset.levels[j]
            X[:, j] = np.clip(values.round(), 0, len(levels) - 1) if levels else values
        return X

    def lattice(self, nodes: int) -> Matrix:
        """(nodes ** axes, axes) places covering the plot, row by row from the bottom."""
        ticks = [np.linspace(*span, nodes) for span in self.spans]
        return np.stack(np.meshgrid(*ticks), axis=-1).reshape(-1, len(ticks))

    def field(self) -> Array:
        """Scores over a two-axis plot: (frames, outputs, nodes, nodes), on as few nodes as tell it all."""
        if self.is_flat:
            return self._grids(self.states, 2)
        last = self.states[-1:]
        end = self._grids(last, NODES)
        for degree in DEGREES:
            if lies_on(self._grids(last, degree + 1), end):
                finer = self._grids(self.states, 2 * degree + 1)  # the nodes between test the other frames
                if lies_on(samples := finer[..., ::2, ::2], finer):
                    return samples
        return self._grids(self.states, NODES) if len(self.states) > 1 else end

    def _grids(self, states: Sequence[Any], nodes: int) -> Array:
        scores = self.run.scores_over(states, self.rows_at(self.lattice(nodes)))
        return scores.mT.reshape(len(states), -1, nodes, nodes)

    def curve(self) -> tuple[Vector, Array]:
        """Scores along a one-axis plot: x (nodes,) and (frames, nodes, outputs)."""
        places = self.lattice(CURVE_NODES)
        return places[:, 0], self.run.scores_over(self.states, self.rows_at(places))

    @cached_property
    def drawn_scores(self) -> Array:
        """(frames, drawn rows, outputs), from the full model even on a slice."""
        return self.run.scores_over(self.states, self.drawn.X)

    @property
    def is_flat(self) -> bool:
        experiment = self.run.experiment
        mapped = experiment.model.maps_features and experiment.design.map is not None
        return self.run.coefficients is not None and not mapped and not self.has_text_axis

    @property
    def has_text_axis(self) -> bool:
        return any(self.dataset.levels[j] for j in self.columns)

    def describe(self, column: int, value: float) -> str:
        levels = self.dataset.levels[column]
        return levels[int(value)] if levels else number(value)

    @property
    def notes(self) -> list[str]:
        notes = []
        if self.is_slice:
            others = [j for j in range(len(self.held)) if j not in self.columns]
            held = ", ".join(
                f"{self.dataset.shown_features[j]} = {self.describe(j, self.held[j])}" for j in others[:12]
            )
            notes.append(
                f"The shading is a slice with {held}{', …' if len(others) > 12 else ''}. "
                f"The numbers{' and the rings on mistakes' * bool(self.run.classes)} use every feature."
            )
        if len(self.drawn) < self.total:
            notes.append(
                f"A random {len(self.drawn):,} of the {self.total:,} rows are drawn. The numbers use all."
            )
        return notes

    def _sample(self, rows: int) -> Indices:
        most = MOST_MOVING if self.by_score else MOST_POINTS
        if self.total <= most:
            return np.arange(rows)
        size = max(1, round(rows * most / self.total))
        return np.sort(stream(self.run.experiment["seed"], "drawing").choice(rows, size, replace=False))
