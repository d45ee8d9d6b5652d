"""Five losses against the margin, and why squared error stalls."""

import numpy as np

from playground.lessons.exhibit import WIDE_FIRST, Exhibit, look
from playground.lessons.figures.loss_curves import LABELS, landscapes, margin_curves
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.maths.margins import descend, push_at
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
        f"The push is minus the slope. No push at all: {idle}.",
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
    "A good loss slopes where the model is wrong.",
    [
        Step(
            title="Counting mistakes won't do",
            question="A point's *margin* is its score, signed so that positive means right. Put the point on "
            "the wrong side, at −2. Which loss gives no hint of the way back?",
            guesses=["0-1", "Hinge", "Cross-entropy"],
            answer="0-1",
            show=at_margin,
            controls=[Control("margin", "Margin $m$", (-4, -3, -2, -1, -0.5, 0.5, 1, 2, 3, 4), 3)],
            trial={"margin": -2},
            why="The 0-1 loss counts mistakes, which is what we care about. But it is flat, so gradient "
            "descent gets no push from it. The other four are stand-ins that slope the right way.",
            formula=r"\text{cross-entropy} = \log(1 + e^{-m})",
        ),
        Step(
            title="When is right enough?",
            question="Let each marker slide down its own loss from the same wrong place. Which one will stop "
            "as soon as the point is just right?",
            guesses=["Perceptron", "Hinge", "Cross-entropy"],
            answer="Perceptron",
            show=rolling,
            controls=[Control("steps", "Steps", (0, 5, 10, 20, 50, 100), 0)],
            trial={"steps": 50},
            why="The perceptron is content with any positive margin. The hinge, used by support vector "
            "machines, insists on a margin of 1. Cross-entropy never quite stops pushing.",
            formula=r"\text{perceptron} = \max(0, -m)" "\n" r"\text{hinge} = \max(0, 1 - m)",
        ),
        Step(
            title="Sure, and wrong",
            question="Both losses train the same model on the six tumours. Now start at $w = -8$, "
            "confidently wrong about every one. Which recovers in 100 steps?",
            guesses=["Both", "Cross-entropy only", "Squared error only"],
            answer="Cross-entropy only",
            show=bad_start,
            controls=[Control("w", "Start at $w$", (-10, -8, -6, -4, -2, -1), -1)],
            trial={"w": -8},
            why="Squared error on a probability $p$ has an extra factor $p(1 - p)$ in its slope. That "
            "vanishes when the model is sure, right or wrong, and leaves a high plateau.",
            formula=r"\text{cross-entropy slope: } p - y" "\n" r"\text{squared slope: } (p - y) \, p (1 - p)",
        ),
    ],
    Challenge(
        task="Rescue squared error. From the same bad start, get all six right within 100 steps.",
        show=escape,
        controls=[Control("lr", "Learning rate", (0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0), 1.0)],
        is_met=lambda facts: facts["right"] == 6,
        solution={"lr": 5.0},
        hint="The plateau is nearly flat, but not quite.",
        moral="It can be done. But a small slope might mean a plateau or the bottom, and you can't tell "
        "which. With cross-entropy a badly wrong point always pushes hard.",
    ),
    "We want few mistakes, but we train on a stand-in with a useful slope. For probabilities, use "
    "cross-entropy.",
    [cross_entropy.slope, squared_sigmoid.slope, hinge.slope],
)
