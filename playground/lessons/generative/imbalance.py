"""At one to twelve, high accuracy can mean nothing."""

from playground.analysis.judging import Confusion, log_odds
from playground.lessons.exhibit import WIDE_FIRST, Exhibit, Settings, look
from playground.lessons.generative import derivations
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import interval_of
from playground.scenes.layers import Regions
from playground.scenes.panels import FITTED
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
            f"{accuracy:.1%} {interval_of(accuracy, seen.run)}; the baseline (always answer A) gets "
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
            title="Accuracy can mislead",
            question="Make class B rare: one point of B for every twelve of A. What happens to accuracy, "
            "and to the fraction of B that the model finds?",
            guesses=["Both fall", "Both rise", "Only accuracy rises"],
            answer="Only accuracy rises",
            show=judged,
            controls=[Control("ratio", "A for each B", (1, 2, 5, 12, 25), 1)],
            trial={"ratio": 12},
            why="When B is rare, always answering A is nearly always right. Compare accuracy with this "
            "*baseline*. Also look at *recall*: the fraction of the rare class that the model finds.",
            formula=r"\text{recall} = \frac{\text{points of B found}}{\text{all points of B}}",
        ),
        Step(
            title="Move the threshold",
            question="Keep the model. Predict B when its probability is above 0.1, not 0.5. A *false "
            "alarm* is a point of A that is predicted as B. What will the result be?",
            guesses=["More B found", "More false alarms", "Both"],
            answer="Both",
            show=judged,
            controls=[THRESHOLD],
            trial={"threshold": 0.1},
            why="The boundary moves towards class A, so recall rises. *Precision* usually falls: it is the "
            "fraction of B predictions that are right. The best threshold depends on the harm $C$ that "
            "each mistake does.",
            formula=r"\text{threshold} = \frac{C_\text{false alarm}}{C_\text{false alarm} + C_\text{miss}}",
            symbols="A *miss* is a point of B that is predicted as A.",
            derivation=derivations.THRESHOLD,
        ),
        Step(
            title="Or train again",
            question="Use threshold 0.5 again. Train with *class weights*: each point of B counts twelve "
            "times in the cost. The boundary will mostly…",
            guesses=["Move towards A", "Turn", "Stay"],
            answer="Move towards A",
            show=judged,
            controls=[
                Control(
                    "remedy",
                    "Method",
                    {"none": "None", "weights": "Class weights", "priors": "Gaussian, equal priors"},
                    "none",
                )
            ],
            trial={"remedy": "weights"},
            why="Class weights, equal priors and a lower threshold have almost the same effect. They add a "
            "number to the bias $b$. The classes still overlap as much as before.",
            formula=r"b \leftarrow b + \log \frac{N_A}{N_B}",
            symbols="$N_A$ and $N_B$ are the numbers of points in the two classes.",
        ),
    ],
    Challenge(
        task="Class B is a disease. Find at least 70% of the cases, and keep accuracy at 70% or more.",
        show=judged,
        controls=[THRESHOLD],
        is_met=lambda facts: facts["recall"] >= 0.7 and facts["accuracy"] >= 0.7,
        solution={"threshold": 0.07},
        hint="Try a threshold near the fraction of the points that are B.",
        moral="This model's accuracy is below the baseline. But it finds most of the cases, so it is much "
        "more useful.",
    ),
    "With a rare class, report recall and precision, and compare accuracy with the baseline. Choose the "
    "threshold by the harm that each kind of mistake does.",
    [Confusion.of, decide, log_odds],
)
