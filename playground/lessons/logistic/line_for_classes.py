"""One far point drags a least-squares threshold, and leaves a logistic one alone."""

from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import rows_right, score, weights
from playground.losses import cross_entropy, squared
from playground.scenes.text import number

MODELS: dict[str, Settings] = {
    "linear": {"optimizer": "exact"},
    # The slight penalty keeps the curve from steepening for ever on points that can be separated.
    "logistic": {"optimizer": "newton", "init": "zeros", "scale": "none", "l2": 0.01},
}
SIZES = (5, 7, 9, 11, 13, 17, 20, 30, 40)


def tumours(outlier: int, model: str = "linear") -> Exhibit:
    seen = look("train", {"dataset": "tumours", "outlier": outlier, "model": model, **MODELS[model]})
    w, b = weights(seen.run)
    return (
        seen.arranged("decision")
        .still()
        .saying(
            f"The threshold is at size {number(-b / w)}, with {score(seen.run)}. Mistakes have rings.",
            threshold=-b / w,
            right=rows_right(seen.run),
        )
    )


LESSON = Lesson(
    "line-for-classes",
    "Why not a line for classes",
    "One far point can move a least-squares line.",
    [
        Step(
            title="One far point",
            question="Label benign (harmless) tumours −1 and malignant (dangerous) ones +1. Fit a line. It "
            "crosses 0 at the *threshold*. Now make the largest tumour size 20. The threshold will…",
            guesses=["Move left", "Stay", "Move right"],
            answer="Move right",
            show=tumours,
            controls=[Control("outlier", "Largest tumour", SIZES, 5)],
            trial={"outlier": 20},
            why="The old line gives that tumour a score far above +1. Squared error counts this as a large "
            "error. So the line becomes flatter, and some malignant tumours are now called benign.",
            formula=r"\text{loss} = \frac{1}{2} (z - t)^2, \quad t = \pm 1",
            symbols="The *score* $z$ is the height of the line. $t$ is the label.",
        ),
        Step(
            title="Bend the line into an S",
            question="*Logistic regression* bends the line into an S shape between 0 and 1. Its height is "
            "a probability $P$. With the same far tumour, where will its threshold be?",
            guesses=["Between the classes", "Too far right"],
            answer="Between the classes",
            show=tumours,
            controls=[
                Control("model", "Model", {"linear": "Least squares", "logistic": "Logistic"}, "linear"),
                Control("outlier", "Largest tumour", SIZES, 20),
            ],
            trial={"model": "logistic"},
            why="The far tumour already has a probability of almost 1. Its loss is almost 0, so it does "
            "not move the curve. The points near the threshold decide where the curve is.",
            formula=r"\text{loss} = -\log P(\text{true class})",
            symbols=r"$\log$ is the natural logarithm, and $\log 1 = 0$.",
        ),
    ],
    Challenge(
        task="Move the largest tumour so that the least-squares threshold is exactly 4.5. Then two "
        "malignant tumours are called benign. Can you calculate the size before you try?",
        show=tumours,
        controls=[Control("outlier", "Largest tumour", SIZES, 5)],
        is_met=lambda facts: abs(facts["threshold"] - 4.5) < 0.01,
        solution={"outlier": 17},
        hint="The line passes through the mean size and the mean label, and the mean label is 0.",
        moral="When the classes have equally many points, the threshold is the mean size. One far point "
        "can move a mean by any amount.",
    ),
    "A point that is far on the correct side should have a small loss. Squared error on the score gives it "
    "a large loss.",
    [squared.value, cross_entropy.value],
)
