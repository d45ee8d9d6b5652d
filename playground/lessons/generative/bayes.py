"""Prior times likelihood gives the posterior, with two boxes of balls."""

from playground.lessons.figures.boxes import boxes
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.maths.bayes_rule import posterior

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
            question="A box is picked in secret, and out comes a blue ball. Suppose box 2 held 4 blue balls, "
            "just like box 1. How likely would box 1 be then?",
            guesses=["1/2", "2/3", "4/5"],
            answer="2/3",
            show=boxes,
            controls=[BLUE],
            trial={"blue": 4},
            why="The shaded areas are all the ways to get blue, and the *posterior* is box 1's share of "
            "them. If both boxes give blue equally often, the ball tells you nothing, and the *prior* "
            "stands.",
            formula=r"P(\text{box} \mid \text{blue}) = \frac{P(\text{box}) \, P(\text{blue} \mid \text{box})}"
            r"{P(\text{blue})}",
        ),
        Step(
            title="A rare box",
            question="Box 1 gives blue twice as often as box 2. But suppose it is picked only one time in "
            "ten. You see blue. Which box should you bet on?",
            guesses=["Box 1", "Box 2"],
            answer="Box 2",
            show=boxes,
            controls=[PRIOR],
            trial={"prior": "1/10"},
            why="The ball doubles the odds on box 1, but for a rare box they start at 1 to 9. Most blue "
            "balls still come from the common box. For the same reason, most alarms for a rare disease can "
            "be false.",
            formula=r"\text{odds after} = \text{odds before} \times "
            r"\frac{P(\text{blue} \mid 1)}{P(\text{blue} \mid 2)}",
        ),
        Step(
            title="Evidence adds up",
            question="Keep box 1 rare. Put the ball back and draw again from the same box. How many blues "
            "in a row make box 1 the better bet?",
            guesses=["2", "4", "9"],
            answer="4",
            show=lambda draws: boxes("1/10", 2, draws),
            controls=[Control("draws", "Blues in a row", (1, 2, 3, 4, 5, 6), 1)],
            trial={"draws": 4},
            why="Each blue doubles the odds again, because independent likelihoods multiply. Read *class* "
            "for box and *features* for balls, and this is a generative classifier.",
            formula=r"\frac{1}{9} \times 2^n > 1",
        ),
    ],
    Challenge(
        task="Make one blue ball leave you exactly undecided, though the boxes are *not* picked equally "
        "often.",
        show=boxes,
        controls=[PRIOR, BLUE],
        is_met=lambda facts: facts["posterior"] == 0.5 and facts["prior"] != 0.5,
        solution={"prior": "1/5", "blue": 1},
        hint="Make the two shaded areas equal: one narrow and tall, the other wide and low.",
        moral="Prior and likelihood cancel. The places where that happens are a classifier's decision "
        "boundary.",
    ),
    "Multiply how common each cause is by how well it explains what you saw. Then take shares of the total.",
    [posterior],
)
