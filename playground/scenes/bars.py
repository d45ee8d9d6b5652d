"""A linear model's weights as bars that can be compared."""

import numpy as np

from playground.analysis.weights import comparable_weights
from playground.data import shown_feature
from playground.scenes import style
from playground.scenes.figures import rectangles, rounded, ticks_at
from playground.scenes.layers import Layer, Lines
from playground.scenes.panels import Axis, Plot
from playground.scenes.text import number, shortened, term
from playground.training.runs import Run

MOST_BARS = 400  # more would be thinner than a pixel
MOST_NAMES, MOST_NAMES_IN_GROUPS = 24, 14  # the second when each line has several bars
LINE_HEIGHT, FRAME_HEIGHT = 18, 90  # pixels


def weight_bars(run: Run, key: str) -> Plot | None:
    """A line for each feature, from the top, with a bar for each of the model's scores."""
    if (weights := comparable_weights(run)) is None:
        return None
    outputs, features = weights.shape[1:]
    sizes = np.abs(weights[-1]).max(axis=0)
    kept = np.sort(np.argsort(-sizes, kind="stable")[: MOST_BARS // outputs])
    names = shortened((term(shown_feature(run.features[j])) for j in kept), 14)
    reach = rounded((0, min(float(np.abs(weights).max()), 1.5 * float(sizes.max())) or 1), 4)[1]
    weights = np.clip(weights[..., kept], -2 * reach, 2 * reach)
    lines, thickness = -np.arange(len(kept)), 0.76 / outputs
    if outputs > 1:
        bars = [(k, lines + 0.38 - k * thickness, weights[:, k]) for k in range(outputs)]
    else:  # in the colour of the class that a large value speaks for
        bars = [(k, lines + 0.38, side(weights[:, 0], 0)) for k, side in enumerate((np.minimum, np.maximum))]
    layers: list[Layer] = [
        Lines(rectangles(0, ends, tops - thickness, tops), style.colour(k), filled=True)
        for k, tops, ends in bars
    ]
    most_names = MOST_NAMES if outputs == 1 else MOST_NAMES_IN_GROUPS
    spare = max(0, 7 // outputs - len(kept)) / 2  # a few bars would be very thick
    largest = int(sizes[kept].argmax())
    return Plot(
        key,
        "Weights" if len(kept) == features else f"{len(kept)} largest of {features:,} features",
        f"Each weight times its feature's standard deviation. The largest is that of {names[largest]}, "
        f"with size {number(sizes.max())}.",
        Axis("weight × spread", (-1.1 * reach, 1.1 * reach), ticks=ticks_at([-reach, 0, reach])),
        Axis(
            "",
            (0.4 - len(kept) - spare, 0.6 + spare),
            ticks=[(-j, names[j]) for j in _named(sizes[kept].tolist(), most_names)],
            grid=False,
        ),
        layers,
        least_height=FRAME_HEIGHT + LINE_HEIGHT * min(len(kept), most_names),
    )


def _named(sizes: list[float], most: int) -> list[int]:
    """All the lines, or else the largest of those whose names would not touch."""
    named: list[int] = []
    for j in sorted(range(len(sizes)), key=lambda j: -sizes[j]):
        if all(abs(j - other) >= len(sizes) / most for other in named):
            named.append(j)
    return sorted(named)
