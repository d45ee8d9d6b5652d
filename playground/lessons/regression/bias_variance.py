"""Twenty fits to twenty samples: the error of their average, and their differences."""

import numpy as np

from playground.analysis import resampling
from playground.analysis.resampling import Yardstick
from playground.lessons.exhibit import WIDE_FIRST, Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.regression import derivations
from playground.lessons.regression.overfitting import EXACT
from playground.lessons.regression.regularisation import PENALTY
from playground.training.runs import Run

WAVE = EXACT | {"dataset": "noisy-wave", "test": 0, "noise": 0.4}


def twenty_fits(degree: int, rows: int = 30, l2: float = 0.0, seed: int = 0) -> Exhibit:
    seen = look("resample", WAVE | {"degree": degree, "samples": rows, "l2": l2, "seed": seed})
    yardstick = Yardstick(seen.run.experiment, is_bootstrap=False)
    runs = map(Run, resampling.fresh_samples(seen.run.experiment))
    errors = yardstick.measure(np.array([run.scores(yardstick.X) for run in runs]))
    assert errors and errors.noise
    return seen.arranged("decision parts", columns=WIDE_FIRST).saying(
        f"Each fit has degree {degree}, and uses {rows} points. On new points, the fits have a mean "
        f"squared error of {errors.total:.2f}. That is the sum of the three bars.",
        bias=errors.bias_squared,
        variance=errors.variance,
        noise=errors.noise,
        total=errors.total,
    )


LESSON = Lesson(
    "bias-variance",
    "Bias and variance",
    "Two different reasons why a fit is wrong.",
    [
        Step(
            title="Twenty samples",
            question="We draw 20 samples of points around one true curve, and fit each sample. Each thin "
            "line is one fit. Raise the degree from 3 to 9. The 20 fits will be…",
            guesses=["Closer together", "Further apart"],
            answer="Further apart",
            show=twenty_fits,
            controls=[Control("degree", "Degree", (1, 3, 5, 7, 9), 3)],
            trial={"degree": 9},
            why="A flexible curve follows the noise of its own sample, most of all at the two ends. The "
            "*variance* measures how far the fits are from their average. Its mean is taken over all the "
            "fits and over many values of $x$.",
            formula=r"\text{variance}" "\n" r"= \text{mean of } (\text{fit} - \text{average})^2",
        ),
        Step(
            title="The average can be wrong",
            question="Now each fit is a straight line. Their average is far from the true curve. Give each "
            "fit ten times as many points. The distance from the average to the truth will…",
            guesses=["Fall to almost zero", "Stay the same"],
            answer="Stay the same",
            show=lambda rows: twenty_fits(1, rows),
            controls=[Control("rows", "Points in a sample", (10, 30, 100), 10)],
            trial={"rows": 100},
            why="More points lower the variance, but no straight line can follow a wave. The *bias* measures "
            "how far the average fit is from the truth. It is not the $b$ of a model, which has the same "
            "name.",
            formula=r"\text{bias}^2" "\n" r"= \text{mean of } (\text{average} - \text{truth})^2",
        ),
        Step(
            title="Add a penalty",
            question=r"These fits have degree 9. Add an L2 penalty of $\lambda = 0.01$. What will happen?",
            guesses=["Bias and variance fall", "Only the variance falls", "Only the bias falls"],
            answer="Only the variance falls",
            show=lambda l2: twenty_fits(9, 50, l2),
            controls=[Control("l2", PENALTY, (0.0, 0.0001, 0.001, 0.01), 0.0)],
            trial={"l2": 0.01},
            why="The penalty pulls all the fits towards a flat line. They become more alike, but their "
            "average moves away from the truth. The *noise* is the scatter of the points around the true "
            "curve. No model can remove it.",
            formula=r"\text{mean squared error}" "\n" r"= \text{bias}^2 + \text{variance} + \text{noise}",
            derivation=derivations.THREE_PARTS,
        ),
    ],
    Challenge(
        task="Find a degree at which bias² and variance together are below 0.1.",
        show=twenty_fits,
        controls=[Control("degree", "Degree", (1, 3, 5, 7, 9), 1, fine=False)],
        is_met=lambda facts: facts["bias"] + facts["variance"] < 0.1,
        solution={"degree": 5},
        hint="If the bias is the larger one, raise the degree. If the variance is larger, lower it.",
        moral="This needed the true curve and 20 samples. In real work you have one sample, and the truth is "
        "unknown. The next lesson shows how to choose a degree from one sample.",
    ),
    "Bias is the error of the average fit. Variance is how much the fit changes with the sample. A good "
    "model keeps their sum small.",
    [resampling.fresh_samples, resampling.bias_and_variance],
)
