"""The likelihood of a coin, a die and a Gaussian peaks at the sample's own estimate."""

import numpy as np

from playground.lessons.figures.likelihood_curves import bell, faces, growing_sample
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.maths.likelihood import counts_log_likelihood, gaussian_log_density
from playground.settings.values import evenly

COIN = {"tails": 3, "heads": 7}
DIE = {"one": 3, "two": 2, "three": 4, "four": 2, "five": 3, "six": 6}
SAMPLE = np.array([2.0, 3.0, 3.8, 4.4, 5.4, 5.9, 6.9, 8.6])
OTHER_SAMPLE = np.array([4.2, 4.9, 5.8, 6.3, 6.7, 7.3, 7.8, 9.0])
SPREADS = evenly(1, 3.5, 0.5)
SHOWN = Control("shown", "Show", {"one": "This model", "all": "Every model"}, "one")

LESSON = Lesson(
    "likelihood",
    "Maximum likelihood",
    "Choose the model that the data surprises least.",
    [
        Step(
            title="A bent coin",
            question="Ten tosses gave 7 heads. The *likelihood* of a chance $p$ is how probable it makes "
            "those very tosses. Which $p$ has the highest?",
            guesses=["0.5", "0.7", "1"],
            answer="0.7",
            show=lambda p, shown: faces(COIN, p, shown == "all"),
            controls=[Control("p", "Chance $p$", evenly(0.1, 0.9, 0.1), 0.2), SHOWN],
            trial={"p": 0.7, "shown": "all"},
            why="Each head gives a factor $p$ and each tail a factor $1 - p$. They balance at the share of "
            "heads. Minus the log of such a product, per toss, is the cross-entropy cost.",
            formula=r"L(p) = p^7 (1 - p)^3",
        ),
        Step(
            title="More tosses",
            question="This coin's true chance is 0.7. Go from 10 tosses to 1,000. A hundred times the data "
            "will make the peak about…",
            guesses=["As wide", "10 times narrower", "100 times narrower"],
            answer="10 times narrower",
            show=lambda tosses: growing_sample(tosses, 0.7),
            controls=[Control("tosses", "Tosses", (10, 30, 100, 300, 1000), 10)],
            trial={"tosses": 1000},
            why="Every toss counts against the values of $p$ that explain it badly, but doubt shrinks only "
            "with the square root of the data. To halve it takes four times as much.",
            formula=r"\text{width} \propto \sqrt{\frac{p (1 - p)}{N}}",
        ),
        Step(
            title="A die",
            question="Twenty throws gave 6 sixes. Set the chance of a six; the other faces share the rest. "
            "Which chance makes these throws most likely?",
            guesses=["1/6", "0.3", "0.6"],
            answer="0.3",
            show=lambda p, shown: faces(DIE, p, shown == "all"),
            controls=[Control("p", "Chance of six", evenly(0.05, 0.6, 0.05), 0.05), SHOWN],
            trial={"p": 0.3, "shown": "all"},
            why="It is the coin again: each face gets its share of the throws. Likelihood knows nothing "
            "about dice being fair, and it would give a face that never came up no chance at all.",
            formula=r"\hat{p}_k = \frac{\text{count}_k}{N}",
        ),
        Step(
            title="A bell curve",
            question="For measurements, the likelihood multiplies the curve's heights at the points. This "
            "bell is centred but wide. Which spread is best?",
            guesses=["The narrowest", "About 2", "The widest"],
            answer="About 2",
            show=lambda spread, shown: bell(SAMPLE, 5, spread, shown == "all"),
            controls=[Control("spread", "Spread $\\sigma$", SPREADS, 3.5), SHOWN],
            trial={"spread": 2.0, "shown": "all"},
            why="A wide bell is low everywhere. A narrow one starves the outer points, and one tiny factor "
            "ruins a product. The peak is at the sample's own mean and spread.",
            formula=r"\hat{\mu} = \frac{1}{N} \sum_i x_i \qquad "
            r"\hat{\sigma}^2 = \frac{1}{N} \sum_i (x_i - \hat{\mu})^2",
        ),
    ],
    Challenge(
        task="A new sample, and no map. Fit the bell by eye, to within 0.05 of the highest log-likelihood.",
        show=lambda mean, spread: bell(OTHER_SAMPLE, mean, spread, mapped=False),
        controls=[
            Control("mean", "Mean $\\mu$", evenly(3, 7.5, 0.5), 3),
            Control("spread", "Spread $\\sigma$", SPREADS, 3),
        ],
        is_met=lambda facts: facts["shortfall"] < 0.05,
        solution={"mean": 6.5, "spread": 1.5},
        hint="Find the mean first. Its best value does not depend on the spread.",
        moral="That is all the training that the Gaussian classifier will need: a mean and a spread for "
        "each class.",
    ),
    "Maximum likelihood picks the parameters under which the data is most probable. Logistic regression is "
    "a coin whose chance depends on $x$.",
    [counts_log_likelihood, gaussian_log_density],
)
