"""Where the score is zero: set by hand on six points, then bent by polynomial features."""

from playground.analysis.sweep import error
from playground.lessons.exhibit import Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import interval_of, rows_right, score
from playground.losses import cross_entropy
from playground.settings.values import evenly
from playground.training.metrics import decide

SIX = {"dataset": "six-points", "model": "logistic", "optimizer": "gd"}
RINGS = {"dataset": "circles", "samples": 200, "noise": 0.4, "model": "logistic", "optimizer": "newton"}


def by_hand(w1: float = 1, w2: float = 1, b: float = -8) -> Exhibit:
    seen = look("hand", SIX, weights=(w1, w2, b)).arranged("decision")
    cost = seen.run.train.loss
    return seen.saying(
        f"w = ({w1:g}, {w2:g}) and b = {b:g} get {score(seen.run)}, at a cost of {cost:.6f}.".replace(
            "-", "−"
        ),
        cost=cost,
        right=rows_right(seen.run),
    )


def rings(degree: int, seed: int = 0) -> Exhibit:
    seen = look("train", RINGS | {"degree": degree, "l2": 0.001, "seed": seed}).arranged("decision")
    accuracy = 1 - error(seen.run.test)
    return seen.saying(
        f"Degree {degree} gives the model {len(seen.run.features)} features. "
        f"It gets {accuracy:.0%} of the hollow test points right {interval_of(accuracy, seen.run)}.",
        accuracy=accuracy,
    )


LESSON = Lesson(
    "boundary",
    "The decision boundary",
    "Set the weights by hand, then bend the line.",
    [
        Step(
            title="Where the score is zero",
            question="With two features the score is $z = x_1 + x_2 + b$, and the line marks $z = 0$. Lower "
            "$b$ from −3 to −4. The line will…",
            guesses=["Move up and right", "Move down and left", "Turn"],
            answer="Move up and right",
            show=by_hand,
            controls=[Control("b", "Bias $b$", evenly(-5, -1, 0.5), -3)],
            trial={"b": -4},
            why="At $b = -4$, the sum $x_1 + x_2$ must pass 4 to be called class 1. The bias slides the "
            "*decision boundary*; only the weights can turn it. The cost rises as the true classes become "
            "less probable.",
            formula=r"P(\text{class } 1) = \sigma(w_1 x_1 + w_2 x_2 + b)",
        ),
        Step(
            title="Same line, more nerve",
            question="Back at $w = (1, 1)$ and $b = -3$, all six are right. Multiply all three numbers by 4. "
            "What changes?",
            guesses=["The line", "The cost", "Both", "Neither"],
            answer="The cost",
            show=lambda times: by_hand(times, times, -3 * times),
            controls=[Control("times", "Multiply by", (0.25, 0.5, 1.0, 2.0, 4.0, 8.0), 1.0)],
            trial={"times": 4.0},
            why="Zero times anything is zero, so the line stays. Every other score grows, and the shading "
            "deepens. The cost, *cross-entropy*, rewards confidence as long as it is right.",
            formula=r"J = -\frac{1}{N} \sum_i \log P(\text{true class of } x_i)",
        ),
        Step(
            title="Bend it",
            question="No line divides these rings. Give the same model the extra features $x_1^2$, $x_1 x_2$ "
            "and $x_2^2$. Its boundary will become…",
            guesses=["A better line", "Two lines", "A closed loop"],
            answer="A closed loop",
            show=rings,
            controls=[Control("degree", "Degree", (1, 2, 3, 4), 1)],
            trial={"degree": 2},
            why="The score is still a weighted sum, so training is unchanged. But a sum that includes "
            "squares can be zero along a circle or an ellipse.",
            formula=r"x_1^2 + x_2^2 - r^2 = 0",
        ),
    ],
    Challenge(
        task="The bias is fixed at −8. Choose the weights so that the cost is below 0.11.",
        show=by_hand,
        controls=[
            Control("w1", "Weight $w_1$", evenly(1, 4, 0.5), 1),
            Control("w2", "Weight $w_2$", evenly(1, 4, 0.5), 4),
        ],
        is_met=lambda facts: facts["cost"] < 0.11,
        solution={"w1": 3.0, "w2": 2.5},
        hint="The line meets the axes at $8 / w_1$ and $8 / w_2$. Aim for the middle of the gap.",
        moral="Many lines get all six right. The cost prefers one that leaves room on both sides.",
    ),
    "The boundary is where the score is zero. It is straight in the features, whatever the features are.",
    [decide, cross_entropy.value],
)
