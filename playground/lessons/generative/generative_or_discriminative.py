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
    "An assumption helps, as long as it is true.",
    [
        Step(
            title="When the assumption holds",
            question="Both classes really are Gaussian, with one shape. On 200 training rows the two models "
            "are level. Which is ahead on 10, on average?",
            guesses=["Gaussian", "Logistic"],
            answer="Gaussian",
            show=lambda rows: by_rows(RIVALS, DATA["clouds"], rows, ROWS[-1], TOP),
            controls=[Control("rows", "Training rows", ROWS, ROWS[-1], fine=False)],
            trial={"rows": 10},
            why="A true assumption does the work of extra data: every point helps to place a mean, while "
            "logistic regression leans on the few near the border. The lead is small, and some samples go "
            "the other way.",
            formula=r"\text{assumed: } p(x \mid k) = \mathcal{N}(x; \mu_k, \Sigma)",
        ),
        Step(
            title="When it fails",
            question="Now a quarter of class B lies far out on its own side, so B is no bell. Give both "
            "models 200 rows. Will the Gaussian model catch up?",
            guesses=["Yes", "No"],
            answer="No",
            show=lambda rows: by_rows(RIVALS, DATA["far"], rows, ROWS[0], TOP),
            controls=[Control("rows", "Training rows", ROWS, ROWS[0], fine=False)],
            trial={"rows": 200},
            why="The far cloud drags B's mean, and the line with it. More data only pins down the wrong "
            "line. Logistic regression makes no claim about where points lie, and ignores the easy ones.",
            formula=r"\text{assumed: } P(1 \mid x) = \sigma(w \cdot x + b)",
        ),
        Step(
            title="Wrong labels",
            question="Generative models are said to shrug off label noise. On the far cloud, flip 30% of 100 "
            "training labels. Whose error rises more?",
            guesses=["Gaussian", "Logistic"],
            answer="Logistic",
            show=noisy_labels,
            controls=[
                Control("flipped", "Flipped, %", PERCENTS, 0, fine=False),
                Control("data", "Data", DATA_NAMES, "far"),
            ],
            trial={"flipped": 30},
            then={"data": "clouds"},
            why="A flipped point far out costs logistic regression dearly, so it loses most of its lead. "
            "But the saying is no law: switch to the two clouds, and both suffer alike.",
            formula=r"\text{loss of a far, flipped point} \approx {|z|}",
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
        hint="It needs its assumption to be true, and its rival to be short of something.",
        moral="Few rows and a true assumption: that is where a generative model earns its keep.",
    ),
    "With few rows and a sound assumption, go generative. With many rows or a doubtful one, go "
    "discriminative. Never decide on one sample.",
    [sweep],
)
