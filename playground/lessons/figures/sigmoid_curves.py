"""One score, z = w x + b, as a step, a probability, log odds and a slope."""

import numpy as np

from playground.arrays import Array
from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.lessons.exhibit import Exhibit, drawn
from playground.lessons.maths import odds, sigmoid_slope, step
from playground.numerics.probability import sigmoid
from playground.scenes import style
from playground.scenes.figures import guide, line, pairs, ticks_at
from playground.scenes.layers import Lines, Markers
from playground.scenes.panels import Axis, Plot, Span
from playground.scenes.text import number

REACH = 5
X = np.linspace(-REACH, REACH, 201)


def sigmoid_curves(w: float, b: float, x: float) -> Exhibit:
    """With a marker at `x` on each curve."""
    z, here = w * X + b, np.array([w * x + b], float)
    p, chances, slope = (float(function(here)[0]) for function in (sigmoid, odds, sigmoid_slope))
    further = float(sigmoid(here + w)[0])

    def plot(key: str, title: str, lines: list[Lines], name: str, span: Span, height: float) -> Plot:
        return Plot(
            key,
            title,
            f"{title} against x, for w = {w:g} and b = {b:g}. At x = {x:g} it is {number(height)}.",
            Axis("x", (-REACH, REACH), ticks=ticks_at(range(-REACH, REACH + 1))),
            Axis(name, span),
            [*lines, Lines(_places(x, span), "muted", 1), Markers(_places(x, (height,)), "ink", size=13)],
        )

    curves = [
        guide((-REACH, REACH), (0.5, 0.5)),
        line("step", X, step(z), style.ORANGE, dash=style.DASHED),
        line("sigmoid", X, sigmoid(z), style.BLUE, width=4),
    ]
    log_odds = [guide((-REACH, REACH), (0, 0)), line("", X, np.log(odds(z)), style.GREEN, width=3.5)]
    slopes = [line("", X, sigmoid_slope(z), style.PINK, width=3.5)]
    exhibit = drawn(
        plot("curve", "Probability", curves, "s = σ(z)", (-0.05, 1.05), p),
        plot("odds", "Log odds", log_odds, "z", (-8, 8), float(here[0])),
        plot("slope", "Slope of σ", slopes, "s(1 − s)", (-0.01, 0.27), slope),
        board=Board(Experiment({"dataset": "tumours", "optimizer": "gd"}), (), "hand", {"weights": (w, b)}),
    )
    return exhibit.arranged("curve curve", "odds slope", rows=(3, 2)).saying(
        f"At x = {x:g} the score is {here[0]:g}, the probability {_probability(p)} "
        f"and the odds {number(chances)} to 1. "
        f"At x = {x + 1:g} the probability is {_probability(further)}.".replace("-", "−"),
        probability=p,
        odds=chances,
        slope=slope,
        one_further=further,
    )


def _places(x: float, heights: tuple[float, ...]) -> Array:
    return pairs(np.array(float(x)), np.array(heights, float))[None]


def _probability(p: float) -> str:
    """The sigmoid never reaches 0 or 1, so rounding mustn't say that it has."""
    return "over 0.999" if p > 0.999 else "under 0.001" if p < 0.001 else f"{p:.3f}"
