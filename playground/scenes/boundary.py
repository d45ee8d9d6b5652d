"""A boundary, or a fitted curve, as a thing to drag and turn.

Places here are shares of the plot, from (0, 0) at the bottom left to (1, 1), so a turn looks like a turn
whatever the units are.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from playground.analysis.weights import from_data_units, layer_weights, to_data_units
from playground.arrays import Array, Matrix, Vector
from playground.scenes.figures import pairs
from playground.scenes.panels import Handle, Plot
from playground.scenes.stage import Stage

NODES, FITTING_NODES = 64, 12
MIDDLE = np.array([0.5, 0.5])
ARM = 0.3  # from the handle that moves it to the one that turns it
STEEPEST = 87  # degrees, since a curve cannot stand upright
FIRST_SLOPE = 8.0  # how much a new boundary's score rises across the plot


def can_be_dragged(stage: Stage) -> bool:
    if stage.by_score:
        return False
    experiment = stage.run.experiment
    is_curve = len(stage.columns) == 1 and not experiment.hidden
    return bool(experiment.layers) and not stage.has_text_axis and (is_curve or not experiment.is_regression)


class Boundary:
    def __init__(self, stage: Stage, plot: Plot) -> None:
        self.stage, self.run, self.experiment = stage, stage.run, stage.run.experiment
        self.corner, far_corner = np.array([plot.x.span, plot.y.span]).T
        self.size = far_corner - self.corner
        self.noun = "curve" if self.experiment.is_regression else "boundary"

    @cached_property
    def points(self) -> Matrix:
        """Where it crosses the lines of a fine grid: between two nodes with different winners."""
        grid = _grid(NODES)
        scores, found = self._scores(grid), []
        for places, field in (grid, scores), (grid.swapaxes(0, 1), scores.swapaxes(0, 1)):
            winners = field.argmax(axis=-1)
            i, j = np.nonzero(winners[:-1] != winners[1:])
            before, after = (field[k, j, winners[i, j]] - field[k, j, winners[i + 1, j]] for k in (i, i + 1))
            found.append(
                places[i, j] + (before / (before - after))[:, None] * (places[i + 1, j] - places[i, j])
            )
        return np.concatenate(found)

    @cached_property
    def pivot(self) -> Vector:
        if not len(self.points):
            return MIDDLE
        return self.points[np.linalg.norm(self.points - MIDDLE, axis=1).argmin()]

    @cached_property
    def arm(self) -> Vector:
        """From the pivot along it. The later class is on its left, so it stays at the same end."""
        arms = self.points - self.pivot
        left, right = (
            self._scores(self.pivot + arms / 2 + side * arms @ [[0, 1], [-1, 0]]) for side in (0.1, -0.1)
        )
        is_backward = left.argmax(axis=-1) <= right.argmax(axis=-1)
        return arms[(np.abs(np.linalg.norm(arms, axis=1) - ARM) + ARM / 2 * is_backward).argmin()]

    def handles(self, weights: Sequence[float]) -> list[Handle]:
        grip, at = {"weights": weights}, self._in_units
        is_upright = len(self.stage.columns) == 1 and not self.experiment.is_regression
        across = at(pairs(np.linspace(0, 1, 401), self.pivot[1]))[None] if is_upright else None
        label = f"Move the {self.noun}"
        move = Handle("move", label, at(self.pivot)[None], "move", across, at(self.points)[None], grip)
        if is_upright or not len(self.points) or not self.arm.any():
            return [move]
        if self.experiment.is_regression:
            angles = np.radians(np.arange(-STEEPEST, STEEPEST, 0.5)) + np.pi * (self.arm[0] < 0)
        else:
            angles = _angle(self.arm) + np.radians(np.arange(-180, 180, 0.5))
        circle = at(self.pivot + np.linalg.norm(self.arm) * pairs(np.cos(angles), np.sin(angles)))[None]
        label = f"Turn the {self.noun}"
        return [move, Handle("turn", label, at(self.pivot + self.arm)[None], "turn", circle, grip=grip)]

    def moved(self, x: float, y: float) -> tuple[float, ...]:
        """The weights that bring the pivot to (x, y), and all the rest with it."""
        place = ([x, y] - self.corner) / self.size
        shift = place - self.pivot
        if len(self.points) or self.experiment.hidden:
            rise = shift[1] * self.size[1] if self.experiment.is_regression else 0
            return self._weights_for(lambda places: self._sums(places - shift) + rise)
        if self.experiment.is_regression:  # it is out of sight, so the hand puts down a new one
            return self._weights_for(lambda places: np.full((len(places), 1), y))
        angles = np.linspace(0, np.pi, self.experiment.outputs)
        slopes = FIRST_SLOPE * np.array([np.cos(angles), np.sin(angles)])
        return self._weights_for(lambda places: (places - place) @ slopes)

    def turned(self, x: float, y: float) -> tuple[float, ...]:
        """The weights that turn it round the pivot until it passes through (x, y)."""
        place = ([x, y] - self.corner) / self.size
        if self.experiment.is_regression:
            slope = (y - self._sums(place[None])) / ((place - self.pivot)[0] or np.inf)
            return self._weights_for(lambda places: self._sums(places) + slope * (places - self.pivot)[:, :1])
        angle = _angle(place - self.pivot) - _angle(self.arm)
        back = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        return self._weights_for(lambda places: self._sums(self.pivot + (places - self.pivot) @ back))

    def _weights_for(self, wanted: Callable[[Matrix], Matrix]) -> tuple[float, ...]:
        """The first layer whose sums come closest to `wanted`, in few digits. Later layers stay as they are.

        That is exact for plain features and polynomials, which a move or a turn only mixes.
        """
        places = _grid(FITTING_NODES).reshape(-1, 2)
        design, sums, theta = self._design(places), wanted(places), np.array(self.run.state)
        first = layer_weights(self.experiment, theta)[0]
        first += np.linalg.lstsq(design, sums - design @ first.T)[0].T
        first[np.abs(first) * np.abs(design).max(axis=0) < 1e-9 * np.abs(sums).max()] = 0
        weights = to_data_units(self.experiment, theta).tolist()
        unseen = 1e-3 * (self.size[1] if self.experiment.is_regression else np.ptp(sums))
        for digits in range(3, 18):
            rounded = tuple(float(f"{weight:.{digits}g}") for weight in weights)
            error = from_data_units(self.experiment, np.array(rounded)) - theta
            if np.abs(design @ layer_weights(self.experiment, error)[0].T).max() <= unseen:
                break
        return rounded

    def _sums(self, places: Matrix) -> Matrix:
        return self._design(places) @ layer_weights(self.experiment, self.run.state)[0].T

    def _design(self, places: Matrix) -> Matrix:
        """Columns that are not on an axis take many values, so that their weights are kept."""
        X = self.stage.train.X.take(np.arange(len(places)), axis=0, mode="wrap")
        X[:, self.stage.columns] = self._in_units(places)[:, : len(self.stage.columns)]
        return self.experiment.design(X)

    def _scores(self, places: Array) -> Array:
        """One for each class. A curve is where its prediction draws level with the height."""
        at = self._in_units(places).reshape(-1, 2)
        [scores] = self.run.scores_over(
            [self.run.state], self.stage.rows_at(at[:, : len(self.stage.columns)])
        )
        if self.experiment.is_regression:
            scores = pairs(scores[:, 0], at[:, 1])
        elif scores.shape[1] == 1:
            scores = pairs(np.array(0.0), scores[:, 0])
        return np.reshape(scores, (*places.shape[:-1], -1))

    def _in_units(self, places: Array) -> Array:
        return self.corner + places * self.size


def _grid(nodes: int) -> Array:
    shares = np.linspace(0, 1, nodes)
    return pairs(shares, shares[:, None])


def _angle(arm: Vector) -> float:
    return float(np.arctan2(arm[1], arm[0]))
