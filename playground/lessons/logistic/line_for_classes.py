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
            f"The threshold is at size {number(-b / w)}, with {score(seen.run)}. Any mistakes are ringed.",
            threshold=-b / w,
            right=rows_right(seen.run),
        )
    )


LESSON = Lesson(
    "line-for-classes",
    "Why not a line for classes",
    "Least squares punishes being too right.",
    [
        Step(
            title="An easy case does harm",
            question="Call benign −1 and malignant +1, fit a line, and say malignant above 0. Now let the "
            "largest tumour be size 20: more clearly malignant than ever. The threshold will…",
            guesses=["Move left", "Stay", "Move right"],
            answer="Move right",
            show=tumours,
            controls=[Control("outlier", "Largest tumour", SIZES, 5)],
            trial={"outlier": 20},
            why="The old line would score that tumour far above +1, and squared error counts that as a huge "
            "miss. The line tilts to please it, and real cases slip under the threshold.",
            formula=r"\text{loss} = \frac{1}{2} (z - t)^2, \quad t = \pm 1",
        ),
        Step(
            title="Squash the line",
            question="*Logistic regression* bends the line into an S between 0 and 1, and reads it as a "
            "probability. With the same far tumour, where will its threshold be?",
            guesses=["Between the classes", "Dragged right too"],
            answer="Between the classes",
            show=tumours,
            controls=[
                Control("model", "Model", {"linear": "Least squares", "logistic": "Logistic"}, "linear"),
                Control("outlier", "Largest tumour", SIZES, 20),
            ],
            trial={"model": "logistic"},
            why="The far tumour already gets a probability of almost 1, so it costs almost nothing and has "
            "no pull. Here the points near the border decide.",
            formula=r"\text{loss} = -\log P(\text{true class})",
        ),
    ],
    Challenge(
        task="Use the one far tumour to put the least-squares threshold at exactly 4.5, so that two "
        "malignant tumours are called benign. Can you work out the size before you try?",
        show=tumours,
        controls=[Control("outlier", "Largest tumour", SIZES, 5)],
        is_met=lambda facts: abs(facts["threshold"] - 4.5) < 0.01,
        solution={"outlier": 17},
        hint="The line passes through the mean size and the mean label, and the mean label is 0.",
        moral="With equal classes the threshold is simply the mean size, and one point can drag a mean "
        "anywhere.",
    ),
    "A classifier's loss should not charge for being very right. Squared error on the score does.",
    [squared.value, cross_entropy.value],
)
