"""The space in which the last, linear step is taken: mapped features, or a network's last hidden layer."""

import numpy as np

from playground.analysis.weights import layer_names, layer_weights
from playground.arrays import Array, Matrix
from playground.basics.wording import counted
from playground.scenes import style
from playground.scenes.figures import padded, pairs, separate
from playground.scenes.layers import Layer, Lines, Markers, Regions
from playground.scenes.panels import Axis, Plot
from playground.scenes.pictures import points
from playground.scenes.pictures.classes import regions
from playground.scenes.stage import Stage
from playground.scenes.text import term

GRID_LINES, GRID_POINTS = 7, 25
MOST_POINTS = 300


def input_grid(stage: Stage) -> Array:
    """(lines, points, axes): straight lines across the data, to be seen bending."""
    X = stage.drawn.X[:, stage.columns]
    if X.shape[1] == 1:
        return np.linspace(X.min(axis=0), X.max(axis=0), 4 * GRID_POINTS)[None]
    upright = pairs(np.linspace(0, 1, GRID_LINES)[:, None], np.linspace(0, 1, GRID_POINTS))
    return X.min(axis=0) + np.concatenate([upright, upright[..., ::-1]]) * np.ptp(X, axis=0)


def grid_lines(grid: Array) -> Lines:
    return Lines(separate(grid), "muted", 1, opacity=0.7)


def space_plot(stage: Stage) -> Plot:
    experiment, grid = stage.run.experiment, input_grid(stage)
    train = stage.train.take(slice(MOST_POINTS))
    X = np.concatenate([train.X, stage.rows_at(grid.reshape(-1, grid.shape[-1]))])
    seen, weights = last_inputs(stage, X)
    names = [term(name) for name in layer_names(experiment)[-2]]
    if not experiment.hidden and getattr(experiment.design.map, "scaler", None):
        names = [f"{name} (inputs standardised)" for name in names]
    on_plane: Array | None  # weights that give the scores from the two coordinates drawn
    if seen.shape[-1] == 2:
        places, (x_name, y_name), on_plane = seen, names, weights
    else:
        places, (x_name, y_name), on_plane = _flattened(seen, weights, len(train))
    x_span, y_span = (padded(places[:, : len(train), axis], 0.15) for axis in (0, 1))
    layers: list[Layer] = []
    if not stage.by_score:  # that picture has no grid to bend
        layers.append(grid_lines(places[:, len(train) :].reshape(len(places), *grid.shape[:2], 2)))
    if stage.run.classes and on_plane is not None:
        corners = np.array([[x, y, 1] for y in y_span for x in x_span])
        layers.insert(
            0, regions(stage, (*x_span, *y_span), (on_plane @ corners.T).reshape(len(on_plane), -1, 2, 2))
        )
    for k in range(len(stage.run.classes) or 1):
        members = np.flatnonzero(train.y == k) if stage.run.classes else np.arange(len(train))
        look = style.colour(k), style.symbol(k), points.marker_size(stage)
        layers.append(Markers(places[:, members], *look, role="training"))
    if len(places) == 1:
        layers += points.coincidences(stage, places[0, : len(train)])
    space = "Hidden space" if experiment.hidden else "Feature space"
    return Plot(
        "inside",
        space if len(names) == 2 else f"{space} ({counted(len(names), 'dimension')}, seen flat)",
        f"The training points, placed by {x_name} and {y_name}. Here the model is linear.",
        Axis(x_name, x_span, grid=False),
        Axis(y_name, y_span, grid=False),
        layers,
    )


def caption(stage: Stage, plot: Plot) -> str:
    """About what `space_plot` drew, which depends on the kind of target and on the axes."""
    grey = " and the grey grid" if len(stage.columns) == 2 else " and the input axis (grey)"
    moved = "" if stage.by_score else grey
    maker = "hidden units" if stage.run.experiment.hidden else "new features"
    if not stage.run.classes:
        there = "the prediction is a weighted sum of the coordinates."
    elif any(isinstance(layer, Regions) for layer in plot.layers):
        there = "the model's boundaries are straight."
    else:
        there = "the model's boundaries are flat, but two dimensions can't show them."
    return f"The {maker} move the training points{moved} to another space. There, {there}"


def last_inputs(stage: Stage, X: Matrix) -> tuple[Array, Array]:
    """What the last layer sees (frames, rows, inputs) and its weights (frames, outputs, inputs + 1)."""
    experiment, thetas = stage.run.experiment, np.array(stage.states)
    design, weights = experiment.design(X), layer_weights(experiment, thetas)[-1]
    if experiment.hidden:
        return np.array([experiment.function.forward(theta, design)[-2] for theta in thetas]), weights
    scaler = experiment.design.scaler  # undone, so that distances and products read as they are
    return (design[:, :-1] * scaler.spread + scaler.mean)[None], scaler.unscale(weights)


def _flattened(seen: Array, weights: Array, rows: int) -> tuple[Array, tuple[str, str], Array | None]:
    """Two directions that lose the least: the score itself, and the widest spread at right angles to it."""
    final = seen[-1, :rows] - seen[-1, :rows].mean(axis=0)
    if weights.shape[1] > 1:
        widest = np.linalg.svd(final, full_matrices=False)[2]
        return seen @ widest[[0, min(1, len(widest) - 1)]].T, ("widest direction", "next widest"), None
    w = weights[-1, 0, :-1]
    aside = np.linalg.svd(final - np.outer(final @ w, w) / (w @ w or 1), full_matrices=False)[2][0]
    scores = (seen @ weights[..., :-1].mT + weights[:, None, :, -1])[..., 0]
    places = pairs(scores, seen @ aside)
    return places, ("score", "widest other direction"), np.array([[[1.0, 0, 0]]])
