"""The likelihood of a coin, a die and a Gaussian peaks at the sample's own estimate."""

import numpy as np

from playground.lessons.figures.likelihood_curves import bell, faces, growing_sample
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.logistic import derivations
from playground.lessons.maths import counts_log_likelihood, gaussian_log_density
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
    "Choose the model that makes the data most probable.",
    [
        Step(
            title="An unfair coin",
            question="Ten throws of a coin gave 7 heads. Let $p$ be the probability of heads. The "
            "*likelihood* of $p$ is the probability of exactly these throws. Which $p$ has the highest "
            "likelihood?",
            guesses=["0.5", "0.7", "1"],
            answer="0.7",
            show=lambda p, shown: faces(COIN, p, shown == "all"),
            controls=[Control("p", "Probability $p$", evenly(0.1, 0.9, 0.1), 0.2), SHOWN],
            trial={"p": 0.7, "shown": "all"},
            why="Each head gives a factor $p$, and each tail gives a factor $1 - p$. The product is "
            "largest when $p$ is the fraction of heads. The cross-entropy cost comes from such a product.",
            formula=r"\text{likelihood} = p^7 (1 - p)^3",
            derivation=derivations.CROSS_ENTROPY,
        ),
        Step(
            title="More throws",
            question="This coin's true $p$ is 0.7. Go from 10 throws to 1,000. With 100 times as much "
            "data, the peak will be about…",
            guesses=["As wide", "10 times narrower", "100 times narrower"],
            answer="10 times narrower",
            show=lambda tosses: growing_sample(tosses, 0.7),
            controls=[Control("tosses", "Throws", (10, 30, 100, 300, 1000), 10)],
            trial={"tosses": 1000},
            why="With more throws, fewer values of $p$ explain the data well. But the width shrinks only "
            "with the square root of the number of throws $N$. Half the width needs four times as many "
            "throws.",
            formula=r"\text{width} \propto \sqrt{\frac{p (1 - p)}{N}}",
            symbols=r"$\propto$ means “is proportional to”.",
        ),
        Step(
            title="A die",
            question="Twenty throws of a die gave 6 sixes. Set $p$, the probability of a six. The other "
            "faces share the rest. Which $p$ has the highest likelihood?",
            guesses=["1/6", "0.3", "0.6"],
            answer="0.3",
            show=lambda p, shown: faces(DIE, p, shown == "all"),
            controls=[Control("p", "Probability $p$", evenly(0.05, 0.6, 0.05), 0.05), SHOWN],
            trial={"p": 0.3, "shown": "all"},
            why="As with the coin, each face gets its fraction of the throws. The method does not know "
            "that most dice are fair. A face that never appeared would get probability 0.",
            formula=r"\hat{p}_k = \frac{\text{count}_k}{N}",
            symbols=r"$\hat{p}_k$ is the estimated probability of face $k$.",
            derivation=derivations.SHARE,
        ),
        Step(
            title="A Gaussian curve",
            question="For measured values, the likelihood is the product of the curve's heights at the "
            "points. This *Gaussian* curve has the right mean. Which *spread* (standard deviation) is best?",
            guesses=["The narrowest", "About 2", "The widest"],
            answer="About 2",
            show=lambda spread, shown: bell(SAMPLE, 5, spread, shown == "all"),
            controls=[Control("spread", "Spread $\\sigma$", SPREADS, 3.5), SHOWN],
            trial={"spread": 2.0, "shown": "all"},
            why="A wide curve is low everywhere. A narrow one is almost 0 at the outer points. The best "
            "curve has the sample's own mean and spread.",
            formula=r"\hat{\mu} = \frac{1}{N} \sum_i x_i \qquad "
            r"\hat{\sigma}^2 = \frac{1}{N} \sum_i (x_i - \hat{\mu})^2",
            symbols=r"$\hat{\mu}$ is the best mean, and $\hat{\sigma}$ the best spread (not the sigmoid). "
            r"$\sum_i$ adds up over the $N$ values $x_i$.",
            derivation=derivations.GAUSSIAN_ESTIMATES,
        ),
    ],
    Challenge(
        task="Here is a new sample. Fit the curve by hand. The log of your likelihood must be within 0.05 "
        "of the highest possible.",
        show=lambda mean, spread: bell(OTHER_SAMPLE, mean, spread, mapped=False),
        controls=[
            Control("mean", "Mean $\\mu$", evenly(3, 7.5, 0.5), 3),
            Control("spread", "Spread $\\sigma$", SPREADS, 3),
        ],
        is_met=lambda facts: facts["shortfall"] < 0.05,
        solution={"mean": 6.5, "spread": 1.5},
        hint="Find the mean first. Its best value does not depend on the spread.",
        moral="A Gaussian classifier is trained in just this way. It finds a mean and a spread for each "
        "class.",
    ),
    "Maximum likelihood chooses the parameters that make the data most probable. Logistic regression is "
    "like a coin whose probability of heads depends on $x$.",
    [counts_log_likelihood, gaussian_log_density],
)
