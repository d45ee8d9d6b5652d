"""At one to twelve, high accuracy can mean nothing."""

from playground.analysis.judging import Confusion, log_odds
from playground.lessons.exhibit import FITTED, WIDE_FIRST, Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import interval_of
from playground.scenes.layers import Regions
from playground.training.metrics import decide

CLOUDS = {"dataset": "imbalanced", "samples": 780, "noise": 1.2, "test": 0.5}
LOGISTIC = {"model": "logistic", "optimizer": "newton", "init": "zeros"}
REMEDIES: dict[str, Settings] = {
    "none": LOGISTIC,
    "weights": LOGISTIC | {"class_weight": "balanced"},
    "priors": {"model": "gaussian", "covariance": "shared", "priors": "equal"},
}
THRESHOLD = Control("threshold", "Threshold", (0.01, 0.02, 0.05, 0.07, 0.1, 0.2, 0.3, 0.5, 0.7), 0.5)


def judged(ratio: int = 12, threshold: float = 0.5, remedy: str = "none", seed: int = 0) -> Exhibit:
    seen = look(
        "judge", {**CLOUDS, "ratio": ratio, "seed": seed, **REMEDIES[remedy]}, threshold=threshold, positive=2
    )
    test = seen.run.split.test
    assert test
    tally = Confusion.of(test.y, decide(seen.run.scores(test.X) - log_odds(threshold))[None], 2)
    (common, rare), found, alarms = tally.actual[0], tally.hits[0, 1], tally.counts[0, 0, 1]
    accuracy, baseline = float(tally.accuracy[0]), common / len(test)
    return (
        seen.still()
        .keeping("decision", Regions)
        .arranged("decision confusion", "decision rates", columns=WIDE_FIRST, rows=(FITTED, 1))
        .saying(
            f"It finds {found} of the {rare} test points of class B, with {alarms} false alarms. Accuracy is "
            f"{accuracy:.1%} {interval_of(accuracy, seen.run)}; the baseline, always answering A, scores "
            f"{baseline:.1%}.",
            accuracy=accuracy,
            baseline=baseline,
            recall=found / rare,
            alarms=alarms,
        )
    )


LESSON = Lesson(
    "imbalance",
    "Imbalance",
    "When high accuracy means nothing.",
    [
        Step(
            title="Accuracy flatters",
            question="Keep the same two clouds, but make class B rare: one point to every twelve of A. What "
            "happens to accuracy, and to the share of B that is found?",
            guesses=["Both fall", "Both rise", "Only accuracy rises"],
            answer="Only accuracy rises",
            show=judged,
            controls=[Control("ratio", "A for each B", (1, 2, 5, 12, 25), 1)],
            trial={"ratio": 12},
            why="When B is rare, answering A is nearly always right. So compare accuracy with that baseline, "
            "and watch *recall*: the share of the rare class that is found.",
            formula=r"\text{recall} = \frac{\text{B called B}}{\text{all that are B}}",
        ),
        Step(
            title="Move the threshold",
            question="Don't retrain. Just call a point B whenever its probability is above 0.1, not 0.5. "
            "What will that bring?",
            guesses=["More B found", "More false alarms", "Both"],
            answer="Both",
            show=judged,
            controls=[THRESHOLD],
            trial={"threshold": 0.1},
            why="The boundary slides into the crowd. Recall rises, and *precision*, the share of alarms that "
            "are real, tends to fall. The right threshold depends on the cost $C$ of each mistake.",
            formula=r"\text{threshold} = \frac{C_\text{false alarm}}{C_\text{false alarm} + C_\text{miss}}",
        ),
        Step(
            title="Or retrain",
            question="Back at threshold 0.5, retrain with each rare point counting twelve times in the cost. "
            "The boundary will mostly…",
            guesses=["Slide, as before", "Turn", "Stay"],
            answer="Slide, as before",
            show=judged,
            controls=[
                Control(
                    "remedy",
                    "Remedy",
                    {"none": "None", "weights": "Class weights", "priors": "Gaussian, equal priors"},
                    "none",
                )
            ],
            trial={"remedy": "weights"},
            why="Class weights, equal priors and a lower threshold all do much the same thing: they add to "
            "the bias. None of them makes the clouds overlap any less.",
            formula=r"b \leftarrow b + \log \frac{N_A}{N_B}",
        ),
    ],
    Challenge(
        task="Class B is a disease. Find at least 70% of the cases, and keep accuracy at 70% or more.",
        show=judged,
        controls=[THRESHOLD],
        is_met=lambda facts: facts["recall"] >= 0.7 and facts["accuracy"] >= 0.7,
        solution={"threshold": 0.07},
        hint="Try a threshold near the share of B in the data.",
        moral="This model scores below the baseline on accuracy, and is far more useful.",
    ),
    "With a rare class, report recall and precision beside the baseline, and set the threshold by the costs.",
    [Confusion.of, decide, log_odds],
)
