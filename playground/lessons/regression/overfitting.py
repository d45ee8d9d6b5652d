"""Training and test error against the degree of a polynomial."""

import numpy as np

from playground.analysis.sweep import error, quartiles, sweep
from playground.features.polynomial import up_to
from playground.lessons.exhibit import Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import errors_of
from playground.optimizers.exact import exact
from playground.scenes.text import number

EXACT = {"model": "linear", "optimizer": "exact"}
WAVE = EXACT | {"dataset": "noisy-wave", "samples": 30, "test": 0.5, "noise": 0.4}
DEGREES = tuple(range(1, 11))
SEEDS = 20


def ten_points(degree: int) -> Exhibit:
    seen = look("train", EXACT | {"dataset": "combat-power", "degree": degree}).arranged("decision").still()
    miss = error(seen.run.train)
    return seen.saying(f"At degree {degree} the RMSE on these ten points is {miss:.2f}.", train=miss)


def wave(degree: int, seed: int = 0) -> Exhibit:
    return errors_of(look("train", WAVE | {"degree": degree, "seed": seed}))


def many_samples(rows: int) -> Exhibit:
    seen = look("sweep", WAVE | {"samples": 2 * rows}, sweep="degree", seeds=SEEDS)
    medians = quartiles(sweep(seen.run.experiment, "degree", DEGREES, SEEDS).test)[1]
    best = DEGREES[np.argmin(medians)]
    return seen.saying(
        f"With {rows} training points, the median test RMSE is lowest at degree {best} "
        f"({number(medians.min())}). At degree {DEGREES[-1]} it is {number(medians[-1])}. Bands hold the "
        f"middle half of {SEEDS} samples.",
        best=best,
        lowest=medians.min(),
        last=medians[-1],
    )


LESSON = Lesson(
    "overfitting",
    "Overfitting",
    "A closer fit can be a worse model.",
    [
        Step(
            title="Let the line bend",
            question="Add $x^2$, $x^3$ and so on as extra features, and the line can curve. As the degree "
            "rises, the error on these ten points will…",
            guesses=["Never rise", "Fall, then rise"],
            answer="Never rise",
            show=ten_points,
            controls=[Control("degree", "Degree", DEGREES[:5], 1)],
            trial={"degree": 5},
            why="Each degree contains the one before: just set the new weight to zero. So the best fit to "
            "the *training* points can only improve. That says nothing about the gaps between them.",
            formula=r"y = b + w_1 x + w_2 x^2 + \dots + w_d x^d",
        ),
        Step(
            title="Ask new points",
            question="Here the curve is fitted to the filled points only. The hollow ones are kept back as a "
            "*test*. Go from degree 3 to 10. The test error will…",
            guesses=["Fall", "Stay level", "Rise"],
            answer="Rise",
            show=wave,
            controls=[Control("degree", "Degree", DEGREES, 3)],
            trial={"degree": 10},
            why="With weights to spare, the curve chases the noise, and swings wildly wherever no training "
            "point holds it down. That is *overfitting*. Degree 1 has the opposite fault: it *underfits*.",
            formula=r"\text{RMSE} = \sqrt{\frac{1}{N} \sum_i (\hat{y}_i - y_i)^2}",
        ),
        Step(
            title="More data",
            question="Here is every degree, tried on many fresh samples. With ten times the training points, "
            "what happens to the test error at degree 10?",
            guesses=["It stays high", "It nears the best"],
            answer="It nears the best",
            show=many_samples,
            controls=[Control("rows", "Training points", (15, 25, 50, 150), 15)],
            trial={"rows": 150},
            why="More points leave the curve no room to swing, so its *variance* from sample to sample "
            "falls. They cannot cure a curve that is too stiff (*bias*, not our $b$), nor remove the noise.",
            formula=r"\text{expected squared error}" "\n" r"= \text{bias}^2 + \text{variance} + \text{noise}",
        ),
    ],
    Challenge(
        task="Here is a new sample. Find a degree whose test RMSE is below 0.55.",
        show=lambda degree: wave(degree, seed=4),
        controls=[Control("degree", "Degree", DEGREES, 10)],
        is_met=lambda facts: facts["test"] < 0.55,
        solution={"degree": 5},
        hint="Ignore the training error. It always votes for the highest degree.",
        moral="You chose by looking at the test points, so their error now flatters you. In real work, "
        "choose on a separate *validation* set, and test once at the end.",
    ),
    "Judge a model on points that it has not seen. Training error always favours the more flexible model.",
    [up_to, exact],
)
