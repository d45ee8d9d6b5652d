"""Where the formulas of the regression lessons come from."""

from playground.lessons.lesson import Derivation

LEAST_SQUARES = Derivation(
    "Derive the two slopes",
    [
        ("Write $r_i$ for the error of point $i$.", r"r_i = w x_i + b - y_i"),
        ("The cost is the mean of the losses.", r"J = \frac{1}{N} \sum_i \frac{r_i^2}{2}"),
        (
            "The slope of $r_i^2 / 2$ against $r_i$ is $r_i$. The slope of $r_i$ against $w$ is $x_i$. The "
            "*chain rule* says: multiply them.",
            r"\frac{\partial J}{\partial w} = \frac{1}{N} \sum_i r_i \, x_i",
        ),
        ("The slope of $r_i$ against $b$ is 1.", r"\frac{\partial J}{\partial b} = \frac{1}{N} \sum_i r_i"),
    ],
)

LARGEST_RATE = Derivation(
    "Derive the largest rate",
    [
        (
            "Write $d$ for the distance from a weight to its best value. The cost $J$ is a parabola, and its "
            "minimum is $J_0$.",
            r"J = J_0 + \frac{c}{2} d^2",
        ),
        ("Its slope against $d$ is $g$.", r"g = c \, d"),
        (
            r"One step subtracts $\eta$ times the slope. The new distance is $d'$.",
            r"d' = d - \eta \, c \, d = (1 - \eta c) \, d",
        ),
        (r"The distance shrinks only if $1 - \eta c$ is between −1 and 1.", r"0 < \eta < \frac{2}{c}"),
    ],
)

WEIGHT_DECAY = Derivation(
    "Derive weight decay",
    [
        (
            r"One term of the penalty contains the weight $w$. It is $\lambda w^2 / 2$, and its slope is "
            r"$\lambda w$. So the slope $\partial J / \partial w$ of the cost has two parts.",
            r"\frac{\partial J}{\partial w} = g + \lambda w",
        ),
        ("One step of gradient descent gives the new weight $w'$.", r"w' = w - \eta \, (g + \lambda w)"),
        ("Collect the two terms that contain $w$.", r"= (1 - \eta \lambda) \, w - \eta g"),
    ],
)

THREE_PARTS = Derivation(
    "Why the three parts add up",
    [
        (
            "At one $x$, let $g$ be one fit, $a$ the average fit, $t$ the truth and $y$ a new point. Write "
            "the error as a sum of three parts.",
            r"g - y" "\n" r"= (g - a) + (a - t) + (t - y)",
        ),
        (
            "$E$ is the mean over all samples and new points. The first and last parts have mean 0, and they "
            "are independent.",
            r"E[g - a] = E[t - y] = 0",
        ),
        (
            "Square the first line, and take its mean. Each product of two different parts has mean 0. Three "
            "squares remain: variance, bias² and noise.",
            r"E[(g - y)^2] = E[(g - a)^2]" "\n" r"+ (a - t)^2 + E[(t - y)^2]",
        ),
    ],
)
