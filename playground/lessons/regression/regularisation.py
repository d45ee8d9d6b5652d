"""A penalty on the weights smooths a curve until it is level."""

import numpy as np

from playground.analysis.sweep import error
from playground.lessons.exhibit import Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import errors_of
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
            f"The weights have length {number(size)} and the training RMSE is {number(error(run.train))}. "
            f"Predictions run from {number(fitted.min())} to {number(fitted.max())}; the mean of y is "
            f"{number(mean)}.",
            size=size,
            train=error(run.train),
            off_mean=float(np.abs(fitted - mean).max()),
        )
    )


LESSON = Lesson(
    "regularisation",
    "Regularisation",
    "Charge for large weights, and the curve calms.",
    [
        Step(
            title="Charge for the swings",
            question="This degree-10 curve overfits. Keep the degree, but add a small charge for large "
            "weights to the cost. The test error will…",
            guesses=["Fall", "Stay level", "Rise"],
            answer="Fall",
            show=wave,
            controls=[Control("l2", PENALTY, PENALTIES, 0.0)],
            trial={"l2": 0.01},
            why="Wild swings need huge weights that nearly cancel. The *L2 penalty* makes those expensive, "
            "so the curve gives up the last bit of fit in return for being smooth.",
            formula=r"J = \text{mean loss} + \frac{\lambda}{2} \sum_j w_j^2",
        ),
        Step(
            title="The price",
            question="Back to the ten Pokémon, at degree 5. As the penalty grows, the error on the "
            "*training* points will…",
            guesses=["Only fall", "Fall, then rise", "Only rise"],
            answer="Only rise",
            show=ten_points,
            controls=[Control("l2", PENALTY, (0.0, 0.0001, 0.001, 0.01, 0.1, 1.0), 0.0)],
            trial={"l2": 0.1},
            why="With no penalty the fit was already the closest possible, so any pull moves it away. In "
            "gradient descent the pull shrinks each weight a little at every step: *weight decay*.",
            formula=r"w \leftarrow (1 - \eta \lambda) \, w - \eta \frac{\partial \, \text{loss}}{\partial w}",
        ),
        Step(
            title="Too much",
            question="Now make the penalty enormous. What will the curve become?",
            guesses=["Level, at zero", "Level, at the mean", "A sloping line"],
            answer="Level, at the mean",
            show=ten_points,
            controls=[Control("l2", PENALTY, (0.1, 1.0, 10.0, 100.0, 1000.0, 10_000.0), 0.1)],
            trial={"l2": 10_000.0},
            why="Every weight is squeezed to nothing, which leaves $y = b$. The bias is not penalised: it "
            "lifts the curve without bending it. So it is free to settle on the best constant.",
            formula=r"\lambda \to \infty: \quad w \to 0, \quad b \to \frac{1}{N} \sum_i y_i",
        ),
    ],
    Challenge(
        task="Here is a new sample, still at degree 10. Bring the test RMSE below 0.6 with the penalty "
        "alone.",
        show=lambda l2: wave(l2, seed=4),
        controls=[Control("l2", PENALTY, PENALTIES, 0.0)],
        is_met=lambda facts: facts["test"] < 0.6,
        solution={"l2": 0.001},
        hint="Too little overfits and too much underfits. Move until the test error turns.",
        moral="The best penalty depends on the sample, so it has to be searched for, in steps of ten.",
    ),
    "A penalty trades fit for smoothness. It applies to the weights and never to the bias.",
    [Objective.penalty, Objective.gradient],
)
