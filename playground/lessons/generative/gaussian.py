"""Separate, shared and diagonal covariance."""

from playground.analysis.sweep import error
from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.figures.study import ROWS, by_rows
from playground.lessons.generative import derivations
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
        f"Means: {classes * features} numbers. Covariance: {entries}. The model gets {score(seen.run)}. "
        "Crosses are means; ellipses are at one and two standard deviations.",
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
    "Describe each class, then use Bayes' rule.",
    [
        Step(
            title="Gaussian classes",
            question=r"Each species $k$ has a Gaussian, with a mean $\mu_k$ and a *covariance* matrix "
            r"$\Sigma_k$, the shape of its ellipse. Give all three one shape. The boundaries will…",
            guesses=["Become straight", "Curve more", "Disappear"],
            answer="Become straight",
            show=penguins,
            controls=[COVARIANCE],
            trial={"covariance": "shared"},
            why=r"The log of a Gaussian has squared terms in the features $x$. With one shared $\Sigma$, "
            "these terms are equal in all classes, so they cancel. The rest is linear.",
            formula=r"P(k \mid x) \propto P(k) \, \mathcal{N}(x; \mu_k, \Sigma_k)",
            symbols=r"$\mathcal{N}$ is the Gaussian's height at $x$. $P(k)$ is the prior. $\propto$ means "
            r"“is proportional to”. $\Sigma$ is not a sum.",
            derivation=derivations.SQUARES_CANCEL,
        ),
        Step(
            title="Naive Bayes",
            question="*Naive Bayes* assumes that the features are independent within each class. Then the "
            "covariance matrix is diagonal. What will the ellipses lose?",
            guesses=["Their tilt", "Their own sizes", "Their centres"],
            answer="Their tilt",
            show=penguins,
            controls=[COVARIANCE],
            trial={"covariance": "diagonal"},
            why="A tilted ellipse shows that penguins with longer bills (beaks) also have deeper bills. A "
            "diagonal matrix cannot show that. But with $d$ features it needs only $d$ numbers, not "
            "$d(d + 1)/2$.",
            formula=r"p(x \mid k) = p(x_1 \mid k) \, p(x_2 \mid k)",
            symbols=r"$p(x \mid k)$ is the likelihood of $x$ in class $k$. $x_1$ and $x_2$ are the two "
            "features.",
        ),
        Step(
            title="Fewer numbers, less overfitting",
            question="These two classes really have the same shape. With 200 training rows, the two models "
            "are equally good. Which is better with only 10?",
            guesses=["Separate", "Shared", "Still equal"],
            answer="Shared",
            show=few_rows,
            controls=[Control("rows", "Training rows", ROWS, ROWS[-1], fine=False)],
            trial={"rows": 10},
            why="Five points are too few to estimate an ellipse well. A shared covariance has half as many "
            "numbers, and uses the rows of both classes. So its estimate has less noise.",
            formula=r"\Sigma = \frac{N_1 \Sigma_1 + N_2 \Sigma_2}{N_1 + N_2}",
            symbols="$N_1$ and $N_2$ are the numbers of rows in the two classes.",
        ),
    ],
    Challenge(
        task="A shared covariance does not always help. Get at least 90% of these test points right.",
        show=rings,
        controls=[
            Control("covariance", "Covariance", COVARIANCE.values, "shared"),
            Control("samples", "Points", (50, 100, 200, 500), 100),
        ],
        is_met=lambda facts: facts["accuracy"] >= 0.9,
        solution={"covariance": "separate", "samples": 50},
        hint="The two classes have the same centre. What is different about them?",
        moral="These classes differ only in their covariance. A shared covariance loses that difference, "
        "and more data cannot help.",
    ),
    "A generative model describes each class, and uses Bayes' rule to choose one. Share the covariance "
    "when there are few rows and the shapes are similar.",
    [Gaussians.log_likelihoods, Gaussians.scores],
)
