"""Several classes with any number of features: each row in the wedge of the class that is predicted for it.

The further its winning score is above the next, the further out it lies.
"""

import numpy as np

from playground.arrays import Array
from playground.basics.randomness import stream
from playground.scenes import style
from playground.scenes.figures import pairs, separate, snapped
from playground.scenes.layers import Labels, Layer, Lines
from playground.scenes.panels import Axis, Plot
from playground.scenes.pictures import points
from playground.scenes.stage import Stage
from playground.scenes.text import shortened
from playground.training.metrics import decide

REACH = 1.19  # the wedges have radius 1, and their names lie outside
RINGS = np.sqrt(np.linspace(0.15**2, 0.95**2, 17))  # with equal areas between them
SCATTER = 0.42  # of a wedge, to either side of its middle
MOST_NAMED = 12
LETTER = 0.065  # about as wide as one


def wedge_plot(stage: Stage) -> Plot:
    run, classes = stage.run, len(stage.run.classes)
    rims = _at(1, np.arange(classes)[:, None] + np.linspace(-0.5, 0.5, 25), classes)
    outlines = np.concatenate([np.zeros((classes, 1, 2)), rims], axis=1)
    layers: list[Layer] = [
        Lines(outline[None], style.colour(k), opacity=0.14, filled=True, role="guide")
        for k, outline in enumerate(outlines)
    ]
    layers += [Lines(rim[None], style.colour(k), 3, role="guide") for k, rim in enumerate(rims)]
    layers += [Lines(separate(outlines[None, :, :2]), "muted", 1, role="guide")]
    names = shortened(run.classes, 10) if classes <= MOST_NAMED else [""] * classes
    x, y = _at(1.1, np.arange(classes), classes).T
    halves = LETTER * np.array([len(name) for name in names]) / 2
    x = x * (0.95 + halves / 1.1)  # clear of the rim
    width = max(1.03, float((np.abs(x) + halves).max()))
    layers += [*points.clouds(stage, places(stage)), Labels(pairs(x, y)[None], [names])]
    return Plot(
        "decision",
        "Each row in its predicted class",
        f"{len(stage.drawn):,} rows in {classes} classes, each in the wedge of the class that is predicted "
        f"from all its features. The training accuracy ends at {run.train.accuracy:.1%}.",
        Axis("further out: the model is surer", (-width, width), visible=False),
        Axis("", (-REACH, REACH), visible=False),
        layers,
        equal=True,
    )


def places(stage: Stage) -> Array:
    """(frames, drawn rows, 2). Across its wedge a row's place is random, so that rows hide few others."""
    sideways, inwards = stream(0, "drawing").uniform(-1, 1, (2, len(stage.drawn)))
    is_tied = len(np.unique(_leads(stage.drawn_scores[-1]))) < len(stage.drawn) / 4  # votes, for example
    radii = _radii(stage, stage.drawn_scores) * (0.85 + 0.15 * inwards if is_tied else 1)
    return snapped(_at(radii, decide(stage.drawn_scores) + SCATTER * sideways, len(stage.run.classes)), 4)


def place_of(stage: Stage, scores: Array) -> Array:
    """(frames, rows, 2) for other rows, along the middle of their wedges."""
    return _at(_radii(stage, scores), decide(scores), len(stage.run.classes))


def _radii(stage: Stage, scores: Array) -> Array:
    """Leads can differ a thousandfold, so a radius keeps only their order: the last frame fills the disc."""
    steps = np.quantile(_leads(stage.drawn_scores[-1]), np.linspace(0, 1, len(RINGS)))

    return np.interp(_leads(scores), [0, *steps], [0, *RINGS]) * (np.ptp(scores, axis=-1) > 0)


def _leads(scores: Array) -> Array:
    """The highest score less the next."""
    best = second = np.full(scores.shape[:-1], -np.inf)
    for challenger in np.moveaxis(scores, -1, 0):
        best, second = np.maximum(best, challenger), np.maximum(second, np.minimum(best, challenger))
    return best - second


def _at(radius: Array | float, wedge: Array, classes: int) -> Array:
    """Wedges are counted clockwise from the top."""
    angle = 2 * np.pi * wedge / classes
    return pairs(radius * np.sin(angle), radius * np.cos(angle))
