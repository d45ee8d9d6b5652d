"""Gaussians with one covariance give logistic regression's form, with other numbers."""

import numpy as np

from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.generative import derivations
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import weights
from playground.models.gaussian import Gaussians
from playground.numerics.probability import sigmoid
from playground.scenes import race, style
from playground.scenes.figures import guide, line, pairs
from playground.scenes.layers import Lines
from playground.scenes.panels import Axis, Plot, Table
from playground.scenes.text import number, numbers
from playground.settings.values import evenly
from playground.training.runs import Run

RIVALS: dict[str, Settings] = {
    "Gaussian": {"model": "gaussian", "covariance": "shared"},
    "Logistic": {"model": "logistic", "optimizer": "newton", "init": "zeros"},
}
CLOUDS = {"dataset": "linear", "noise": 1.6, "test": 0}
SIZES = np.linspace(-6, 10, 161)


def _bells(run: Run) -> Plot:
    joint = run.state.priors * np.exp(run.state.log_likelihoods(SIZES[:, None]))
    lines = [
        line(name, SIZES, joint[:, k], style.colour(k), style.dash(k), 3)
        for k, name in enumerate(run.classes)
    ]
    summary = f"A Gaussian for each class, with means {' and '.join(numbers(run.state.means[:, 0]))}."
    return Plot("bells", "Prior × likelihood", summary, Axis("size", (-6, 10)), Axis("", (0, 0.26)), lines)


def log_odds(covariance: str) -> Exhibit:
    seen = look("train", {"dataset": "tumours", "outlier": 7, "model": "gaussian", "covariance": covariance})
    z = seen.run.scores(SIZES[:, None])[:, 0]
    bend, slope, level = np.polyfit(SIZES, z, 2).round(9).tolist()
    terms = f"{number(bend)} x² + {number(slope)} x + {number(level)}".replace("+ −", "− ")
    lines = [guide((-6, 10), (0, 0)), line("", SIZES, z, style.GREEN, width=3.5)]
    odds = Plot(
        "odds",
        "Log odds of malignant",
        f"The log odds against size x: {terms}.",
        Axis("size", (-6, 10)),
        Axis("", (-12, 12)),
        lines,
    )
    return (
        seen.still()
        .adding(_bells(seen.run), odds)
        .arranged("bells bells", "odds decision")
        .saying(f"The log odds at size x are {terms}.", bend=bend)
    )


def two_fits(rows: int = 20, shown: str = "both", seed: int = 0) -> Exhibit:
    names = list(RIVALS)[: 2 if shown == "both" else 1]
    runs = ({**CLOUDS, "samples": rows, "seed": seed, **RIVALS[name]} for name in names)
    seen = look("compare", *runs, pictures="overlaid").still()
    found = np.array([weights(run) for run in seen.runs])
    cells = [[[name], *([text] for text in numbers(row))] for name, row in zip(names, found, strict=True)]
    keys = [race.key(i) for i in range(len(names))]
    gap = float(np.abs(found[0] - found[-1]).max())
    caption = f"On {rows:,} points, the two models' numbers differ by up to {number(gap, 2)}."
    return seen.above(Table(["", "w₁", "w₂", "b"], cells, keys), "decision").saying(
        caption if shown == "both" else f"The Gaussian model's line, from {rows} points.", gap=gap
    )


def by_hand(w: float, b: float) -> Exhibit:
    tumours = {"dataset": "tumours", "outlier": 5}
    target = look("train", {**tumours, **RIVALS["Gaussian"]}).run.scores(SIZES[:, None])[:, 0]
    gap = float(np.abs(sigmoid(w * SIZES + b) - sigmoid(target)).max())
    seen = look("hand", tumours | {"model": "logistic", "optimizer": "gd"}, weights=(w, b)).arranged(
        "decision"
    )
    return seen.marked("decision", Lines(pairs(SIZES, sigmoid(target))[None], dash=style.DASHED)).saying(
        f"Your curve (solid) is at most {gap:.3f} from the Gaussian model's (dashed).", gap=gap
    )


LESSON = Lesson(
    "bayes-to-sigmoid",
    "From Bayes to the sigmoid",
    "Two methods give the same formula.",
    [
        Step(
            title="The shape of the log odds",
            question="Each class has a Gaussian curve. The *log odds* are the log of one height divided by "
            "the other. Give both curves the same width. The log odds will become…",
            guesses=["A steeper curve", "A straight line", "Zero"],
            answer="A straight line",
            show=log_odds,
            controls=[
                Control("covariance", "Widths", {"separate": "Separate", "shared": "Shared"}, "separate")
            ],
            trial={"covariance": "shared"},
            why=r"The $x^2$ terms are now equal, so they cancel. The log odds are $w \cdot x + b$, and the "
            "probability is their sigmoid. This is the form of logistic regression.",
            formula=r"w = \Sigma^{-1} (\mu_1 - \mu_0)"
            "\n"
            r"b = \log \frac{P(1)}{P(0)} - w \cdot \frac{\mu_0 + \mu_1}{2}",
            symbols=r"$\mu_0$, $\mu_1$: the class means. $\Sigma$: the shared covariance matrix. $P(0)$, "
            "$P(1)$: the priors.",
            derivation=derivations.SIGMOID,
        ),
        Step(
            title="Same form, same numbers?",
            question="This line comes from the means and covariance of 20 points. Fit logistic regression to "
            "the same points. Will it find the same $w$ and $b$?",
            guesses=["Yes", "No"],
            answer="No",
            show=two_fits,
            controls=[Control("shown", "Show", {"one": "Gaussian", "both": "Both"}, "one")],
            trial={"shown": "both"},
            why="The *generative* (Gaussian) model makes the points and their labels most probable. The "
            "*discriminative* (logistic) model does this only for the labels.",
            formula=r"\text{generative: } \max \prod_i p(x_i, y_i)"
            "\n"
            r"\text{discriminative: } \max \prod_i P(y_i \mid x_i)",
            symbols=r"$\prod_i$ multiplies over all points. Point $i$ has features $x_i$ and label $y_i$. "
            "$p$ is the probability density of both.",
        ),
        Step(
            title="With much more data",
            question="These two classes really are Gaussian, with one shape. Give both models 2,000 "
            "points. Their numbers will…",
            guesses=["Become almost equal", "Stay different"],
            answer="Become almost equal",
            show=two_fits,
            controls=[Control("rows", "Points", (20, 50, 200, 500, 2000), 20)],
            trial={"rows": 2000},
            why="When the Gaussian assumption is true, both models estimate the same true line. They "
            "differ only because of noise in the sample. The next lesson shows what happens when the "
            "assumption is false.",
            formula=r"P(1 \mid x) = \sigma(w \cdot x + b)",
            symbols=r"$\sigma$ is the sigmoid. $P(1 \mid x)$ is the probability of class 1 at $x$.",
        ),
    ],
    Challenge(
        task="Benign sizes 0, 1, 2 have mean 1. Malignant sizes 3, 4, 5 have mean 4. The shared variance "
        "is 2/3. Calculate $w$ and $b$, and match the dashed curve exactly.",
        show=by_hand,
        controls=[
            Control("w", "Weight $w$", evenly(2, 6, 0.5), 2),
            Control("b", "Bias $b$", evenly(-15, -5, 1.25), -7.5),
        ],
        is_met=lambda facts: facts["gap"] < 0.001,
        solution={"w": 4.5, "b": -11.25},
        hint="$w$ is the difference between the means, divided by the variance. With equal priors, $b$ "
        "puts the threshold midway between the means.",
        moral="You have trained a classifier without gradient descent.",
    ),
    "Gaussians with a shared covariance give a sigmoid of a linear score. Logistic regression has the same "
    "form, but fits $w$ and $b$ directly.",
    [Gaussians._line, sigmoid],
)
