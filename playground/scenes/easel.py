"""One picture for fits that come from different runs, such as those to each fold or to each sample."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.arrays import Array, Matrix
from playground.numerics.probability import class_probabilities
from playground.scenes import style
from playground.scenes.figures import padded, pairs, rounded, separate, ticks_at
from playground.scenes.layers import Dash, Heat, Layer, Lines, Markers, Regions, Role
from playground.scenes.panels import Axis, Plot
from playground.scenes.pictures import classes, points, values
from playground.scenes.polynomial import NODES
from playground.scenes.stage import Stage
from playground.scenes.text import short, shortened
from playground.training.metrics import decide

CURVE_NODES = 120


def _round_middle(y: Array) -> float:
    return round(float(np.median(y)), 1 - int(np.log10(np.ptp(y) or 1) // 1))


class Easel:
    """Score each fit on `X`, and draw those (frames, len(X), outputs) scores on the stage's axes."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.classes, self.has_one_axis = stage, stage.run.classes, len(stage.columns) == 1
        self.places = stage.lattice(CURVE_NODES if self.has_one_axis else NODES)
        self.X = stage.rows_at(self.places)
        # A value over two axes is a surface, so a fit is drawn as its line at this height.
        self.level = 0.0 if self.classes else _round_middle(stage.drawn.y)

    def line(self, scores: Array, colour: str, width: float, dash: Dash = (), name: str = "") -> Layer:
        """A fit's curve or boundary. One score for each class must be log probabilities, or a model's own."""
        if self.has_one_axis:
            curves = pairs(self.places[:, 0], self._heights(scores).mT)
            return Lines(separate(curves), colour, width, dash, name=name, role="fit")
        field, unshaded = self._field(scores - self.level), ["paper"] * max(2, scores.shape[-1])
        return Regions(
            self.stage.extent, field, unshaded, (), line=colour, dash=dash, width=width, name=name, role="fit"
        )

    def shaded(self, scores: Array, name: str = "") -> list[Layer]:
        """The same in ink, and over two axes with the colour of each prediction."""
        if self.has_one_axis:
            return [self.line(scores, "ink", 3.5, name=name)]
        if self.classes:
            regions = classes.regions(self.stage, self.stage.extent, self._field(scores))
            return [replace(regions, margins=(), width=3.5, name=name)]
        low, high = padded(self.stage.drawn.y, 0.01)
        heat = Heat(self.stage.extent, self._field(scores)[:, 0], low, high, values.LOW_TO_HIGH, 0.5)
        return [heat, self.line(scores, "ink", 3.5, name=name)]

    def dots(self, at: Matrix, y: Array, shown: Array, role: Role = "training") -> list[Markers]:
        """Rows, each on the frames where (frames, rows) `shown` is true. Test rows are hollow."""
        names = shortened(self.classes, points.LONGEST_NAME) or [""]
        size, is_test, made = points.marker_size(self.stage), role == "test", []
        for k, name in enumerate(names):
            rows = y == k if self.classes else np.ones(len(y), bool)
            colour = style.colour(k) if self.classes or self.has_one_axis else "muted"
            look = colour, style.symbol(k), size, is_test
            made.append(Markers(at[None, rows], *look, shown[:, rows], role=role, name=name))
        return made

    def plot(self, title: str, summary: str, layers: Sequence[Layer]) -> Plot:
        stage = self.stage
        if not self.has_one_axis:
            up = stage.axis(1)
            title += " (a slice)" * stage.is_slice
            if not self.classes:
                title += f": where {short(stage.dataset.shown_target, 12)} is {self.level:.12g}"
        elif self.classes:
            name = f"P({shortened(self.classes)[1]})" if len(self.classes) == 2 else "probability"
            name = name if stage.run.experiment.loss.probabilistic else "answer"
            up = Axis(name, (-0.1, 1.1), ticks=ticks_at([0, 0.5, 1]), grid=False)
        else:
            up = Axis(stage.dataset.shown_target, rounded(padded(stage.drawn.y, 0.2)))
        across = stage.axis(0)
        if self.has_one_axis and not across.ticks and len(stage.drawn) >= 20:
            # Curves swing wildly beyond the rows, where no error is measured.
            across = replace(across, span=padded(stage.drawn.X[:, 0], 0.025))
        return Plot("decision", title, summary, across, up, layers, equal=stage.equal_aspect)

    def _field(self, scores: Array) -> Array:
        return scores.mT.reshape(len(scores), -1, NODES, NODES)

    def _heights(self, scores: Array) -> Array:
        if not self.classes:
            low, high = padded(self.stage.drawn.y, 20)  # a wild fit must leave the plot, but not by miles
            return np.clip(scores, low, high)
        is_own_score = not self.stage.run.experiment.loss.probabilistic and scores.shape[-1] == 1
        heights = np.eye(2)[decide(scores)] if is_own_score else class_probabilities(scores)
        return heights[..., 1:] if len(self.classes) == 2 else heights
