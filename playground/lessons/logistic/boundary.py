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
            question="With two features $x_1$ and $x_2$, the score is $z = x_1 + x_2 + b$. The line shows "
            "where $z = 0$. Lower the bias $b$ from −3 to −4. The line will…",
            guesses=["Move up and right", "Move down and left", "Turn"],
            answer="Move up and right",
            show=by_hand,
            controls=[Control("b", "Bias $b$", evenly(-5, -1, 0.5), -3)],
            trial={"b": -4},
            why="Now class 1 needs $x_1 + x_2 > 4$. The bias moves this *decision boundary*. Only the "
            "weights can turn it. The cost rises, because the points of class 1 now get a lower "
            "probability.",
            formula=r"P(\text{class } 1) = \sigma(w_1 x_1 + w_2 x_2 + b)",
            symbols=r"$P$ is a probability and $\sigma$ is the sigmoid. Here the weights $w_1$ and $w_2$ "
            "are both 1.",
        ),
        Step(
            title="Larger weights",
            question="With $w = (1, 1)$ and $b = -3$, all six points are right. Multiply all three numbers "
            "by 4. What changes?",
            guesses=["The line", "The cost", "Both", "Neither"],
            answer="The cost",
            show=lambda times: by_hand(times, times, -3 * times),
            controls=[Control("times", "Multiply by", (0.25, 0.5, 1.0, 2.0, 4.0, 8.0), 1.0)],
            trial={"times": 4.0},
            why="A score of 0 stays 0, so the line does not move. All other scores get 4 times larger, so "
            "the model is more sure. It is sure and right, so the cost $J$, the *cross-entropy*, falls.",
            formula=r"J = -\frac{1}{N} \sum_i \log P(\text{true class of } i)",
            symbols=r"$\sum_i$ adds up over all $N$ points, numbered by $i$.",
        ),
        Step(
            title="Bend the boundary",
            question="No line separates these rings. Give the same model the extra features $x_1^2$, "
            "$x_1 x_2$ and $x_2^2$. Its boundary will become…",
            guesses=["A better line", "Two lines", "A closed loop"],
            answer="A closed loop",
            show=rings,
            controls=[Control("degree", "Degree", (1, 2, 3, 4), 1)],
            trial={"degree": 2},
            why="The score is still a sum of weights times features, so training works as before. But a "
            "sum that includes squares can be zero along a circle or an ellipse.",
            formula=r"x_1^2 + x_2^2 - r^2 = 0",
            symbols="This is a circle with radius $r$.",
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
        hint="The line meets the axes at $8 / w_1$ and $8 / w_2$. Put it midway between the two classes.",
        moral="Many lines get all six points right. The cost is lower when the line is far from both "
        "classes.",
    ),
    "The boundary is where the score is zero. It is straight in the features that the model gets. With "
    "squares as features, it can be curved in the picture.",
    [decide, cross_entropy.value],
)
