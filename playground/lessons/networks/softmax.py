"""Scores, exponentials, shares."""

import numpy as np

from playground.analysis.sweep import error
from playground.arrays import Vector
from playground.lessons.exhibit import Exhibit, Settings, drawn, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.networks import derivations
from playground.losses import cross_entropy
from playground.numerics.probability import softmax
from playground.scenes import style
from playground.scenes.figures import bars, named_axis
from playground.scenes.panels import FITTED, Axis, Plot, Span
from playground.scenes.text import numbers, percents
from playground.settings.values import evenly

BLOBS = {"dataset": "blobs", "samples": 150, "noise": 1.0, "test": 0}
MODELS: dict[str, Settings] = {
    "softmax": {"model": "logistic", "optimizer": "newton", "init": "zeros", "l2": 0.05},
    "gaussian": {"model": "gaussian", "covariance": "shared"},
}
CLASSES, SCORES = ("A", "B", "C"), np.array([2.0, 1.0, -1.0])
UP = Control("x2", "Up, $x_2$", evenly(-3, 3, 1), 3)


def _shares(shares: Vector) -> str:
    return (
        "The probabilities are " + ", ".join(map(" ".join, zip(CLASSES, percents(shares), strict=True))) + "."
    )


def at_point(x2: float, x1: float = 0, seed: int = 0) -> Exhibit:
    seen = look("point", {**BLOBS, "blobs": 3, "seed": seed, **MODELS["softmax"]}, point=(x1, x2))
    shares = seen.run.probabilities([[x1, x2]])[0]
    least, middle, most = sorted(shares)
    exhibit = seen.still().arranged("decision inner", "decision worked", rows=(FITTED, 1)).large()
    return exhibit.saying(_shares(shares), least=least, middle=middle, most=most)


def three_stages(add: float, times: float) -> Exhibit:
    z = times * SCORES + add

    def stage(key: str, title: str, heights: Vector, span: Span) -> Plot:
        layers = bars("", heights, style.COLOURS, numbers(heights))
        summary = f"{title} of A, B and C: {', '.join(numbers(heights))}."
        return Plot(key, title, summary, named_axis(CLASSES), Axis("", span), layers)

    return drawn(
        stage("scores", "Scores", z, (-6, 9)),
        stage("powers", "Exponentials", np.exp(z), (0, 1.1 * np.exp(z).max())),
        stage("shares", "Probabilities", softmax(z), (0, 1.1)),
    ).saying(_shares(softmax(z)), most=softmax(z).max())


def five_classes(model: str, seed: int = 0) -> Exhibit:
    seen = look("train", {**BLOBS, "blobs": 5, "noise": 0.7, "seed": seed, **MODELS[model]})
    accuracy = 1 - error(seen.run.train)
    caption = f"Five scores, each a linear function of x, get {accuracy:.0%} of the points right."
    return seen.still().arranged("decision").saying(caption, accuracy=accuracy)


LESSON = Lesson(
    "softmax",
    "Softmax",
    "Probabilities for three or more classes.",
    [
        Step(
            title="A score for each class",
            question="Each class has its own linear score. The highest score gives the prediction. Move "
            "the marked point down to the middle, where the regions meet. The probabilities will be…",
            guesses=["All near 0", "All near 1/3", "All near 1/2"],
            answer="All near 1/3",
            show=at_point,
            controls=[UP],
            trial={"x2": 0},
            why="*Softmax* makes every score positive with an exponential, then divides by the total. So the "
            "probabilities always add up to 1. It cannot answer “none of these classes”.",
            formula=r"P(k \mid x) = \frac{e^{z_k}}{\sum_c e^{z_c}}",
            symbols=r"$P(k \mid x)$ is the probability of class $k$ at the point $x$. Its score is $z_k$. "
            r"$\sum_c$ adds up over all classes.",
            derivation=derivations.SOFTMAX,
        ),
        Step(
            title="Only differences matter",
            question="These bars show how three scores become probabilities. Add 2 to every score. "
            "The highest probability will…",
            guesses=["Grow", "Stay", "Shrink"],
            answer="Stay",
            show=three_stages,
            controls=[
                Control("add", "Add", (-2, -1, 0, 1, 2), 0),
                Control("times", "Multiply by", (0.0, 0.5, 1.0, 2.0, 3.0), 1.0),
            ],
            trial={"add": 2},
            why="Every exponential grows by the same factor, which cancels. Multiplying the scores "
            r"changes their differences. With two classes, softmax is the sigmoid $\sigma$ of one "
            "difference.",
            formula=r"\frac{e^{z_1}}{e^{z_1} + e^{z_0}} = \sigma(z_1 - z_0)",
            derivation=derivations.TWO_CLASSES,
        ),
        Step(
            title="Bayes' rule is a softmax",
            question="Softmax separates five classes with straight boundaries. Fit five Gaussians with a "
            "shared covariance instead. Their boundaries will be…",
            guesses=["Straight too", "Curved"],
            answer="Straight too",
            show=five_classes,
            controls=[Control("model", "Model", {"softmax": "Softmax", "gaussian": "Gaussians"}, "softmax")],
            trial={"model": "gaussian"},
            why="Bayes' rule also divides by a total, so it is a softmax of the logs. With a shared "
            "covariance the squared terms cancel, and each score is linear in $x$.",
            formula=r"z_k = \log P(k) + \log p(x \mid k)",
            symbols=r"$P(k)$ is the prior of class $k$, and $p(x \mid k)$ is its likelihood.",
        ),
    ],
    Challenge(
        task="Find a place where two classes each have a probability above 40%, and the third is below 3%.",
        show=at_point,
        controls=[Control("x1", "Across, $x_1$", evenly(-3, 3, 1), 0), UP],
        is_met=lambda facts: facts["middle"] > 0.4 and facts["least"] < 0.03,
        solution={"x2": -3},
        hint="Follow a boundary outwards, away from the third class.",
        moral="On a boundary, two scores are equal. Far from the third class, softmax is almost a sigmoid.",
    ),
    "Softmax turns any scores into probabilities. Only the differences between the scores matter.",
    [softmax, cross_entropy.slope],
)
