"""No line solves XOR, but new features do."""

import numpy as np

from playground.analysis.sweep import error
from playground.features.anchors import Distances
from playground.features.polynomial import Polynomial
from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import rows_right, score

CORNERS = {"dataset": "xor-corners", "model": "logistic"}
FIT = {"optimizer": "newton", "init": "zeros", "l2": 0.01}
RINGS = {"dataset": "circles", "samples": 200, "noise": 0.4, "test": 0, "model": "logistic"}


def any_line(angle: int, shift: float) -> Exhibit:
    """The line faces `angle`, and lies `shift` from the middle of the square."""
    w = (6 * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])).round(2)
    seen = look("hand", CORNERS | {"optimizer": "gd"}, weights=(*w, round(-w.sum() / 2 - 6 * shift, 2)))
    return seen.arranged("decision").saying(f"This line gets {score(seen.run)}.", right=rows_right(seen.run))


def _mapped(view: str, features: Settings) -> Exhibit:
    seen = look(view, {**CORNERS, **FIT, **features}).still()
    rows = seen.run.split.train
    least = seen.run.probabilities(rows.X)[np.arange(len(rows)), rows.y].min()
    caption = (
        f"Trained on these features, the model gets {score(seen.run)}. "
        f"On its worst corner it gives the true class {least:.0%}."
    )
    return seen.saying(caption, right=rows_right(seen.run))


def with_terms(extra: str) -> Exhibit:
    return _mapped(
        "train", {"terms": "x1,x2," + {"squares": "x1^2,x2^2", "product": "x1*x2"}[extra]}
    ).arranged("decision")


def with_anchors(anchor: str) -> Exhibit:
    return _mapped("inside", {"anchors": f"0,0,{anchor}"})


def rings(first: str, second: str) -> Exhibit:
    seen = look("inside", {**RINGS, **FIT, "terms": (first, second)}).still()
    accuracy = 1 - error(seen.run.train)
    return seen.saying(f"A line in this feature space gets {accuracy:.0%} right.", accuracy=accuracy)


LESSON = Lesson(
    "xor",
    "XOR and feature maps",
    "New features can make a line enough.",
    [
        Step(
            title="Four points and one line",
            question="In *XOR* (exclusive or), a corner is class 1 when exactly one of its two features is "
            "1. Turn and move the line. How many corners can you get right?",
            guesses=["2", "3", "All 4"],
            answer="3",
            show=any_line,
            controls=[
                Control("angle", "Turn, degrees", tuple(range(0, 360, 45)), 0),
                Control("shift", "Shift", (-0.35, 0.1, 0.35), 0.1),
            ],
            trial={"angle": 45, "shift": -0.35},
            why="For any linear score $z$, the two pairs of opposite corners have the same sum. So one "
            "pair cannot be positive while the other pair is negative. Training cannot change that.",
            formula=r"z(0,0) + z(1,1) = z(0,1) + z(1,0)",
        ),
        Step(
            title="One more feature",
            question="The squares $x_1^2$ and $x_2^2$ do not help as features, because $0^2 = 0$ and "
            "$1^2 = 1$. Add the product $x_1 x_2$ instead. How many corners will be right?",
            guesses=["2", "3", "All 4"],
            answer="All 4",
            show=with_terms,
            controls=[
                Control("extra", "Add", {"squares": "The squares", "product": "The product"}, "squares")
            ],
            trial={"extra": "product"},
            why="The product is 1 only at (1, 1). So its weight changes the score of that corner and of no "
            "other. The score is linear in the three features, but its boundary in the picture is curved.",
            formula=r"\text{XOR} = x_1 + x_2 - 2 x_1 x_2",
        ),
        Step(
            title="Move the points",
            question="Use two new features: a corner's distances to two fixed points, the *anchors*. One "
            "anchor is (0, 0). Move the other to (1, 1). In the feature space, the two triangles will be…",
            guesses=["Far apart", "In the same place"],
            answer="In the same place",
            show=with_anchors,
            controls=[
                Control("anchor", "Second anchor", {"0,1": "(0, 1)", "1,0": "(1, 0)", "1,1": "(1, 1)"}, "0,1")
            ],
            trial={"anchor": "1,1"},
            why="Both triangles are at distance 1 from (0, 0) and from (1, 1). After this *feature map*, "
            "one straight line separates the classes. But we had to invent the map ourselves.",
            formula=r"x \mapsto (\| x - a_1 \|, \| x - a_2 \|)",
            symbols=r"$\| x - a_1 \|$ is the distance from the corner $x$ to the anchor $a_1$. $\mapsto$ "
            "means “is moved to”.",
        ),
    ],
    Challenge(
        task="Choose two features so that a straight line gets at least 97% of these points right.",
        show=rings,
        controls=[
            Control("first", "First", {"x1": "$x_1$", "x1^2": "$x_1^2$", "sin(x1)": r"$\sin x_1$"}, "x1"),
            Control("second", "Second", {"x2": "$x_2$", "x1*x2": "$x_1 x_2$", "x2^2": "$x_2^2$"}, "x2"),
        ],
        is_met=lambda facts: facts["accuracy"] >= 0.97,
        solution={"first": "x1^2", "second": "x2^2"},
        hint="The classes differ in their distance from the centre. What is the formula for that distance?",
        moral="A circle in $x_1$ and $x_2$ is a straight line in $x_1^2$ and $x_2^2$.",
    ),
    "A linear model depends on its features. With a good feature map, a straight boundary can solve a hard "
    "problem.",
    [Distances.__call__, Polynomial.__call__],
)
