"""A small test set is noisy, and must be kept for the end. Folds choose a setting without it."""

from playground.analysis.sweep import error
from playground.experiments.experiment import Experiment
from playground.lessons.exhibit import Exhibit, look
from playground.lessons.figures.intervals import on_many_sets
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.regression.overfitting import DEGREES, EXACT
from playground.scenes.panels import FITTED
from playground.scenes.text import number
from playground.training import cross_validation
from playground.training.runs import Run

CLOUDS = {"dataset": "linear", "noise": 1.5, "optimizer": "newton"}
WAVE = EXACT | {"dataset": "noisy-wave", "samples": 60, "test": 0.5, "noise": 0.4}
GOOD_ENOUGH = 0.5


def one_model(rows: int, seed: int = 0) -> Exhibit:
    return on_many_sets(Run(Experiment(CLOUDS | {"seed": seed})), rows)


def turns(degree: int, seed: int = 4) -> Exhibit:
    seen = look("sweep", WAVE | {"degree": degree, "seed": seed}, sweep="degree", folds=5)
    train, validation = error(seen.run.train), error(Run(seen.run.experiment, 5).cross_validation)
    return seen.arranged("decision", "folds", rows=(1, FITTED)).saying(
        f"At degree {degree}, the training RMSE is {number(train)}. "
        f"The validation RMSE, over all five folds, is {number(validation)}.",
        train=train,
        validation=validation,
    )


def every_degree(folds: int, seed: int = 4) -> Exhibit:
    wave = WAVE | {"seed": seed}
    seen = look("sweep", wave, sweep="degree", folds=folds)
    errors = [error(Run(Experiment(wave | {"degree": d}), folds).cross_validation) for d in DEGREES]
    best, rows = DEGREES[errors.index(min(errors))], seen.run.train.rows
    return seen.arranged("errors").saying(
        f"With {folds} folds, each fit uses {rows - rows // folds} of the {rows} points. The validation RMSE "
        f"is lowest at degree {best} ({number(min(errors))}). At degree 10 it is {number(errors[-1])}.",
        best=best,
        last=errors[-1],
    )


def choose(degree: int) -> Exhibit:
    seen = turns(degree, seed=0)
    if seen.facts["validation"] >= GOOD_ENOUGH:
        return seen
    tested = f"{seen.scene.verdict} The RMSE on the test points is {number(error(seen.run.test))}."
    return seen.saying(tested, **seen.facts)


LESSON = Lesson(
    "cross-validation",
    "Cross-validation",
    "Choose a model without using the test set.",
    [
        Step(
            title="A test score is partly luck",
            question="One classifier is tested on 20 test sets. Its *accuracy* is the fraction of points "
            "that it gets right. Each bar is a *95% interval*: about 95% of such bars contain the true "
            "accuracy. With four times as many test points, the bars will be…",
            guesses=["As long as now", "Half as long", "A quarter as long"],
            answer="Half as long",
            show=one_model,
            controls=[Control("rows", "Test points", (25, 100, 400), 25)],
            trial={"rows": 100},
            why="The model is the same each time. Only the test points differ. With accuracy $a$ on $N$ "
            "points, half the length needs four times the points. So a few test points are not enough to "
            "compare two good models.",
            formula=r"\text{interval} \approx a \, \pm \, 2 \sqrt{\frac{a (1 - a)}{N}}",
        ),
        Step(
            title="Folds take turns",
            question="We divide 30 training points into five groups, called *folds*. Each fold in turn is "
            "held out (hollow), and a curve is fitted to the other four. Raise the degree from 5 to 10. The "
            "error on the held-out points will…",
            guesses=["Fall", "Rise"],
            answer="Rise",
            show=turns,
            controls=[Control("degree", "Degree", DEGREES, 5)],
            trial={"degree": 10},
            why=r"This is *cross-validation*. Each point $i$ gets one prediction $\hat{y}_i$, from the fit "
            "that did not see it. So the *validation* error shows overfitting, and uses all $N$ training "
            "points and no test point.",
            formula=r"\text{validation RMSE}" "\n" r"= \sqrt{\frac{1}{N} \sum_i (\hat{y}_i - y_i)^2}",
            symbols=r"$y_i$ is the true value of point $i$. $\sum_i$ adds up over the points.",
        ),
        Step(
            title="How many folds?",
            question="Here is the validation error at every degree, with 2 folds. Now use 10 folds, so that "
            "each fit sees more points. The validation error at degree 10 will…",
            guesses=["Fall", "Stay the same", "Rise"],
            answer="Fall",
            show=every_degree,
            controls=[Control("folds", "Folds", (2, 5, 10), 2, fine=False)],
            trial={"folds": 10},
            why="With 2 folds, each fit has only half of the points, so it is usually worse than the final "
            "model. More folds are fairer, but $K$ folds need $K$ fits. The usual choice is 5 or 10. Each "
            "fit must also compute its own scaling, without the held-out points.",
            formula=r"\text{points in each fit} = \frac{K - 1}{K} \, N",
        ),
    ],
    Challenge(
        task=f"Here is a new sample. Find a degree whose validation RMSE is below {GOOD_ENOUGH}. Only then "
        "will you see its test error.",
        show=choose,
        controls=[Control("degree", "Degree", DEGREES, 10)],
        is_met=lambda facts: facts["validation"] < GOOD_ENOUGH,
        solution={"degree": 5},
        hint="Do not look at the training error. It is always lowest at the highest degree.",
        moral="Several degrees are almost equally good, so take the lowest of them. Fit it to all the "
        "training points, and test it once. In the playground, use *Cross-validation* in the *Sweep* view.",
    ),
    "Choose settings by cross-validation on the training points. Use the test points once, at the end.",
    [cross_validation.deal, cross_validation.take_turns, cross_validation.cross_validate],
)
