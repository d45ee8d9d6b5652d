"""Naive Bayes gets its own training point wrong."""

from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import rows_right, score, weights
from playground.models.naive_bayes import NaiveBayes, Tally
from playground.scenes.layers import Labels

LOGISTIC = {"model": "logistic", "optimizer": "gd", "scale": "none", "init": "zeros", "lr": 2, "steps": 500}
CORNERS = {"1,0": "(1, 0)", "1,1": "(1, 1)"}
SMOOTHING = Control("smoothing", "Smoothing", (0.0, 0.1, 0.5, 1.0, 2.0, 5.0), 0.0)


def worked(
    point: str = "1,1", model: str = "naive-bayes", smoothing: float = 0, priors: str = "data"
) -> Exhibit:
    naive: Settings = {"model": model, "likelihood": "bernoulli", "smoothing": smoothing, "priors": priors}
    seen = look(
        "point", {"dataset": "one-vs-twelve", **(LOGISTIC if model == "logistic" else naive)}, point=point
    )
    assert seen.board
    chance = float(seen.run.probabilities([seen.board.options["point"]])[0, 0])
    caption = f"At {CORNERS[point]}, class 1 has probability {chance:.6f}. The model gets {score(seen.run)}."
    if model == "logistic":
        w, _, b = weights(seen.run)  # the table is symmetric, so both features get one weight
        caption += f" Its line is x1 + x2 = {-b / w:.2f}."
    return (
        seen.still()
        .arranged("decision worked", columns=(5, 4))
        .large()
        .saying(
            caption,
            chance=chance,
            right=rows_right(seen.run),
            smoothing=smoothing,
        )
    )


def data_first(point: str) -> Exhibit:
    if point != "none":
        return worked(point)
    table = worked().keeping("decision", Labels).titled(decision="The training rows").arranged("decision")
    return table.saying(f"All {table.run.train.rows} rows. Both features are either 0 or 1.")


LESSON = Lesson(
    "one-vs-twelve",
    "One against twelve",
    "Naive Bayes can get a training row wrong.",
    [
        Step(
            title="An easy question?",
            question="Class 1 is a single row, at (1, 1). Class 2 has four rows at each other corner, and "
            "none at (1, 1). Which class will naive Bayes predict at (1, 1)?",
            guesses=["Class 1", "Class 2"],
            answer="Class 2",
            show=data_first,
            controls=[Control("point", "Point", {"none": "None", **CORNERS}, "none")],
            trial={"point": "1,1"},
            why="In class 2, each feature is 1 in a third of the rows. Naive Bayes multiplies these, so it "
            "expects (1, 1) in a ninth of them. Class 2 also has a prior that is 12 times larger.",
            formula=r"\frac{\frac{1}{13} \cdot 1 \cdot 1}{\frac{1}{13} \cdot 1 \cdot 1 + "
            r"\frac{12}{13} \cdot \frac{1}{3} \cdot \frac{1}{3}} = \frac{3}{7}",
            symbols="This is Bayes' rule for class 1. Each product is a prior times two likelihoods.",
        ),
        Step(
            title="Try logistic regression",
            question="Train logistic regression on the same 13 rows. Which class will it predict at (1, 1)?",
            guesses=["Class 1", "Class 2"],
            answer="Class 1",
            show=worked,
            controls=[
                Control(
                    "model", "Model", {"naive-bayes": "Naive Bayes", "logistic": "Logistic"}, "naive-bayes"
                )
            ],
            trial={"model": "logistic"},
            why="It only needs to separate these rows, and one line can do that. But perhaps the features "
            "really are independent, and class 2 has no (1, 1) only by chance. Then naive Bayes is right.",
            formula=r"\text{class 1 where } x_1 + x_2 > c, \quad 1 < c < 2",
            symbols="$x_1$ and $x_2$ are the features. The number $c$ sets the place of the line.",
        ),
        Step(
            title="Does smoothing help?",
            question="*Smoothing* adds a small number to every count, so that no probability is exactly "
            "zero. Add 1. The probability of class 1 at (1, 1) will…",
            guesses=["Rise", "Stay", "Fall"],
            answer="Fall",
            show=worked,
            controls=[SMOOTHING],
            trial={"smoothing": 1.0},
            why="The added counts have a large effect on a class of one row, and a small effect on a class "
            "of twelve. Smoothing removes zeros. It does not correct a false assumption.",
            formula=r"P(x_j = 1 \mid k) = \frac{\text{count} + \alpha}{N_k + 2 \alpha}",
            symbols=r"$P$ is the probability that feature $x_j$ is 1 in class $k$, which has $N_k$ rows. "
            r"$\alpha$ (alpha) is the smoothing.",
        ),
    ],
    Challenge(
        task="Make naive Bayes get all 13 rows right, with a smoothing above 0.",
        show=worked,
        controls=[
            SMOOTHING,
            Control("priors", "Priors", {"data": "From the data", "equal": "Equal"}, "data"),
        ],
        is_met=lambda facts: facts["right"] == 13 and facts["smoothing"] > 0,
        solution={"smoothing": 0.1, "priors": "equal"},
        hint="Look at the table. Which row favours class 2?",
        moral="The likelihoods always favoured class 1. But the prior favoured class 2 more strongly.",
    ),
    "Where a generative model has no data, it uses its assumptions. They can be right or wrong.",
    [Tally.fractions, NaiveBayes.log_likelihoods, NaiveBayes.scores],
)
