"""A network's diagram: weights as edges, and each unit as a small picture of what it passes on."""

from dataclasses import replace

import numpy as np

from playground.analysis.weights import layer_names, layer_weights
from playground.arrays import Array
from playground.scenes import style
from playground.scenes.layers import Edges, Heat, Labels, Layer, Markers
from playground.scenes.panels import Axis, Plot
from playground.scenes.pictures.points import clouds
from playground.scenes.pictures.values import LOW_TO_HIGH
from playground.scenes.stage import Stage
from playground.scenes.text import number, shortened, term

WIDTH, HEIGHT = 12.0, 10.0
MOST_UNITS = 16


def diagram(stage: Stage) -> Plot:
    experiment, thetas = stage.run.experiment, np.array(stage.states)
    assert experiment.layers
    names = [layer[:MOST_UNITS] for layer in layer_names(experiment)]
    outputs = unit_outputs(stage, nodes=8 if sum(map(len, names)) > 30 else 14)
    sides = [min(1.7, 0.84 * HEIGHT / len(layer)) for layer in names]
    centres = [
        np.column_stack([np.full(len(layer), x), HEIGHT * (1 - (np.arange(len(layer)) + 0.5) / len(layer))])
        for x, layer in zip(np.linspace(1, WIDTH - 1, len(names)), names, strict=True)
    ]
    layers: list[Layer] = []
    for depth, W in enumerate(layer_weights(experiment, thetas)):
        starts, ends = centres[depth] + [sides[depth] / 2, 0], centres[depth + 1] - [sides[depth + 1] / 2, 0]
        segments = np.stack(np.broadcast_arrays(starts[None], ends[:, None]), axis=2).reshape(-1, 2, 2)
        strengths = W[:, : len(ends), : len(starts)].reshape(len(W), -1)
        layers.append(
            Edges(segments, (strengths / (np.abs(strengths).max() or 1)).round(2), (style.BLUE, style.ORANGE))
        )
    for depth, (values, side) in enumerate(zip(outputs, sides, strict=True)):
        is_sigmoid = 0 < depth < len(names) - 1 and experiment.layers.activation == "sigmoid"
        for unit, (x, y) in enumerate(centres[depth].tolist()):
            reach = min(float(np.abs(values[-1, unit]).max()), 4) or 1.0
            extent = (x - side / 2, x + side / 2, y - side / 2, y + side / 2)
            low, high = (0, 1) if is_sigmoid else (-reach, reach)
            title = f"{term(names[depth][unit])}: blue {number(low, 2)}, orange {number(high, 2)}"
            layers.append(Heat(extent, values[:, unit], low, high, LOW_TO_HIGH, closeup=title))
        if len(names[depth]) <= 4:
            below = centres[depth] - [0, side / 2]
            layers.append(Labels(below[None], [shortened(map(term, names[depth]), 11)], offset=(0, -11)))
    cut = f", up to {MOST_UNITS} units a layer" * (names != layer_names(experiment))
    shape = "-".join(str(len(layer)) for layer in layer_names(experiment))
    return Plot(
        "inside",
        f"The {shape} network (solid: positive, dashed: negative){cut}",
        f"A {shape} network. Units show their outputs, and edges are as thick as their weights.",
        Axis("", (-0.5, WIDTH + 0.5), visible=False),
        Axis("", (-0.3, HEIGHT), visible=False),
        layers,
        equal=True,
        over_closeups=_training_rows(stage),
    )


def _training_rows(stage: Stage) -> list[Layer]:
    """As shares of a unit's picture."""
    if len(stage.columns) < 2:
        return []
    low, high = np.transpose(stage.spans)
    return [
        replace(layer, points=((layer.points - low) / (high - low)).round(3), size=0.7 * layer.size)
        for layer in clouds(stage)
        if isinstance(layer, Markers) and layer.role == "training"
    ]


def unit_outputs(stage: Stage, nodes: int) -> list[Array]:
    """For each layer, (frames, units, rows, nodes) over the plot. The inputs stand still."""
    experiment = stage.run.experiment
    design = experiment.design(stage.rows_at(stage.lattice(nodes)))
    inputs, *rest = experiment.function.forward(np.array(stage.states), design)
    fields = [layer[..., :MOST_UNITS].mT for layer in (inputs[None], *rest)]
    shaped = [field.reshape(*field.shape[:2], -1, nodes) for field in fields]
    return shaped if len(stage.columns) == 2 else [field.repeat(2, axis=2) for field in shaped]
