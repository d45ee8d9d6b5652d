"""The objective over a plane of weights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from playground.analysis.comparison import optimum
from playground.analysis.weights import cost_unit
from playground.arrays import Array, Matrix, Vector
from playground.basics.randomness import stream
from playground.experiments import catalogue
from playground.experiments.experiment import Experiment
from playground.numerics.blocks import blocks
from playground.objective import Objective
from playground.training.runs import Run

MOST_ROWS = 2000
CELLS_AT_ONCE = 30_000
IN_SIGHT = 20  # times the cost at the start; a path that climbs higher leaves the picture


@dataclass(frozen=True, eq=False)
class Plane:
    origin: Vector
    directions: Matrix  # (2, parameters), at right angles and of length 1

    def thetas(self, places: Array) -> Array:
        return self.origin + places @ self.directions

    def places(self, thetas: Array) -> Array:
        """Where each theta's shadow falls on the plane."""
        return (thetas - self.origin) @ self.directions.T


class Landscape:
    """The first run's objective, on a plane that shows all the runs' paths as well as one can."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.objective = _on_few_rows(runs[0].learner.objective)
        self.unit = cost_unit(runs[0].experiment)
        paths = [np.array(run.history.states) for run in runs]
        best = optimum(runs[0])
        visited = np.concatenate(paths if best is None else [*paths, best[None]])
        costs = self.costs(visited)
        ceiling = IN_SIGHT * max(
            self.unit * self.objective.value_at_zero, *self.costs(np.array([p[0] for p in paths]))
        )
        in_sight = visited[costs <= max(ceiling, costs.min())]
        lowest = visited[costs.argmin()]
        self.is_exact = len(lowest) == 2
        self.plane = Plane(np.zeros(2), np.eye(2)) if self.is_exact else _plane_through(in_sight, lowest)
        self.optimum = None if best is None else self.plane.places(best)
        # Room beyond the lowest point shows the far side of the valley.
        places, bottom = self.plane.places(in_sight), self.plane.places(lowest)
        places = np.concatenate([places, bottom - 0.4 * (places - bottom)])
        self.centre = (places.min(axis=0) + places.max(axis=0)) / 2
        # Both axes get the same reach, so that downhill really is at right angles to the contours.
        self.reach = 0.58 * float(np.ptp(places, axis=0).max())
        if self.reach <= 1e-6 * np.abs(lowest).max():  # the run began where it ended
            self.reach = float(np.abs(lowest).max()) or 1.0

    def costs(self, thetas: Matrix) -> Vector:
        parts = blocks(len(thetas), CELLS_AT_ONCE // len(self.objective.data.X), "Mapping the loss")
        with np.errstate(over="ignore", invalid="ignore"):
            costs = [self.unit * self.objective.value(thetas[part]) for part in parts]
        return np.nan_to_num(np.concatenate(costs), nan=1e300, posinf=1e300)

    def within(self, places: Array, reaches: float = 1) -> Array:
        return np.clip(places, self.centre - reaches * self.reach, self.centre + reaches * self.reach)

    def heights(self, nodes: int) -> Matrix:
        """(nodes, nodes) costs, with the first direction running across."""
        offsets = np.linspace(-self.reach, self.reach, nodes)
        places = self.centre + np.stack(np.meshgrid(offsets, offsets), axis=-1).reshape(-1, 2)
        return self.costs(self.plane.thetas(places)).reshape(nodes, nodes)


def same_objective(a: Experiment, b: Experiment) -> bool:
    """Whether two experiments differ only in how they search."""

    def problem(experiment: Experiment) -> dict[str, object]:
        settings = {"l1": 0.0} | experiment.spelled_out
        return {name: value for name, value in settings.items() if name not in catalogue.TRAINING_SETTINGS}

    return problem(a) == problem(b)


def same_start(a: Experiment, b: Experiment) -> bool:
    """Whether two experiments race from one place on one landscape."""
    return "init" in a and a["init"] == b.get("init") and same_objective(a, b)


def _plane_through(thetas: Matrix, lowest: Vector) -> Plane:
    """Through the start and the lowest point, tilted to catch as much of the detours as possible."""
    offsets = thetas - lowest
    axes = np.eye(2, len(lowest))
    ahead = -offsets[0] / length if (length := np.linalg.norm(offsets[0])) else axes[0]
    detours = np.concatenate([offsets, 1e-9 * np.abs(offsets).max(initial=1e-9) * axes])  # never all zero
    detours -= np.outer(detours @ ahead, ahead)
    aside = np.linalg.svd(detours, full_matrices=False)[2][0]
    return Plane(lowest, np.array([ahead, aside * np.sign(aside[np.abs(aside).argmax()])]))


def _on_few_rows(objective: Objective) -> Objective:
    rows = len(objective.data.X)
    if rows <= MOST_ROWS:
        return objective
    sample = stream(objective.seed, "drawing").choice(rows, MOST_ROWS, replace=False)
    return replace(objective, data=objective.data.take(sample))
