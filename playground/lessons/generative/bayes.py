"""Prior times likelihood gives the posterior, with two boxes of balls."""

from playground.lessons.figures.boxes import boxes
from playground.lessons.generative import derivations
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.maths import posterior

PRIORS = ("1/10", "1/5", "1/3", "1/2", "2/3", "4/5", "9/10")
BLUE = Control("blue", "Blue in box 2", (0, 1, 2, 3, 4, 5), 2)
PRIOR = Control("prior", "Prior of box 1", PRIORS, "2/3")

LESSON = Lesson(
    "bayes",
    "Bayes' rule",
    "From the ball you see to the box it came from.",
    [
        Step(
            title="Which box?",
            question="Someone picks a box in secret and draws a ball. It is blue. Suppose that box 2 has 4 "
            "blue balls, like box 1. What is the probability that it was box 1?",
            guesses=["1/2", "2/3", "4/5"],
            answer="2/3",
            show=boxes,
            controls=[BLUE],
            trial={"blue": 4},
            why="The *prior* is a box's probability before you see the ball. The *posterior* is its "
            "probability after: its part of the shaded area. Equal boxes give no information, so the two "
            "are the same.",
            formula=r"P(\text{box} \mid \text{blue}) = \frac{P(\text{box}) \, P(\text{blue} \mid \text{box})}"
            r"{P(\text{blue})}",
            symbols=r"$P(\text{blue} \mid \text{box})$ is the *likelihood*: the probability of blue, if we "
            "know the box.",
            derivation=derivations.BAYES,
        ),
        Step(
            title="A rare box",
            question="Box 1 gives blue twice as often as box 2. But suppose that it is picked only one "
            "time in ten. You see blue. Which box is more probable?",
            guesses=["Box 1", "Box 2"],
            answer="Box 2",
            show=boxes,
            controls=[PRIOR],
            trial={"prior": "1/10"},
            why="The *odds* of box 1 start at 1 to 9. The blue ball doubles them to 2 to 9. Most blue "
            "balls still come from the common box. In the same way, most positive tests for a rare disease "
            "can be wrong.",
            formula=r"\text{odds after} = \text{odds before} \times "
            r"\frac{P(\text{blue} \mid 1)}{P(\text{blue} \mid 2)}",
        ),
        Step(
            title="More evidence",
            question="Box 1 is still rare. Put the ball back, and draw again from the same box. How many "
            "blue balls, with no orange ball, make box 1 the more probable?",
            guesses=["2", "4", "9"],
            answer="4",
            show=lambda draws: boxes("1/10", 2, draws),
            controls=[Control("draws", "Blue balls drawn", (1, 2, 3, 4, 5, 6), 1)],
            trial={"draws": 4},
            why="The draws are independent, so their likelihoods multiply. Each blue ball doubles the "
            "odds. A *generative* classifier works in this way: the boxes are its classes, and the balls "
            "are its features.",
            formula=r"\frac{1}{9} \times 2^n > 1",
            symbols="$n$ is the number of blue balls drawn.",
        ),
    ],
    Challenge(
        task="Make the two boxes equally probable after one blue ball. Their priors must *not* be equal.",
        show=boxes,
        controls=[PRIOR, BLUE],
        is_met=lambda facts: facts["posterior"] == 0.5 and facts["prior"] != 0.5,
        solution={"prior": "1/5", "blue": 1},
        hint="Make the two shaded areas equal: one narrow and tall, the other wide and low.",
        moral="The prior favours one box, and the likelihood favours the other by the same factor. In a "
        "classifier, the places with equal posteriors are the decision boundary.",
    ),
    "For each class, multiply the prior by the likelihood. Then divide by the total to get the posterior.",
    [posterior],
)
