"""Separate, shared and diagonal covariance."""

from playground.analysis.sweep import error
from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.figures.study import ROWS, by_rows
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import interval_of, score
from playground.models.gaussian import Gaussians

SHAPES: dict[str, Settings] = {
    "separate": {"model": "gaussian", "covariance": "separate"},
    "shared": {"model": "gaussian", "covariance": "shared"},
    "diagonal": {"model": "naive-bayes", "likelihood": "gaussian"},
}
COVARIANCE = Control("covariance", "Covariance", {name: name.title() for name in SHAPES}, "separate")
CLOUDS = {"dataset": "linear", "noise": 1.3}


def _with_ellipses(data: Settings, covariance: str) -> Exhibit:
    return look("train", {**data, **SHAPES[covariance]}).arranged("decision").still()


def penguins(covariance: str) -> Exhibit:
    seen = _with_ellipses({"dataset": "penguins", "species": "all", "test": 0}, covariance)
    classes, features = len(seen.run.classes), len(seen.run.experiment.dataset.features)
    matrix = features * (features + 1) // 2
    entries = {"separate": classes * matrix, "shared": matrix, "diagonal": classes * features}[covariance]
    return seen.saying(
        f"{classes * features} numbers for the means and {entries} for covariance get {score(seen.run)}. "
        "Crosses are means; ellipses lie one and two standard deviations out.",
        entries=entries,
        error=error(seen.run.train),
    )


def few_rows(rows: int) -> Exhibit:
    rivals = {name.title(): SHAPES[name] for name in ("separate", "shared")}
    return by_rows(rivals, CLOUDS, rows, start=ROWS[-1], top=0.3)


def rings(covariance: str, samples: int, seed: int = 0) -> Exhibit:
    data = {"dataset": "circles", "noise": 0.4, "samples": samples, "test": 0.5, "seed": seed}
    seen = _with_ellipses(data, covariance)
    accuracy = 1 - error(seen.run.test)
    return seen.saying(
        f"Trained on {seen.run.train.rows} points, it gets {accuracy:.0%} of the hollow test points right "
        f"{interval_of(accuracy, seen.run)}.",
        accuracy=accuracy,
    )


LESSON = Lesson(
    "gaussian",
    "Gaussian generative",
    "Describe each class, then ask Bayes.",
    [
        Step(
            title="A bell for each class",
            question="Each penguin species gets a Gaussian: a mean, and a *covariance* that shapes its "
            "ellipse. Bayes' rule does the rest. Make all three share one shape. The boundaries will…",
            guesses=["Straighten", "Curve more", "Vanish"],
            answer="Straighten",
            show=penguins,
            controls=[COVARIANCE],
            trial={"covariance": "shared"},
            why="The log of a Gaussian is a quadratic in $x$. With one shared $\\Sigma$, every class has the "
            "same squared terms, and they cancel when classes are compared. What is left is linear.",
            formula=r"P(k \mid x) \propto P(k) \, \mathcal{N}(x; \mu_k, \Sigma_k)",
        ),
        Step(
            title="The naive shortcut",
            question="*Naive Bayes* assumes that, within a class, the features are independent: the "
            "covariance is diagonal. What will the ellipses lose?",
            guesses=["Their tilt", "Their own sizes", "Their centres"],
            answer="Their tilt",
            show=penguins,
            controls=[COVARIANCE],
            trial={"covariance": "diagonal"},
            why="A tilt says that longer bills tend to be deeper, and a diagonal matrix cannot say that. The "
            "saving is large with $d$ features: $d$ numbers a class in place of $d(d + 1)/2$.",
            formula=r"p(x \mid k) = p(x_1 \mid k) \, p(x_2 \mid k)",
        ),
        Step(
            title="Fewer numbers, less overfitting",
            question="These two clouds really do have the same shape. With 200 training rows the two models "
            "are level. Which does better with only 10?",
            guesses=["Separate", "Shared", "Still level"],
            answer="Shared",
            show=few_rows,
            controls=[Control("rows", "Training rows", ROWS, ROWS[-1], fine=False)],
            trial={"rows": 10},
            why="Five points a class give a poor idea of an ellipse. Sharing pools the rows of both classes "
            "to estimate half as many covariance numbers, so chance has less to work with.",
            formula=r"\Sigma = \frac{N_1 \Sigma_1 + N_2 \Sigma_2}{N_1 + N_2}",
        ),
    ],
    Challenge(
        task="Sharing helped there. Now get at least 90% of these test points right.",
        show=rings,
        controls=[
            Control("covariance", "Covariance", COVARIANCE.values, "shared"),
            Control("samples", "Points", (50, 100, 200, 500), 100),
        ],
        is_met=lambda facts: facts["accuracy"] >= 0.9,
        solution={"covariance": "separate", "samples": 50},
        hint="The two classes have the same centre. What is it that differs?",
        moral="Here the shapes *are* the difference, and sharing throws it away. No amount of data mends "
        "that.",
    ),
    "A generative model describes each class and lets Bayes' rule decide. Share a covariance when rows are "
    "few and the shapes are alike.",
    [Gaussians.log_likelihoods, Gaussians.scores],
)
