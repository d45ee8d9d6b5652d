"""Scores, exponentials, shares."""

import numpy as np

from playground.analysis.sweep import error
from playground.arrays import Vector
from playground.lessons.exhibit import FITTED, Exhibit, Settings, drawn, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.losses import cross_entropy
from playground.numerics.probability import softmax
from playground.scenes import style
from playground.scenes.bar_chart import bars, named_axis
from playground.scenes.panels import Axis, Plot, Span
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
        stage("shares", "Shares", softmax(z), (0, 1.1)),
    ).saying(_shares(softmax(z)), most=softmax(z).max())


def five_classes(model: str, seed: int = 0) -> Exhibit:
    seen = look("train", {**BLOBS, "blobs": 5, "noise": 0.7, "seed": seed, **MODELS[model]})
    accuracy = 1 - error(seen.run.train)
    caption = f"Five scores, each a straight function of x, get {accuracy:.0%} of the points right."
    return seen.still().arranged("decision").saying(caption, accuracy=accuracy)


LESSON = Lesson(
    "softmax",
    "Softmax",
    "Three or more classes share out the probability.",
    [
        Step(
            title="A score for each class",
            question="Each class has its own linear score, and the highest wins. Move the cross-hairs down "
            "to the middle, where the regions meet. The probabilities will be…",
            guesses=["All near 0", "All near 1/3", "All near 1/2"],
            answer="All near 1/3",
            show=at_point,
            controls=[UP],
            trial={"x2": 0},
            why="*Softmax* makes every score positive with an exponential, then divides by the total. So the "
            "probabilities always sum to 1, even far from any class: it cannot answer “none of these”.",
            formula=r"P(k \mid x) = \frac{e^{z_k}}{\sum_c e^{z_c}}",
        ),
        Step(
            title="Only differences count",
            question="Here are three scores on their way to becoming probabilities. Add 2 to every score. "
            "The winner's share will…",
            guesses=["Grow", "Stay", "Shrink"],
            answer="Stay",
            show=three_stages,
            controls=[
                Control("add", "Add", (-2, -1, 0, 1, 2), 0),
                Control("times", "Multiply by", (0.0, 0.5, 1.0, 2.0, 3.0), 1.0),
            ],
            trial={"add": 2},
            why="Every exponential grows by the same factor, which cancels. Multiplying is different: it "
            "widens the gaps. With two classes there is one gap, and softmax is the sigmoid of it.",
            formula=r"\frac{e^{z_1}}{e^{z_1} + e^{z_0}} = \sigma(z_1 - z_0)",
        ),
        Step(
            title="Bayes gets there too",
            question="Softmax divides five classes with straight borders. Fit five Gaussians with a shared "
            "covariance instead. Their borders will be…",
            guesses=["Straight too", "Curved"],
            answer="Straight too",
            show=five_classes,
            controls=[Control("model", "Model", {"softmax": "Softmax", "gaussian": "Gaussians"}, "softmax")],
            trial={"model": "gaussian"},
            why="Bayes' rule also takes shares of a total, so it is a softmax of the logs. With a shared "
            "covariance the squared terms cancel, and each score is linear in $x$.",
            formula=r"z_k = \log P(k) + \log p(x \mid k)",
        ),
    ],
    Challenge(
        task="Find a place where the model is torn between just two classes: each of them above 40%, and "
        "the third below 3%.",
        show=at_point,
        controls=[Control("x1", "Across, $x_1$", evenly(-3, 3, 1), 0), UP],
        is_met=lambda facts: facts["middle"] > 0.4 and facts["least"] < 0.03,
        hint="Follow a border outwards, away from the third class.",
        moral="Along a border two scores are equal. Far from the third class, softmax is just a sigmoid.",
    ),
    "Softmax turns any scores into probabilities. The slope of its cost is still the probability minus the "
    "truth.",
    [softmax, cross_entropy.slope],
)
