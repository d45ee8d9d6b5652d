"""Inside a linear model: each weight over time."""

import numpy as np

from playground.analysis.weights import layer_weights, parameter_names
from playground.scenes import style
from playground.scenes.figures import guide, line, padded, pairs
from playground.scenes.layers import Cursor, Layer, Markers
from playground.scenes.panels import Axis, Plot
from playground.scenes.progress_panels import time_axis
from playground.scenes.text import number, shortened, term
from playground.training.runs import Run

MOST_NAMED = 6
MOST_DRAWN = 60


def weights_plot(run: Run) -> Plot:
    """The largest weights are named and coloured, and the rest are grey."""
    steps, thetas = run.history.positions, np.array(run.history.states)
    if run.experiment.is_linear:  # the same version of a softmax's weights as in its equations
        thetas = run.without_shared(layer_weights(run.experiment, thetas)[0]).reshape(thetas.shape)
    names = parameter_names(run.experiment, lambda layer: shortened(map(term, layer), 15))
    by_size = np.argsort(-np.abs(thetas[-1]), kind="stable")
    named = np.sort(by_size[:MOST_NAMED]).tolist()
    layers: list[Layer] = [guide(steps[[0, -1]].tolist(), (0, 0))]
    layers += [line("others", steps, thetas[:, j], "muted", width=1) for j in by_size[MOST_NAMED:MOST_DRAWN]]
    layers += [
        line(names[j], steps, thetas[:, j], style.colour(i + 2), style.dash(i)) for i, j in enumerate(named)
    ]
    layers.append(Cursor(steps))
    layers += [Markers(pairs(steps, thetas[:, j])[:, None], style.colour(i + 2)) for i, j in enumerate(named)]
    title = "Weights" + " on the scaled features" * run.experiment.design.is_scaled
    endings = ", ".join(f"{names[j]} = {number(thetas[-1, j])}" for j in named)
    return Plot(
        "inside",
        title
        if len(named) == len(names)
        else f"{title} (the {len(named)} largest of {len(names):,} are named)",
        f"Each weight over the steps. They end at {endings}.",
        time_axis(run),
        Axis("weight", padded(np.append(thetas, 0))),
        layers,
    )
