"""A model, its cost, and gradient descent, on ten points."""

import numpy as np

from playground.analysis.sweep import error
from playground.basics.wording import counted
from playground.lessons.exhibit import WIDE_FIRST, Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import weights
from playground.lessons.regression import derivations
from playground.losses import squared
from playground.optimizers.gd import gradient_descent
from playground.scenes import style
from playground.scenes.layers import Markers
from playground.scenes.text import number
from playground.settings.values import evenly

TEN = {"dataset": "combat-power", "model": "linear", "optimizer": "gd", "scale": "standard", "lr": 0.2}
STARTS = {"0,0": "Bottom left", "900,-100": "Bottom right", "-200,1000": "Top left"}


def by_hand(w: float, b: float = 0) -> Exhibit:
    seen = look("hand", TEN, weights=(w, b)).arranged("decision")
    miss, cost = error(seen.run.train), seen.run.train.loss
    return seen.saying(
        f"With w = {w:g} and b = {number(b)} the cost is {cost:,.0f}. "
        f"The typical error (root mean squared error, or RMSE) is {number(miss)}.",
        rmse=miss,
    )


def descent(steps: int = 100, start: str = "0,0") -> Exhibit:
    seen = look("landscape", TEN | {"steps": steps, "init": start}).borrowing("train", "decision")
    (w, b), path = weights(seen.run), np.array(seen.run.history.states)
    footprints = Markers(path[None], style.GREEN, size=7, shown=np.tri(len(path), dtype=bool))
    # The walk is on standardised x, where the weight tilts the line about its middle and the bias lifts it.
    seen = seen.marked("contours", footprints).with_axes(
        "contours", "tilt of the line", "height of its middle"
    )
    return seen.arranged("contours decision", columns=WIDE_FIRST).saying(
        f"After {counted(seen.run.steps, 'step')} the line has w = {number(w, 5)} and b = {number(b, 5)}, "
        f"and its cost is {seen.run.train.loss:,.0f}. The cross marks the lowest cost.",
        w=w,
        b=b,
    )


LESSON = Lesson(
    "line",
    "Fit a line",
    "A model, a cost, and a way to lower it.",
    [
        Step(
            title="How wrong is a line?",
            question="Each dot is a creature in the game Pokémon. $x$ is its power now, and $y$ is its "
            "power after it grows. We predict $y = wx$. Which slope $w$ fits best?",
            guesses=["About 1", "About 2", "About 3"],
            answer="About 2",
            show=by_hand,
            controls=[Control("w", "Slope $w$", evenly(0.5, 3.5, 0.25), 0.5)],
            trial={"w": 2.0},
            why="Each thin line is one point's error, or *residual*. The point's *loss* is half its error "
            "squared. The *cost* $J$ is the mean loss. Learning means finding the lowest cost.",
            formula=r"J(w, b) = \frac{1}{2N} \sum_i (w x_i + b - y_i)^2",
            symbols=r"$\sum_i$ adds up over all $N$ points, numbered by $i$. The *bias* $b$ moves the line "
            "up; here it is 0.",
        ),
        Step(
            title="Gradient descent",
            question="Each place on the map is one line. Each ring joins lines of equal cost. We step "
            "towards lower cost, with longer steps where the slope is steeper. Near the minimum, the steps "
            "will…",
            guesses=["Grow", "Stay the same", "Shrink"],
            answer="Shrink",
            show=descent,
            controls=[Control("steps", "Steps", (1, 2, 3, 5, 10, 20, 100), 1)],
            trial={"steps": 20},
            why="This is *gradient descent*. Each step is the slope of the cost times a fixed *learning "
            r"rate* $\eta$. The slope gets smaller near the minimum, so the steps get shorter.",
            formula=r"w \leftarrow w - \eta \frac{\partial J}{\partial w} \qquad "
            r"b \leftarrow b - \eta \frac{\partial J}{\partial b}",
            symbols=r"$\partial J / \partial w$ is the slope of $J$ against $w$. All the slopes together "
            r"are the *gradient*. $\leftarrow$ means “becomes”.",
        ),
        Step(
            title="Does the start matter?",
            question="Start gradient descent from a very different line. Where will it end?",
            guesses=["At the same line", "At another line"],
            answer="At the same line",
            show=descent,
            controls=[Control("start", "Start", STARTS, "0,0")],
            trial={"start": "-200,1000"},
            why="This cost is *convex*: it has the shape of a bowl, with only one minimum. So every start "
            "ends at the one place where both slopes are zero.",
            formula=r"\frac{\partial J}{\partial w} = \frac{1}{N} \sum_i (w x_i + b - y_i) \, x_i",
            derivation=derivations.LEAST_SQUARES,
        ),
    ],
    Challenge(
        task="Fit the line by hand. Set $w$ and $b$ so that the typical error (RMSE) is below 105.",
        show=by_hand,
        controls=[
            Control("w", "Slope $w$", evenly(1.5, 3.25, 0.25), 1.5),
            Control("b", "Bias $b$", evenly(-300, 100, 50), 0),
        ],
        is_met=lambda facts: facts["rmse"] < 105,
        solution={"w": 2.5, "b": -150},
        hint="A steeper line needs a lower bias. Change one, then the other, and repeat.",
        moral="The best $w$ depends on $b$, and the best $b$ depends on $w$. Gradient descent changes both "
        "in each step.",
    ),
    "Learning has three parts: a family of models, a cost for each model, and a search for the model with "
    "the lowest cost.",
    [squared.value, squared.slope, gradient_descent],
)
