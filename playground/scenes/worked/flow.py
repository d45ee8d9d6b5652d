"""A network's diagram for one row: each unit's value and error, and how large each layer's gradient is."""

from functools import partial

import numpy as np

from playground.analysis.row_terms import Link, parameter_at
from playground.arrays import Array, Matrix
from playground.models.layers import Layers
from playground.scenes import style
from playground.scenes.figures import log_span, pairs, rectangles
from playground.scenes.layers import Edges, Labels, Layer, Lines, Markers
from playground.scenes.panels import Axis, Plot
from playground.scenes.text import number, numbers, short
from playground.scenes.worked.chain import Passage, layer_sizes
from playground.scenes.worked.pulls import PULL
from playground.scenes.worked.steps import Steps, window

MOST_UNITS = 8
MOST_NAMED_LAYERS = 4  # more leave no room for a name beside each value
GAP = 0.04  # between a unit's centre and its edges


class Layout:
    """Layer d stands at x = d. A wide layer shows the units around the chosen weight."""

    def __init__(self, layers: Layers, chosen: Link) -> None:
        self.layers = layers
        self.sizes = [layers.shapes[0][1] - 1, *(units for units, _ in layers.shapes)]
        wanted = {chosen.depth: chosen.source, chosen.depth + 1: chosen.unit}
        self.shown = [window(wanted.get(d, 0) % n, n, MOST_UNITS) for d, n in enumerate(self.sizes)]
        self.centres = [
            pairs(np.array(float(d)), 1 - (np.arange(len(units)) + 0.5) / len(units))
            for d, units in enumerate(self.shown)
        ]

    def edges(self, depth: int) -> Array:
        """(units, inputs, 2 ends, 2)"""
        starts, ends = self.centres[depth] + [GAP, 0], self.centres[depth + 1] - [GAP, 0]
        return np.stack(np.broadcast_arrays(starts[None], ends[:, None]), axis=2)

    def nearest_weight(self, x: float, y: float) -> int:
        depth = int(np.clip(x, 0, len(self.sizes) - 2))
        heights, share = self.edges(depth)[..., 1], np.clip((x - depth - GAP) / (1 - 2 * GAP), 0, 1)
        gaps = np.abs(heights @ [1 - share, share] - y)
        unit, source = np.unravel_index(gaps.argmin(), gaps.shape)
        return parameter_at(self.layers, Link(depth, self.shown[depth + 1][unit], self.shown[depth][source]))


def flow(passage: Passage, is_back: bool) -> Plot:
    """Edges are as thick as what they carry: weight x value forwards, and error x value for a gradient."""
    layout, names = Layout(passage.network.layers, passage.link), passage.steps.units
    carried = []
    for depth, W in enumerate(passage.weights):
        by = passage.errors[depth][:, :, None] if is_back else W[..., :-1]
        amounts = by * passage.values[depth][:, None, :]
        amounts = amounts[:, layout.shown[depth + 1]][..., layout.shown[depth]]
        carried.append(amounts.reshape(len(W), -1))
    largest = np.maximum(np.abs(np.hstack(carried)).max(axis=1, keepdims=True), 1e-300)
    colour, centres = PULL if is_back else style.GREEN, np.concatenate(layout.centres)[None]
    least = 0.12 * (sum(each.shape[1] for each in carried) <= 30)  # a few lines can all be seen
    carried = [np.copysign(least + 0.8 * np.abs(each) / largest, each + 0.0) for each in carried]
    layers: list[Layer] = [_chosen(layout, passage)]
    layers += [
        Edges(layout.edges(depth).reshape(-1, 2, 2), amounts.round(2), (colour, colour))
        for depth, amounts in enumerate(carried)
    ]
    layers += [Markers(centres, "paper", size=11), Markers(centres, "ink", size=11, hollow=True)]
    is_named = len(names) <= MOST_NAMED_LAYERS
    write = partial(number, digits=2) if is_named else _narrow
    for depth, units in enumerate(layout.shown):
        heads = [f"{short(names[depth][j], 7)}: " * is_named for j in units]
        values = [
            [h + write(v) for h, v in zip(heads, frame, strict=True)]
            for frame in passage.values[depth][:, units].tolist()
        ]
        layers.append(Labels(layout.centres[depth][None], values, offset=(0, 14)))
        if is_back and depth:
            errors = [[*map(write, frame)] for frame in passage.errors[depth - 1][:, units].tolist()]
            layers.append(Labels(layout.centres[depth][None], errors, PULL, offset=(0, -14)))
    ticks = [
        (depth, _layer_name(depth, len(names)) if len(units) == size else f"{len(units)} of {size:,}")
        for depth, (units, size) in enumerate(zip(layout.shown, layout.sizes, strict=True))
    ]
    what = "← its error flows back" if is_back else "its values flow forwards →"
    return Plot(
        "network",
        f"Row {passage.number:,}: {what}",
        f"The network for one row, with each unit's value{' and error' * is_back}.",
        Axis("", (-0.42, len(names) - 0.58), ticks=ticks, grid=False),
        Axis("", (-0.02, 1.02), visible=False),
        layers,
        click="weight",
        least_height=80 + 48 * max(map(len, layout.shown)),
    )


def _narrow(value: float) -> str:
    """−0.00039 as −4e−4"""
    if 0 < abs(value) < 0.01:
        return f"{value:.0e}".replace("e-0", "e-").replace("-", "−")
    return number(value, 2)


def _layer_name(depth: int, count: int) -> str:
    return "inputs" if not depth else "scores" if depth == count - 1 else f"layer {depth}"


def _chosen(layout: Layout, passage: Passage) -> Layer:
    depth, unit, source = passage.link
    row, name = layout.shown[depth + 1].index(unit), passage.steps.name
    if passage.is_bias:
        return Markers(layout.centres[depth + 1][None, [row]], style.ORANGE, size=24, name=name)
    ends = layout.edges(depth)[row, layout.shown[depth].index(source)]
    return Lines(ends[None], style.ORANGE, 11, opacity=0.55, name=name)


def sizes_plot(steps: Steps) -> Plot:
    sizes: Matrix = layer_sizes(steps)
    low, high = log_span(sizes, 8)
    low, high = low / 3, high * (high / low) ** 0.25 * 2  # room for the shortest bar, and for a label
    x, tops = np.arange(1.0, sizes.shape[1] + 1), np.maximum(sizes, low)
    ticks = [(depth, _layer_name(depth, len(x) + 1)) for depth in range(1, len(x) + 1)]
    return Plot(
        "sizes",
        "Each layer's gradient size (log scale)",
        f"The root mean square of each layer's gradients. It starts at {', '.join(numbers(sizes[0], 2))}.",
        Axis("", (0.4, len(x) + 0.6), ticks=ticks, grid=False),
        Axis("", (low, high), log=True, visible=False),
        [
            Lines(rectangles(x - 0.3, x + 0.3, low, tops), PULL, filled=True),
            Labels(pairs(x, tops), [numbers(frame, 2) for frame in sizes], offset=(0, 11)),
        ],
    )
