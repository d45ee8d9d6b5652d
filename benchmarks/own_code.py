"""What it costs to pass an optimiser as a plain function, and how long a check takes."""

from collections.abc import Iterator
from functools import partial

import playground
from benchmarks.measure import against_target, duration, print_table, side_by_side
from playground.arrays import Vector
from playground.exercises import EXERCISES, train
from playground.own_code.optimizer import OpenObjective

RUNS: dict[str, dict[str, object]] = {
    "Logistic, 300 points": {"dataset": "linear"},
    "Logistic, 2,000 points, degree 3": {"dataset": "moons", "samples": 2000, "degree": 3},
    "Network, 300 points": {"dataset": "moons", "model": "network"},
}


def descend(objective: OpenObjective, theta: Vector, lr: float) -> Iterator[Vector]:
    while True:
        theta = theta - lr * objective.gradient(theta)
        yield theta


def main() -> None:
    rows = []
    for label, settings in RUNS.items():
        run = partial(playground.run, **settings)
        own, built_in = side_by_side(
            {"own": partial(run, optimizer=descend), "built-in": partial(run, optimizer="gd")}, seconds=3
        ).values()
        rows.append(
            [label, duration(own), duration(built_in), against_target(own / built_in, 1.2, at_most=True)]
        )
    print_table("Gradient descent as a plain function", ["Run", "Function", "Built-in", "Ratio"], rows)

    rows = []
    for name, exercise in EXERCISES.items():
        jobs = {job.__name__: partial(job, name, exercise.reference) for job in (playground.check, train)}
        rows.append([name, *map(duration, side_by_side(jobs, seconds=0, rounds=3).values())])
    print_table("Exercises", ["Exercise", "Check", "Both runs"], rows)
