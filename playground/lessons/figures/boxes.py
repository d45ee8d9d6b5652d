"""Two boxes of balls, and Bayes' rule as areas: width is the prior and height the likelihood."""

from fractions import Fraction

import numpy as np

from playground.arrays import Array, Vector
from playground.lessons.exhibit import Exhibit, drawn
from playground.lessons.maths import posterior
from playground.scenes import style
from playground.scenes.figures import dots, pairs, rectangles
from playground.scenes.layers import Labels, Layer, Lines, Markers
from playground.scenes.panels import Axis, Plot, Table
from playground.scenes.text import number

BALLS = 5  # in each box
BLUE_IN_FIRST = 4


def boxes(prior: str = "2/3", blue: int = 2, draws: int = 1) -> Exhibit:
    """Box 1 is picked with chance `prior`, box 2 has `blue` blue balls, and all `draws` come up blue."""
    blues = np.array([BLUE_IN_FIRST, blue])
    priors = np.array([Fraction(prior), 1 - Fraction(prior)])
    likelihoods = np.array([Fraction(int(count), BALLS) ** draws for count in blues])
    products, beliefs = priors * likelihoods, posterior(priors, likelihoods)
    rows = [
        [[f"Box {k + 1}"], *([str(x[k])] for x in (priors, likelihoods, products, beliefs))] for k in (0, 1)
    ]
    table = Table(["", "Prior", "× likelihood", "= area", "÷ sum = posterior"], rows)
    seen = "one blue ball" if draws == 1 else f"{draws} blue balls"
    return (
        drawn(_boxes(blues, priors), _areas(priors.astype(float), likelihoods.astype(float), products, seen))
        .above(table, "boxes areas")
        .saying(
            f"Before drawing, box 1 has probability {priors[0]} ({float(priors[0]):.0%}). "
            f"After {seen} it has probability {beliefs[0]} ({float(beliefs[0]):.0%}).",
            prior=float(priors[0]),
            posterior=float(beliefs[0]),
        )
    )


def _boxes(blues: Array, priors: Array) -> Plot:
    floors = np.array([2.6, 0.2])
    places = pairs(np.arange(BALLS) + 1.0, floors[:, None] + 0.65)
    is_blue = np.arange(BALLS) < blues[:, None]
    balls = [
        dots("blue", places[is_blue], style.BLUE, "circle", 38),
        Markers(
            places[None, ~is_blue], style.ORANGE, "circle", 34, hollow=True, name="orange", role="training"
        ),
    ]
    names = [f"Box {k}, picked {prior} of the time" for k, prior in enumerate(priors, 1)]
    return Plot(
        "boxes",
        "Pick a box, then a ball",
        f"Box 1 holds {blues[0]} blue balls of {BALLS}, and box 2 holds {blues[1]}.",
        Axis("", (0.2, 5.8), visible=False),
        Axis("", (-0.2, 4.8), visible=False),
        [
            *balls,
            Lines(rectangles(0.35, 5.65, floors, floors + 1.3)),
            Labels(pairs(np.array(3.0), floors + 1.55)[None], [names]),
        ],
    )


def _areas(priors: Vector, likelihoods: Vector, products: Array, seen: str) -> Plot:
    edges = np.array([0, priors[0], 1])
    middles, layers = (edges[:-1] + edges[1:]) / 2, list[Layer]()
    for left, right, height in zip(edges, edges[1:], likelihoods, strict=False):
        layers += [
            Lines(rectangles(left, right, 0, height), style.BLUE, opacity=0.55, filled=True),
            Lines(rectangles(left, right, 0, 1), width=2),
        ]
    areas = [str(area) if len(str(area)) <= 5 else number(float(area), 2) for area in products]
    layers.append(Labels(pairs(middles, np.maximum(likelihoods / 2, 0.04))[None], [areas]))
    x = Axis("width: prior", (-0.09, 1.04), ticks=[(middles[0], "box 1"), (middles[1], "box 2")], grid=False)
    return Plot(
        "areas",
        f"Shaded: {seen}",
        f"A square of all outcomes. Those with {seen} have area {products[0]} in box 1 and {products[1]} in "
        "box 2.",
        x,
        Axis("height: likelihood", (-0.01, 1.01)),
        layers,
    )
