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
    return seen.saying(f"At degree {degree} the typical error (RMSE) is {miss:.2f}.", train=miss)


def wave(degree: int, seed: int = 0) -> Exhibit:
    return errors_of(look("train", WAVE | {"degree": degree, "seed": seed}))


def many_samples(rows: int) -> Exhibit:
    seen = look("sweep", WAVE | {"samples": 2 * rows}, sweep="degree", seeds=SEEDS)
    medians = quartiles(sweep(seen.run.experiment, "degree", DEGREES, SEEDS).test)[1]
    best = DEGREES[np.argmin(medians)]
    return seen.saying(
        f"With {rows} training points, the median test RMSE is lowest at degree {best} "
        f"({number(medians.min())}). At degree {DEGREES[-1]} it is {number(medians[-1])}. Bands show the "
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
            question="Add $x^2$, $x^3$ and higher powers as features. Now the line can bend. The highest "
            "power is the *degree* $d$. As it rises, the error on these ten points will…",
            guesses=["Never rise", "Fall, then rise"],
            answer="Never rise",
            show=ten_points,
            controls=[Control("degree", "Degree", DEGREES[:5], 1)],
            trial={"degree": 5},
            why="A higher degree can copy any curve of a lower degree: it sets the new weight to zero. So "
            "the fit to the *training* points cannot get worse. But it can get worse between the points.",
            formula=r"\hat{y} = b + w_1 x + w_2 x^2 + \dots + w_d x^d",
            symbols=r"$\hat{y}$ is the prediction. Each $w$ is a weight, and $b$ is the bias.",
        ),
        Step(
            title="Test on new points",
            question="This curve is fitted to the filled points only. The hollow points are used only to "
            "*test* it. Go from degree 3 to 10. The test error will…",
            guesses=["Fall", "Stay the same", "Rise"],
            answer="Rise",
            show=wave,
            controls=[Control("degree", "Degree", DEGREES, 3)],
            trial={"degree": 10},
            why="With many weights, the curve fits the random noise too. Where there is no training point, "
            "it can be very wrong. This is *overfitting*. Degree 1 is too simple: it *underfits*.",
            formula=r"\text{RMSE} = \sqrt{\frac{1}{N} \sum_i (\hat{y}_i - y_i)^2}",
            symbols=r"RMSE is the root mean squared error. $\sum_i$ adds up over all $N$ points. $y_i$ is "
            "the true value of point $i$.",
        ),
        Step(
            title="More data",
            question="Each degree is now fitted to many different samples. Use ten times as many training "
            "points. What happens to the test error at degree 10?",
            guesses=["It stays high", "It is almost the best"],
            answer="It is almost the best",
            show=many_samples,
            controls=[Control("rows", "Training points", (15, 25, 50, 150), 15)],
            trial={"rows": 150},
            why="With more points, the curve changes less between samples: its *variance* falls. More "
            "points do not help a curve that is too simple. They do not remove the noise.",
            formula=r"\text{expected squared error}" "\n" r"= \text{bias}^2 + \text{variance} + \text{noise}",
            symbols="Here *bias* is the error of the average curve. It is not the number $b$.",
        ),
    ],
    Challenge(
        task="Here is a new sample. Find a degree whose test RMSE is below 0.55.",
        show=lambda degree: wave(degree, seed=4),
        controls=[Control("degree", "Degree", DEGREES, 10)],
        is_met=lambda facts: facts["test"] < 0.55,
        solution={"degree": 5},
        hint="Ignore the training error. It is always lowest at the highest degree.",
        moral="You used the test points to choose, so their error now looks better than it should. In real "
        "work, choose with other points, and test once at the end. The lesson *Cross-validation* shows "
        "how.",
    ),
    "Judge a model on points that it has not seen. Training error always prefers the more flexible model.",
    [up_to, exact],
)
