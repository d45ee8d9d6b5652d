"""Test error against sample size and label noise, where the Gaussian assumption holds and where it fails."""

from playground.analysis.sweep import sweep
from playground.lessons.exhibit import Exhibit, Settings
from playground.lessons.figures.study import ROWS, by_rows, study, with_rows
from playground.lessons.generative.bayes_to_sigmoid import RIVALS
from playground.lessons.lesson import Challenge, Control, Lesson, Step

DATA: dict[str, Settings] = {
    "clouds": {"dataset": "linear", "noise": 1.3},
    "far": {"dataset": "far-cloud", "noise": 0.7},
}
DATA_NAMES = {"clouds": "Two clouds", "far": "Far cloud"}
PERCENTS = (0, 10, 20, 30)
TOP = 0.25


def noisy_labels(flipped: int, data: str) -> Exhibit:
    cases = {f"{n}%": {**DATA[data], **with_rows(100), "label_noise": n / 100} for n in PERCENTS}
    return study(RIVALS, "wrong labels", cases, [f"{n}%" for n in PERCENTS if n <= flipped], TOP)


LESSON = Lesson(
    "generative-or-discriminative",
    "Generative or discriminative",
    "An assumption helps only if it is true.",
    [
        Step(
            title="When the assumption is true",
            question="Both classes really are Gaussian, with one shape. With 200 training rows, the two "
            "models are equally good. Which is better with 10, on average?",
            guesses=["Gaussian", "Logistic"],
            answer="Gaussian",
            show=lambda rows: by_rows(RIVALS, DATA["clouds"], rows, ROWS[-1], TOP),
            controls=[Control("rows", "Training rows", ROWS, ROWS[-1], fine=False)],
            trial={"rows": 10},
            why="The Gaussian model uses every point to find the means. Logistic regression depends mostly "
            "on the few points near the boundary. The difference is small, and on some samples logistic "
            "regression is better.",
            formula=r"\text{assumed: } p(x \mid k) = \mathcal{N}(x; \mu_k, \Sigma)",
            symbols=r"$p(x \mid k)$, the likelihood of $x$ in class $k$, is a Gaussian $\mathcal{N}$ with "
            r"mean $\mu_k$ and covariance matrix $\Sigma$.",
        ),
        Step(
            title="When it is false",
            question="Now a quarter of class B is in a second group, far from class A. So B is not "
            "Gaussian. Give both models 200 rows. Will the Gaussian model be as good as the other?",
            guesses=["Yes", "No"],
            answer="No",
            show=lambda rows: by_rows(RIVALS, DATA["far"], rows, ROWS[0], TOP),
            controls=[Control("rows", "Training rows", ROWS, ROWS[0], fine=False)],
            trial={"rows": 200},
            why="The far group moves B's mean, and so it moves the line. More data does not correct this. "
            "Logistic regression assumes nothing about where the points are. Far, correct points have "
            "almost no effect on it.",
            formula=r"\text{assumed: } P(1 \mid x) = \sigma(w \cdot x + b)",
            symbols=r"$P(1 \mid x)$ is the probability of class B. $\sigma$ is the sigmoid, $w$ the weights "
            "and $b$ the bias.",
        ),
        Step(
            title="Wrong labels",
            question="People often say that wrong labels harm generative models less. Use the far cloud, "
            "and give 30% of 100 training rows the wrong label. Which model's error rises more?",
            guesses=["Gaussian", "Logistic"],
            answer="Logistic",
            show=noisy_labels,
            controls=[
                Control("flipped", "Wrong labels, %", PERCENTS, 0, fine=False),
                Control("data", "Data", DATA_NAMES, "far"),
            ],
            trial={"flipped": 30},
            then={"data": "clouds"},
            why="A far point with a wrong label has a very large loss. So logistic regression loses most "
            "of its advantage. But this is not always so. Choose Two clouds: both models get worse by the "
            "same amount.",
            formula=r"\text{loss of a far, wrong point} \approx {|z|}",
            symbols="${|z|}$ is the size of the point's score.",
        ),
    ],
    Challenge(
        task="Find a case in which the Gaussian model's mean test error is at least one percentage point "
        "below that of logistic regression.",
        show=lambda data, rows: by_rows(RIVALS, DATA[data], rows, rows, TOP),
        controls=[
            Control("data", "Data", DATA_NAMES, "far"),
            Control("rows", "Training rows", ROWS, 100, fine=False),
        ],
        is_met=lambda facts: facts["second"] - facts["first"] >= 0.01,
        solution={"data": "clouds", "rows": 10},
        hint="The Gaussian model needs a true assumption. When does logistic regression do badly?",
        moral="A generative model is most useful with few rows and a true assumption.",
    ),
    "With few rows and a true assumption, use a generative model. With many rows, or if you doubt the "
    "assumption, use a discriminative model. Compare them on more than one sample.",
    [sweep],
)
