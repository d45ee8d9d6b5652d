"""How the prediction at one point changes as the model learns."""

from playground.arrays import Indices, Matrix
from playground.numerics.probability import class_probabilities
from playground.scenes import style
from playground.scenes.figures import line, padded, ticks_at
from playground.scenes.layers import Cursor
from playground.scenes.panels import Axis, Plot
from playground.scenes.progress_panels import time_axis
from playground.scenes.text import number, shortened
from playground.training.runs import Run


def prediction_plot(run: Run, x: Matrix, positions: Indices) -> Plot:
    """`x` is one row, and `positions` are those of the frames on screen."""
    values = run.scores_over(run.history.states, x)[:, 0]
    what, axis = "score" if run.classes else "prediction", Axis("", padded(values))
    if run.classes and run.experiment.loss.probabilistic:
        what, values = "probabilities", class_probabilities(values)
        axis = Axis("", (-0.04, 1.04), ticks=ticks_at([0, 0.5, 1]))
    names = shortened(run.classes, 12) if values.shape[1] > 1 else [""]
    curves = [
        line(name, run.history.positions, values[:, k], style.colour(k) if name else "ink", style.dash(k))
        for k, name in enumerate(names)
    ]
    return Plot(
        "prediction",
        f"This point's {what}, as the model learns",
        f"The {what} at this point on each frame. At the end: {', '.join(map(number, values[-1]))}.",
        time_axis(run),
        axis,
        [*curves, Cursor(positions)],
    )
