"""The step, the sigmoid, the log odds and the slope, as w and b move."""

from playground.lessons.figures.sigmoid_curves import sigmoid_curves
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.maths.odds import odds, sigmoid_slope
from playground.numerics.probability import sigmoid
from playground.settings.values import evenly

WEIGHTS = (-2.0, -1.0, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0)
X = Control("x", "Look at $x$", evenly(-4, 4, 1), 0)

LESSON = Lesson(
    "sigmoid",
    "Step, sigmoid, log odds",
    "From a score to a probability, and back.",
    [
        Step(
            title="A soft step",
            question="The score is $z = wx + b$. The step says yes when $z > 0$; the *sigmoid* $\\sigma$ "
            "gives a probability instead. Raise $w$ to 10. The sigmoid will…",
            guesses=["Flatten", "Slide left", "Hug the step"],
            answer="Hug the step",
            show=lambda w: sigmoid_curves(w, 0, 1),
            controls=[Control("w", "Weight $w$", WEIGHTS, 1.0)],
            trial={"w": 10.0},
            why="The size of $w$ sets how fast doubt turns into certainty, and its sign sets the direction. "
            "The step itself is flat on both sides, so it would give gradient descent no slope to follow.",
            formula=r"\sigma(z) = \frac{1}{1 + e^{-z}}",
        ),
        Step(
            title="The bias slides it",
            question="With $w = 1$, raise $b$ from 0 to 3. Which way will the curve slide?",
            guesses=["Left", "Right", "Up"],
            answer="Left",
            show=lambda b: sigmoid_curves(1, b, 0),
            controls=[Control("b", "Bias $b$", evenly(-4, 4, 1), 0)],
            trial={"b": 3},
            why="A larger bias raises every score, so a smaller $x$ is enough to reach $z = 0$, where the "
            "probability is one half. That place is the threshold.",
            formula=r"wx + b = 0 \quad \Rightarrow \quad x = -\frac{b}{w}",
        ),
        Step(
            title="The score is the log odds",
            question="*Odds* are P(yes) ÷ P(no). Here $z = x$. At 0 the odds are 1 to 1, and at 1 they are "
            "$e \\approx 2.7$ to 1. What will they be at 2?",
            guesses=["About 3.7", "About 4.4", "About 7.4"],
            answer="About 7.4",
            show=lambda x: sigmoid_curves(1, 0, x),
            controls=[X],
            trial={"x": 2},
            why="Each unit of score *multiplies* the odds by $e$, so the log of the odds is a straight line. "
            "Notice too that the slope of $s = \\sigma(z)$ peaks at ¼ and fades wherever the model is sure.",
            formula=r"\log \frac{s}{1 - s} = z \qquad \frac{ds}{dz} = s (1 - s)",
        ),
    ],
    Challenge(
        task="Make the probability exactly one half at $x = 2$, and at least 0.95 at $x = 3$.",
        show=lambda w, b: sigmoid_curves(w, b, 2),
        controls=[
            Control("w", "Weight $w$", evenly(1, 4, 0.5), 1),
            Control("b", "Bias $b$", evenly(-8, 0, 1), 0),
        ],
        is_met=lambda facts: facts["probability"] == 0.5 and facts["one_further"] >= 0.95,
        solution={"w": 3.0, "b": -6},
        hint="You need $2w + b = 0$. Then the score at 3 is $w$, and 0.95 means odds of 19 to 1.",
        moral="The ratio of $b$ to $w$ places the threshold, and the size of $w$ sets the confidence.",
    ),
    "Logistic regression is a straight line in the log odds. The sigmoid turns that into a probability.",
    [sigmoid, odds, sigmoid_slope],
)
