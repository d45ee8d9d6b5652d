"""The gradient of logistic regression, one factor of the chain rule at a time."""

import numpy as np

from playground.lessons.exhibit import Exhibit, drawn, look
from playground.lessons.figures.tangents import tangent
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.logistic import derivations
from playground.losses import cross_entropy
from playground.models import logistic
from playground.numerics.probability import sigmoid
from playground.scenes.panels import FITTED, Axis
from playground.scenes.text import number
from playground.scenes.worked.steps import Steps
from playground.scenes.worked.sums import to_digits
from playground.settings.values import evenly

SIX = {"dataset": "six-points", "optimizer": "gd", "scale": "none", "init": "zeros", "lr": 0.5}
FEW = SIX | {"dataset": "linear", "samples": 20, "noise": 1.5, "test": 0, "lr": 1}
CLOUDS = {"dataset": "linear", "samples": 200, "test": 0, "optimizer": "sgd", "lr": 0.2, "steps": 80}
SCORE = Axis("score z", (-7, 7))
SCORES = (-6, -4, -2, -1, 0, 1, 2, 4, 6)


def loss_by_chance(p: float) -> Exhibit:
    axes = Axis("probability p", (0, 1)), Axis("loss L", (0, 4))
    plot = tangent("The loss of a row with y = 1", lambda p: -np.log(p), p, -1 / p, *axes)
    return drawn(plot).saying(f"At p = {p:g}, the slope is −1 ÷ {p:g} = {number(-1 / p)}.", slope=-1 / p)


def chance_by_score(z: float) -> Exhibit:
    p = float(sigmoid(np.array(z, float)))
    a, b = to_digits(p), to_digits(1 - p)
    plot = tangent("The sigmoid", sigmoid, z, a * b, SCORE, Axis("probability p", (-0.05, 1.05)))
    return drawn(plot).saying(
        f"The slope is p × (1 − p) = {number(a)} × {number(b)} = {number(a * b)}.", slope=a * b
    )


def loss_by_score(z: float) -> Exhibit:
    p = float(sigmoid(np.array(z, float)))
    first, second = to_digits(-1 / p, 4), to_digits(p * (1 - p), 4)
    slope, axis = first * second, Axis("loss L", (-0.5, 7))
    plot = tangent(
        "The same loss, against the score", lambda z: -np.log(sigmoid(z)), z, slope, SCORE, axis, z - 1
    )
    product = f"{number(first, 4)} × {number(second, 4)} = {number(slope)}"
    return drawn(plot).saying(
        f"The two slopes multiply: {product}. And p − y = {number(p - 1)}.", slope=slope
    )


def pulls(at: int, seed: int = 0) -> Exhibit:
    seen = look("step", FEW | {"steps": at, "seed": seed}, at=at)
    rows, theta = seen.run.split.train, seen.run.history.records[-1].before
    errors = np.abs(sigmoid(rows.X @ theta[:-1] + theta[-1]) - rows.y)
    is_sure = errors < 0.1
    return seen.arranged("decision rows", "decision worked", rows=(FITTED, 1)).saying(
        f"{is_sure.sum()} of the {len(rows)} rows are right with a probability above 0.9. "
        f"They give {errors[is_sure].sum() / errors.sum():.0%} of all the pull.",
        sure=is_sure.mean(),
        share=errors[is_sure].sum() / errors.sum(),
        spread=np.ptp(errors),
    )


def batches(batch: int, seed: int = 0) -> Exhibit:
    seen = look("step", CLOUDS | {"batch": batch, "seed": seed}, part="batch")
    steps = Steps(seen.run)
    noise = (steps.gradients - [*map(steps.objective.gradient, steps.before)])[1:, 0]
    return seen.arranged("decision batch").saying(
        f"With {batch} of the 200 rows, a batch's gradient differs from the full gradient by about "
        f"{number(noise.std(), 2)}.",
        scatter=noise.std(),
        lean=noise.mean(),
    )


def balance(b: float) -> Exhibit:
    seen = look("step", SIX | {"init": (1, 1, b), "steps": 1}, weight=3)
    gradient = float(seen.run.learner.objective.gradient(np.array([1, 1, b], float))[-1])
    caption = f"The gradient of b is {'positive' if gradient > 0 else 'negative'}, so a step "
    caption += f"{'lowers' if gradient > 0 else 'raises'} b."
    return seen.arranged("decision rows", "decision worked", rows=(FITTED, 1)).saying(
        caption, gradient=gradient
    )


LESSON = Lesson(
    "gradient",
    "Where the gradient comes from",
    "Each row pulls with its error.",
    [
        Step(
            title="The slope of the loss",
            question="A weight $w$ changes the score $z$. That changes the probability $p$, which changes "
            "a row's loss $L$. This row's class is $y = 1$. Lower $p$ to 0.1. The slope of the loss…",
            guesses=["Gets flatter", "Stays the same", "Gets steeper"],
            answer="Gets steeper",
            show=loss_by_chance,
            controls=[Control("p", "Probability $p$", (0.05, 0.1, 0.2, 0.4, 0.5, 0.6, 0.8, 0.95), 0.8)],
            trial={"p": 0.1},
            why=r"The slope of $\log p$ is $1/p$, which is large when $p$ is small. To get the last line, "
            "put both terms over one denominator.",
            symbols=r"$\partial L / \partial p$ is the slope of $L$ against $p$. The class $y$ is 0 or 1.",
            formula=r"L = -y \, \log p - (1 - y) \, \log(1 - p)"
            "\n"
            r"\frac{\partial L}{\partial p} = -\frac{y}{p} + \frac{1 - y}{1 - p}"
            "\n"
            r"= \frac{p - y}{p (1 - p)}",
        ),
        Step(
            title="The slope of the sigmoid",
            question="The sigmoid turns the score $z$ into the probability $p$. Move $z$ to −4, where the "
            "model is very sure. The sigmoid's slope there is…",
            guesses=["Near 0", "Near 1", "Negative"],
            answer="Near 0",
            show=chance_by_score,
            controls=[Control("z", "Score $z$", SCORES, 0)],
            trial={"z": -4},
            why="The slope is $p$ times $1 - p$. It is largest at $p = 0.5$. When the model is sure of "
            "either class, one of the two factors is near 0.",
            formula=r"p = \frac{1}{1 + e^{-z}}"
            "\n"
            r"\frac{\partial p}{\partial z} = \frac{e^{-z}}{(1 + e^{-z})^2} = p (1 - p)",
        ),
        Step(
            title="Multiply the slopes",
            question="The *chain rule* says: multiply the slopes. Move $z$ to −6, so the model is sure and "
            "wrong. The first slope is very steep, and the second is almost 0. Their product is…",
            guesses=["Near 0", "Near −1", "Below −100"],
            answer="Near −1",
            show=loss_by_score,
            controls=[Control("z", "Score $z$", SCORES, 2)],
            trial={"z": -6},
            why="The factor $p(1 - p)$ cancels. The result is the row's *error*, $p - y$. It is near 0 "
            "when the model is sure and right. It is near −1 or 1 when the model is sure and wrong.",
            formula=r"\frac{\partial L}{\partial z} = \frac{p - y}{p (1 - p)} \times p (1 - p)"
            "\n"
            r"= p - y",
        ),
        Step(
            title="Add up the rows",
            question="A disc shows the size of a row's error, which is its *pull* on the weights. At step "
            "1 every $p$ is 0.5, so all rows pull equally. At step 100, which rows pull most?",
            guesses=["Unsure or wrong rows", "Sure and right rows", "All equally"],
            answer="Unsure or wrong rows",
            show=pulls,
            controls=[Control("at", "Step", (1, 2, 5, 10, 20, 50, 100), 1)],
            trial={"at": 100},
            why="The last slope is that of the score against $w$. It is the feature $x$. A sure and right "
            "row has an error near 0, so it adds almost nothing.",
            symbols=r"The cost $J$ is the mean loss. $\sum_i$ adds up over the $N$ rows.",
            derivation=derivations.GRADIENT,
            formula=r"\frac{\partial L}{\partial w} = (p - y) \, x"
            "\n"
            r"\frac{\partial J}{\partial w} = \frac{1}{N} \sum_i (p_i - y_i) \, x_i",
        ),
        Step(
            title="Use only a few rows",
            question="A *batch* is a random sample of the rows. Each cross is the gradient on one batch. "
            "Use batches of 5 rows, not 100. Compared with the line for all rows, the crosses will be…",
            guesses=["Mostly above it", "Closer to it", "More scattered"],
            answer="More scattered",
            show=batches,
            controls=[Control("batch", "Rows in a batch", (2, 5, 20, 100), 100)],
            trial={"batch": 5},
            why="The gradient is a mean, so the mean over a batch of $B$ rows estimates it. It is right on "
            "average. A smaller batch is faster to compute, but it has more noise.",
            formula=r"\frac{\partial J}{\partial w} \approx \frac{1}{B} "
            r"\sum_{i \text{ in batch}} (p_i - y_i) \, x_i",
        ),
    ],
    Challenge(
        task="Both weights are 1. Set the bias $b$ so that the pulls on it cancel. Its gradient must be "
        "between −0.01 and 0.01.",
        show=balance,
        controls=[Control("b", "Bias $b$", evenly(-4, -2, 0.2), -4)],
        is_met=lambda facts: abs(facts["gradient"]) < 0.01,
        solution={"b": -2.8},
        hint="Move $b$ the opposite way to the sign of its gradient.",
        moral="The rows still pull, but their pulls cancel. Training ends when this is true for every "
        "weight.",
    ),
    "The gradient is the mean, over the rows, of the error times the feature.",
    [cross_entropy.slope, logistic.gradient],
)
