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
            title="Units feeding a unit",
            question="A *hidden unit* is a logistic regression whose output becomes a feature for the next. "
            "With one, XOR is still unsolved. How many does it take?",
            guesses=["2", "3", "4"],
            answer="2",
            show=cascade,
            controls=[Control("units", "Hidden units", (1, 2, 3, 4), 1)],
            trial={"units": 2},
            why="Each hidden unit draws one line, and the last unit combines them: between the lines or "
            "outside. All are trained together, by the chain rule. This is a *neural network*.",
            formula=r"h_j = \sigma(w_j \cdot x + b_j)" "\n" r"P = \sigma(v_1 h_1 + v_2 h_2 + c)",
        ),
        Step(
            title="The hidden space",
            question="In the hidden space, the corners are placed by the two hidden outputs, and training "
            "bends the grid until a line suffices. Now start every weight at 1. It will…",
            guesses=["Learn as before", "Learn faster", "Fail"],
            answer="Fail",
            show=hidden_space,
            controls=[Control("start", "Start", {"random": "Random", "ones": "All ones"}, "random")],
            trial={"start": "ones"},
            why="Units that start alike get the same gradient and stay alike, so the hidden space collapses "
            "onto a line. Unlike logistic regression's, this cost is not one bowl: the start matters.",
            formula=r"\frac{\partial J}{\partial w_j} = (P - y) \, v_j \, h_j (1 - h_j) \, x",
        ),
        Step(
            title="Fence in a class",
            question="Each hidden unit brings one straight edge. Two cannot separate these rings. What is "
            "the fewest that can?",
            guesses=["3", "4", "8"],
            answer="3",
            show=rings,
            controls=[Control("units", "Hidden units", (2, 3, 4, 8), 2)],
            trial={"units": 3},
            why="Three edges make a triangle, the simplest closed fence, and more units round it off. Nobody "
            "had to think of squares this time: the network found its own feature map.",
            formula=r"P = \sigma \left( \sum_j v_j h_j + c \right)",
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
        hint="The border is a zigzag. Count its straight pieces, then give it time.",
        moral="It takes enough units to draw the shape, and enough steps to find it. Deep learning is more "
        "of both.",
    ),
    "A network is logistic regression on features that are learnt too, by the same gradient descent.",
    [Network.forward, Network.errors, Network.backward],
)
