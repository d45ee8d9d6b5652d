"""A penalty on the weights smooths a curve until it is level."""

import numpy as np

from playground.analysis.sweep import error
from playground.lessons.exhibit import Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import errors_of
from playground.lessons.regression import derivations
from playground.lessons.regression.overfitting import EXACT, WAVE
from playground.objective import Objective
from playground.scenes.text import number

PENALTIES = (0.0, 0.00001, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0)
PENALTY = r"Penalty $\lambda$"


def wave(l2: float, seed: int = 0) -> Exhibit:
    return errors_of(look("train", WAVE | {"degree": 10, "l2": l2, "seed": seed}))


def ten_points(l2: float) -> Exhibit:
    seen = look("train", EXACT | {"dataset": "combat-power", "degree": 5, "l2": l2})
    run = seen.run
    size, mean = float(np.linalg.norm(run.state[:-1])), float(run.split.train.y.mean())
    fitted = run.scores(run.split.train.X)
    return (
        seen.arranged("decision")
        .still()
        .saying(
            f"The weights' size is {number(size)} and the training RMSE is {number(error(run.train))}. "
            f"Predictions go from {number(fitted.min())} to {number(fitted.max())}; the mean of y is "
            f"{number(mean)}.",
            size=size,
            train=error(run.train),
            off_mean=float(np.abs(fitted - mean).max()),
        )
    )


LESSON = Lesson(
    "regularisation",
    "Regularisation",
    "A penalty on large weights smooths the curve.",
    [
        Step(
            title="A penalty on large weights",
            question="This curve of degree 10 overfits. Keep the degree, but add a small *penalty* for "
            "large weights to the cost $J$. The test error will…",
            guesses=["Fall", "Stay the same", "Rise"],
            answer="Fall",
            show=wave,
            controls=[Control("l2", PENALTY, PENALTIES, 0.0)],
            trial={"l2": 0.01},
            why="Sharp bends need very large weights. The *L2 penalty* gives such weights a high cost. So "
            "the curve becomes smoother, and fits the training points a little less well.",
            formula=r"J = \text{mean loss} + \frac{\lambda}{2} \sum_j w_j^2",
            symbols=r"$\lambda$ is the strength of the penalty. $\sum_j w_j^2$ adds up the squares of all "
            "the weights.",
        ),
        Step(
            title="The training error",
            question="These are the ten Pokémon again, at degree 5. As the penalty grows, the error on the "
            "*training* points will…",
            guesses=["Only fall", "Fall, then rise", "Only rise"],
            answer="Only rise",
            show=ten_points,
            controls=[Control("l2", PENALTY, (0.0, 0.0001, 0.001, 0.01, 0.1, 1.0), 0.0)],
            trial={"l2": 0.1},
            why="With no penalty the fit is the closest possible, so any change makes it worse. In "
            "gradient descent, the penalty shrinks each weight a little at every step. This is *weight "
            "decay*.",
            formula=r"w \leftarrow (1 - \eta \lambda) \, w - \eta g",
            symbols=r"$\eta$ is the learning rate. $g$ is the slope of the mean loss against $w$.",
            derivation=derivations.WEIGHT_DECAY,
        ),
        Step(
            title="A very large penalty",
            question="Now make the penalty very large. What will the curve become?",
            guesses=["Flat, at zero", "Flat, at the mean", "A sloping line"],
            answer="Flat, at the mean",
            show=ten_points,
            controls=[Control("l2", PENALTY, (0.1, 1.0, 10.0, 100.0, 1000.0, 10_000.0), 0.1)],
            trial={"l2": 10_000.0},
            why="Every weight becomes almost zero, so the prediction is only the bias $b$. The bias has no "
            "penalty, because it does not bend the curve. So it becomes the best constant: the mean.",
            formula=r"\lambda \to \infty: \quad w \to 0, \quad b \to \frac{1}{N} \sum_i y_i",
            symbols=r"$\to$ means “gets close to”. $y_i$ is the value of point $i$, and there are $N$ "
            "points.",
        ),
    ],
    Challenge(
        task="Here is a new sample, still at degree 10. Choose a penalty that makes the test RMSE less "
        "than 0.6.",
        show=lambda l2: wave(l2, seed=4),
        controls=[Control("l2", PENALTY, PENALTIES, 0.0)],
        is_met=lambda facts: facts["test"] < 0.6,
        solution={"l2": 0.001},
        hint="Too small a penalty overfits, and too large a penalty underfits. Raise it until the test "
        "error starts to rise.",
        moral="The best penalty depends on the sample, so you must search for it. Multiply it by ten for "
        "each try.",
    ),
    "A penalty makes the curve smoother, and its fit to the training points worse. It applies to the "
    "weights, never to the bias.",
    [Objective.penalty, Objective.gradient],
)
