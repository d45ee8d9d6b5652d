"""Where the features are pixels: weights, class means and rows, each drawn as an image."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.analysis.weights import comparable_weights, layer_names, layer_weights
from playground.arrays import Array, Indices, Matrix
from playground.basics.wording import counted
from playground.scenes import style
from playground.scenes.figures import rectangles
from playground.scenes.layers import Heat, Labels, Layer, Lines
from playground.scenes.panels import Axis, PerFrame, Plot
from playground.scenes.stage import Stage
from playground.scenes.text import shortened
from playground.training.metrics import decide
from playground.training.refitting import arrival_order
from playground.training.runs import Run

PITCH = (1.12, 1.42)  # from one image to the next, across and down; the gap above each holds its name
INK = ("paper", "ink")
SIGNED = (style.BLUE, "paper", style.ORANGE)
MISTAKES_ACROSS, MOST_MISTAKES = 5, 25


def model_images(run: Run, key: str) -> Plot | None:
    """What a model has learned about each pixel, if that can be drawn."""
    experiment, classes = run.experiment, shortened(run.classes, 8)
    if not experiment.dataset.image or (experiment.model.maps_features and experiment.design.map):
        return None
    if experiment.model.has_densities:
        return _gallery(run, key, "Each class's mean", _class_means(run), [classes])
    if experiment.hidden:
        weights = layer_weights(experiment, np.array(run.history.states))[0][..., :-1]
        names, whose = layer_names(experiment)[1], "Unit weights"
    elif (found := comparable_weights(run)) is not None:
        weights, whose = found, "Weights"
        names = classes[-weights.shape[1] :] or [""]
    else:
        return None
    reach = float(np.quantile(np.abs(weights[-1]), 0.995)) or 1.0
    title = f"{whose}: orange is +, blue is −"
    return _gallery(run, key, title, weights, [names], reach)


def example_images(run: Run, key: str) -> Plot:
    """The first training row of each class."""
    train = run.split.train
    pixels = train.X[np.unique(train.y, return_index=True)[1]]
    return _gallery(run, key, "One example of each class", pixels[None], [shortened(run.classes, 8)])


def row_image(run: Run, key: str, x: Matrix) -> Plot:
    return _gallery(run, key, "The pixels", x[None], [[""]])


def mistakes(stage: Stage, cut: float = 0.0, on_test: bool = True) -> Indices:
    """The table's rows that the last frame gets wrong: test rows, unless there are none."""
    split = stage.run.split
    rows, members = (split.test, split.is_test) if on_test and split.test else (split.train, ~split.is_test)
    return np.flatnonzero(members)[decide(stage.run.scores(rows.X) - cut) != rows.y]


def mistakes_plot(stage: Stage, cut: float = 0.0, on_test: bool = True) -> Plot:
    """The images stay, and the answer above each follows the timeline."""
    run, wrong = stage.run, mistakes(stage, cut, on_test)
    shown, names = wrong[:MOST_MISTAKES], shortened(run.classes, 4)
    X, actual = stage.dataset.X[shown], run.split.y[shown].tolist()
    answers = [
        [f"{names[truth]} → {names[k]}" for truth, k in zip(actual, frame, strict=True)]
        for frame in decide(run.scores_over(stage.states, X) - cut).tolist()
    ]
    part = f"{len(shown)} of " * (len(shown) < len(wrong))
    kind = "test mistake" if on_test and run.split.test else "training mistake"
    title = f"{part}{counted(len(wrong), kind)} at the end"
    plot = _gallery(run, "decision", title, X[None], answers, across=MISTAKES_ACROSS)
    return replace(plot, x=replace(plot.x, title="actual → predicted in this frame"))


def corners(count: int, across: int = MISTAKES_ACROSS) -> Matrix:
    """(count, 2): the bottom left of each image, in reading order. An image is 1 by 1."""
    lines, places = np.divmod(np.arange(count), across)
    return np.column_stack([places, -lines]) * np.array(PITCH)


def _gallery(
    run: Run,
    key: str,
    title: str,
    pixels: Array,
    names: Sequence[PerFrame],
    reach: float = 0,
    across: int = 0,
) -> Plot:
    """`pixels` is (frames, images, features): ink, or else weights from -`reach` to `reach`.

    Without `across`, more than five images take two lines.
    """
    low, high = (-reach, reach) if reach else (float(run.split.train.X.min()), float(run.split.train.X.max()))
    look = low, high if high > low else low + 1, SIGNED if reach else INK
    frames, count, _ = pixels.shape
    across = across or (count if count <= 5 else (count + 1) // 2)
    images = pixels.reshape(frames, count, *run.experiment.dataset.image or ())[:, :, ::-1]
    x, y = corners(count, across).T
    layers: list[Layer] = [
        Heat((x[i], x[i] + 1, y[i], y[i] + 1), images[:, i], *look, pixels=True) for i in range(count)
    ]
    layers += [
        Lines(rectangles(x, x + 1, y, y + 1), "muted", 1, opacity=0.5),
        Labels(np.column_stack([x + 0.5, y + 1])[None], names, offset=(0, 8)),
    ]
    return Plot(
        key,
        title,
        f"{title}. {counted(count, 'image')}: {', '.join(names[-1])}.",
        Axis("", (-0.04, PITCH[0] * (across - 1) + 1.04), visible=False),
        Axis("", (y.min(initial=0) - 0.04, PITCH[1] if any(names[-1]) else 1.04), visible=False),
        layers,
        equal=True,
    )


def _class_means(run: Run) -> Array:
    """(frames, classes, features), over the rows that each frame's fit has seen."""
    train, order = run.split.train, arrival_order(run.experiment)
    means = np.empty((len(run.history), len(run.classes), train.X.shape[1]))
    for k in range(len(run.classes)):
        arrivals = np.flatnonzero(train.y[order] == k)
        seen = arrivals.searchsorted(run.history.positions)
        means[:, k] = train.X[order[arrivals]].cumsum(axis=0)[seen - 1] / seen[:, None]
    return means
