"""The step, the sigmoid, the log odds and the slope, as w and b move."""

from playground.lessons.figures.sigmoid_curves import sigmoid_curves
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.logistic import derivations
from playground.lessons.maths import odds, sigmoid_slope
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
            title="A smooth step",
            question="The *score* is $z = wx + b$. The *step* function says yes when $z > 0$. The "
            r"*sigmoid* $\sigma$ gives a probability instead. Raise $w$ to 10. The sigmoid will…",
            guesses=["Get flatter", "Move left", "Look like the step"],
            answer="Look like the step",
            show=lambda w: sigmoid_curves(w, 0, 1),
            controls=[Control("w", "Weight $w$", WEIGHTS, 1.0)],
            trial={"w": 10.0},
            why="The size of $w$ sets how steep the curve is. Its sign sets whether the curve rises or "
            "falls. We cannot train with the step: it is flat, so gradient descent has no slope to follow.",
            formula=r"\sigma(z) = \frac{1}{1 + e^{-z}}",
            symbols=r"$x$ is the feature, $w$ the weight and $b$ the bias. $e \approx 2.718$.",
        ),
        Step(
            title="The bias moves the curve",
            question="With $w = 1$, raise $b$ from 0 to 3. Which way will the curve move?",
            guesses=["Left", "Right", "Up"],
            answer="Left",
            show=lambda b: sigmoid_curves(1, b, 0),
            controls=[Control("b", "Bias $b$", evenly(-4, 4, 1), 0)],
            trial={"b": 3},
            why="A larger bias raises every score. So the score is 0 at a smaller $x$. That place is the "
            "*threshold*, where the probability is one half.",
            formula=r"wx + b = 0 \quad \Rightarrow \quad x = -\frac{b}{w}",
        ),
        Step(
            title="The score is the log odds",
            question="The *odds* are the probability of yes, divided by the probability of no. Here "
            "$z = x$. At 0 the odds are 1. At 1 they are about 2.7. What will they be at 2?",
            guesses=["About 3.7", "About 4.4", "About 7.4"],
            answer="About 7.4",
            show=lambda x: sigmoid_curves(1, 0, x),
            controls=[X],
            trial={"x": 2},
            why="Adding 1 to the score *multiplies* the odds by $e$. So the log of the odds is a straight "
            "line. The sigmoid's slope is at most ¼, and it is almost 0 where the model is sure.",
            formula=r"\log \frac{s}{1 - s} = z \qquad \frac{\partial s}{\partial z} = s (1 - s)",
            symbols=r"$s = \sigma(z)$ is the probability of yes. $\partial s / \partial z$ is its slope "
            "against $z$.",
            derivation=derivations.LOG_ODDS,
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
        moral="The threshold is at $-b / w$. The size of $w$ sets how sure the model is on each side.",
    ),
    "In logistic regression, the log odds are a straight line. The sigmoid turns the log odds into a "
    "probability.",
    [sigmoid, odds, sigmoid_slope],
)
