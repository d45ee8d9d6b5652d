"""Five losses against the margin, and why squared error stalls."""

import numpy as np

from playground.lessons.exhibit import WIDE_FIRST, Exhibit, look
from playground.lessons.figures.loss_curves import LABELS, landscapes, margin_curves
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.logistic import derivations
from playground.lessons.maths import descend, push_at
from playground.lessons.readings import rows_right, score
from playground.losses import cross_entropy, hinge, squared_sigmoid
from playground.scenes.text import number

TUMOURS = {"dataset": "tumours", "outlier": 5, "model": "logistic", "optimizer": "gd", "scale": "standard"}
SMOOTH = ("cross-entropy", "squared")


def at_margin(margin: float) -> Exhibit:
    pushes = {name: float(push_at(name, np.array([margin], float))[0]) for name in LABELS}
    idle = ", ".join(LABELS[name] for name, push in pushes.items() if push == 0)
    return margin_curves({name: np.array([margin], float) for name in LABELS}).saying(
        f"At margin {number(margin, 2)} the point is {'right' if margin > 0 else 'wrong'}. "
        f"The push is minus the slope. The push is zero for: {idle}.",
        **pushes,
    )


def rolling(steps: int) -> Exhibit:
    paths = {name: descend(name, -1.9, 0.25, steps) for name in LABELS}
    ends = {name: float(path[-1]) for name, path in paths.items()}
    reached = "; ".join(f"{LABELS[name]}: {number(end, 2)}" for name, end in ends.items())
    return margin_curves(paths).saying(f"Margins after {steps} steps. {reached}.", **ends)


def bad_start(w: float) -> Exhibit:
    runs = (TUMOURS | {"loss": loss, "init": (w, 0), "lr": 1, "steps": 100} for loss in SMOOTH)
    seen = landscapes(look("compare", *runs))
    entropy, squared = seen.runs
    return seen.saying(
        f"From w = {number(w, 2)}, within 100 steps: cross-entropy gets {score(entropy)}, and squared error "
        f"gets {score(squared)}.",
        entropy=rows_right(entropy),
        squared=rows_right(squared),
    )


def escape(lr: float) -> Exhibit:
    seen = look("train", TUMOURS | {"loss": "squared", "init": (-8, 0), "lr": lr, "steps": 100})
    return seen.arranged("decision loss", columns=WIDE_FIRST).saying(
        f"At rate {lr:g}, squared error ends with {score(seen.run)}.", right=rows_right(seen.run)
    )


LESSON = Lesson(
    "losses",
    "Which loss",
    "A good loss has a slope where the model is wrong.",
    [
        Step(
            title="Why not count mistakes?",
            question="A point's *margin* $m$ is its score, with the sign chosen so that positive means "
            "correct. Move the point to the wrong side, at −2. Which loss has no slope there?",
            guesses=["0-1", "Hinge", "Cross-entropy"],
            answer="0-1",
            show=at_margin,
            controls=[Control("margin", "Margin $m$", (-4, -3, -2, -1, -0.5, 0.5, 1, 2, 3, 4), 3)],
            trial={"margin": -2},
            why="The 0-1 loss counts mistakes, and we want few mistakes. But it is flat, so gradient "
            "descent cannot use it. The other four losses have a slope, which *pushes* the point towards "
            "the correct side.",
            formula=r"\text{cross-entropy} = \log(1 + e^{-m})",
            derivation=derivations.MARGIN,
        ),
        Step(
            title="When does a loss stop pushing?",
            question="Each marker starts at the same wrong margin, and follows the slope of its own loss. "
            "Which one stops as soon as the margin is positive?",
            guesses=["Perceptron", "Hinge", "Cross-entropy"],
            answer="Perceptron",
            show=rolling,
            controls=[Control("steps", "Steps", (0, 5, 10, 20, 50, 100), 0)],
            trial={"steps": 50},
            why="The perceptron loss is 0 for any positive margin. The hinge loss, which support vector "
            "machines use, is 0 only from margin 1. Cross-entropy is never 0, so it always pushes a little.",
            formula=r"\text{perceptron} = \max(0, -m)" "\n" r"\text{hinge} = \max(0, 1 - m)",
        ),
        Step(
            title="Sure and wrong",
            question="Two losses train the same model on the six tumours. Start at weight $w = -8$, where "
            "the model is sure and wrong about every tumour. Which loss corrects this in 100 steps?",
            guesses=["Both", "Cross-entropy only", "Squared error only"],
            answer="Cross-entropy only",
            show=bad_start,
            controls=[Control("w", "Start at $w$", (-10, -8, -6, -4, -2, -1), -1)],
            trial={"w": -8},
            why="The slope of squared error has an extra factor $p(1 - p)$. This is almost 0 when the "
            "model is sure, even if it is wrong. So the cost is high but almost flat.",
            formula=r"\text{cross-entropy slope: } p - y" "\n" r"\text{squared slope: } (p - y) \, p (1 - p)",
            symbols="$p$ is the probability of class 1, and $y$ is the true class, 0 or 1. Slopes are "
            "against the score.",
            derivation=derivations.SQUARED_SLOPE,
        ),
    ],
    Challenge(
        task="Use squared error, from the same bad start. Get all six tumours right within 100 steps.",
        show=escape,
        controls=[Control("lr", "Learning rate", (0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0), 1.0)],
        is_met=lambda facts: facts["right"] == 6,
        solution={"lr": 5.0},
        hint="The slope is very small, but it is not zero.",
        moral="It is possible. But with squared error, a small slope can mean a very good model or a very "
        "bad one. With cross-entropy, a very wrong point always has a large slope.",
    ),
    "We want few mistakes, but their number has no slope. So we train on another loss. For probabilities, "
    "use cross-entropy.",
    [cross_entropy.slope, squared_sigmoid.slope, hinge.slope],
)
