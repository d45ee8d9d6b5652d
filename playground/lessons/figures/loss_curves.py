"""The losses against the margin, and the landscapes that two of them make."""

import numpy as np

from playground.arrays import Array
from playground.lessons.exhibit import Exhibit, drawn
from playground.lessons.maths import ZERO_ONE, loss_at, push_at
from playground.scenes import style
from playground.scenes.figures import line, pairs
from playground.scenes.layers import Markers, Trail
from playground.scenes.panels import ONE_FRAME, Axis, Plot, Surface, Table, Timeline
from playground.scenes.race import Race, Runner
from playground.scenes.text import numbers
from playground.scenes.views.landscape import SURFACE_COLOURS

LABELS = {
    ZERO_ONE: "0-1",
    "perceptron": "Perceptron",
    "hinge": "Hinge",
    "squared": "Squared error",
    "cross-entropy": "Cross-entropy",
}
DASHES = style.DASHES[4::-1]  # the last is solid
MARGINS = np.linspace(-4.3, 4.3, 431)
REACH = 11.0  # of the landscapes, in w and in b


def margin_curves(paths: dict[str, Array]) -> Exhibit:
    """A marker on each loss, following that loss's path of margins."""
    lines, markers, rows = [], [], []
    for i, (name, path) in enumerate(paths.items()):
        lines.append(line(LABELS[name], MARGINS, loss_at(name, MARGINS), style.colour(i), DASHES[i], 3))
        markers.append(Markers(pairs(path, loss_at(name, path))[:, None], style.colour(i), size=13))
        rows.append(
            [[LABELS[name]], *(numbers(x, 2) for x in (path, loss_at(name, path), push_at(name, path)))]
        )
    steps = np.arange(len(paths[ZERO_ONE]))
    plot = Plot(
        "curves",
        "The loss of one point",
        "Five losses against the margin. All are higher where the point is wrong. The table has their "
        "values.",
        Axis("margin (wrong below 0, right above)", (-4.3, 4.3)),
        Axis("loss", (-0.15, 4.3)),
        [*lines, *markers],
    )
    timeline = Timeline(steps, [f"Step {n} of {steps[-1]}" for n in steps]) if len(steps) > 1 else ONE_FRAME
    keys = [each.key for each in lines]
    return drawn(plot, timeline=timeline).above(Table(["", "Margin", "Loss", "Push"], rows, keys), "curves")


def landscapes(compared: Exhibit) -> Exhibit:
    """Each run's cost over the same square of w and b, so that a run which barely moves is seen not to."""
    surfaces = [
        _surface(f"surface{i}", runner) for i, runner in enumerate(Race(compared.runs, "steps").runners)
    ]
    return compared.adding(*surfaces).with_key([surface.title for surface in surfaces], "surface0 surface1")


def _surface(key: str, runner: Runner) -> Surface:
    run, ticks = runner.run, np.linspace(-REACH, REACH, 41)
    cost, path = run.learner.objective.value, np.clip(np.array(run.history.states), -REACH, REACH)
    name = run.experiment.loss.label
    return Surface(
        key,
        name,
        f"{name} over w and b. The path ends with {run.train.accuracy:.0%} of the points right.",
        (-REACH, REACH, -REACH, REACH),
        cost(pairs(ticks, ticks[:, None]).reshape(-1, 2)).reshape(len(ticks), -1),
        SURFACE_COLOURS,
        ("w", "b", "cost"),
        [Trail(np.column_stack([path, cost(path)]), runner.key.colour, runner.frames, runner.key.dash)],
    )
