"""Logistic units feed another, and learn their own feature map."""

from playground.analysis.sweep import error
from playground.basics.wording import counted
from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import score
from playground.models.network import Network
from playground.scenes.text import number

CASCADE = {"dataset": "xor-corners", "activation": "sigmoid", "optimizer": "gd", "lr": 2, "steps": 1000}
ADAM = {"samples": 150, "test": 0, "activation": "tanh", "optimizer": "adam", "lr": 0.05, "steps": 400}


def _trained(units: int, settings: Settings, part: str = "space") -> Exhibit:
    seen = look("inside", {"model": "network", "hidden": (units,), "init": "random", **settings}, part=part)
    if part == "diagram":
        seen = seen.titled(inside="Weights: solid +, dashed −")
    return seen.saying(
        f"After training, the network with {counted(units, 'hidden unit')} gets {score(seen.run)}, "
        f"at a cost of {number(seen.run.train.loss)}.",
        accuracy=1 - error(seen.run.train),
        units=units,
    )


def cascade(units: int, seed: int = 0) -> Exhibit:
    return _trained(units, CASCADE | {"seed": seed}, "diagram")


def hidden_space(start: str, seed: int = 0) -> Exhibit:
    return _trained(2, CASCADE | {"init": start, "seed": seed})


def rings(units: int, seed: int = 0) -> Exhibit:
    return _trained(units, ADAM | {"dataset": "circles", "noise": 0.4, "seed": seed})


def moons(units: int, steps: int) -> Exhibit:
    return _trained(units, ADAM | {"dataset": "moons", "noise": 0.25, "steps": steps}, "diagram")


LESSON = Lesson(
    "network",
    "Cascade to network",
    "Let the model learn its own features.",
    [
        Step(
            title="Hidden units",
            question="A *hidden unit* is a logistic regression. Its output $h$ is a feature for the next "
            "unit. One hidden unit cannot solve XOR. How many are needed?",
            guesses=["2", "3", "4"],
            answer="2",
            show=cascade,
            controls=[Control("units", "Hidden units", (1, 2, 3, 4), 1)],
            trial={"units": 2},
            why="Each hidden unit makes one line. The last unit tells whether a point $x$ is between the "
            "lines. All units are trained together. This is a *neural network*.",
            formula=r"h_j = \sigma(w_j \cdot x + b_j)" "\n" r"P = \sigma(v_1 h_1 + v_2 h_2 + c)",
            symbols="Hidden unit $j$ has weights $w_j$ and bias $b_j$. The last unit has weights $v$ and "
            r"bias $c$, and gives the probability $P$. $\sigma$ is the sigmoid.",
        ),
        Step(
            title="The hidden space",
            question="The *hidden space* shows each corner at its two hidden outputs. Training moves the "
            "corners until a line separates them. Now start with every weight at 1. The network will…",
            guesses=["Learn as before", "Learn faster", "Fail"],
            answer="Fail",
            show=hidden_space,
            controls=[Control("start", "Start", {"random": "Random", "ones": "All ones"}, "random")],
            trial={"start": "ones"},
            why="Units with equal weights get equal gradients, so they stay equal. Then two units can do "
            "no more than one. A network's cost is not convex, so the start matters.",
            formula=r"\frac{\partial L}{\partial w_j} = (P - y) \, v_j \, h_j (1 - h_j) \, x",
            symbols=r"$\partial L / \partial w_j$ is the slope of one row's loss $L$. $y$ is its true "
            "class. The next lesson derives this.",
        ),
        Step(
            title="Surround a class",
            question="Each hidden unit adds one straight edge to the boundary. Two units cannot separate "
            "these rings. What is the smallest number that can?",
            guesses=["3", "4", "8"],
            answer="3",
            show=rings,
            controls=[Control("units", "Hidden units", (2, 3, 4, 8), 2)],
            trial={"units": 3},
            why="Three edges make a triangle, which can surround the inner class. More units can make the "
            "shape rounder. We did not add squares as features. The network learned its own feature map.",
            formula=r"P = \sigma \left( \sum_j v_j h_j + c \right)",
            symbols=r"$\sum_j$ adds up over the hidden units.",
        ),
    ],
    Challenge(
        task="Get at least 99% of these points right, with no more than four hidden units.",
        show=moons,
        controls=[
            Control("units", "Hidden units", (1, 2, 3, 4, 8), 1),
            Control("steps", "Steps", (20, 100, 500), 20),
        ],
        is_met=lambda facts: facts["accuracy"] >= 0.99 and facts["units"] <= 4,
        solution={"units": 3, "steps": 500},
        hint="Count the straight pieces that the boundary needs. Then train for more steps.",
        moral="A network needs enough units to make the shape, and enough steps to find it.",
    ),
    "A network is logistic regression on features that are also learned. Gradient descent trains all its "
    "weights together.",
    [Network.forward, Network.errors, Network.backward],
)
