"""Where the formulas of the lessons on logistic regression come from."""

from playground.lessons.lesson import Derivation

LOG_ODDS = Derivation(
    "Derive the log odds and the slope",
    [
        ("This is the probability of yes.", r"s = \frac{1}{1 + e^{-z}}"),
        ("Subtract it from 1 to get the probability of no.", r"1 - s = \frac{e^{-z}}{1 + e^{-z}}"),
        ("Divide the first by the second to get the odds.", r"\frac{s}{1 - s} = \frac{1}{e^{-z}} = e^{z}"),
        ("Take the natural logarithm.", r"\log \frac{s}{1 - s} = z"),
        (
            "For the slope, differentiate the first line. The result is the product of the first two lines.",
            r"\frac{\partial s}{\partial z} = \frac{e^{-z}}{(1 + e^{-z})^2} = s (1 - s)",
        ),
    ],
)

CROSS_ENTROPY = Derivation(
    "From likelihood to cross-entropy",
    [
        (
            "A classifier is like a different coin for each row $i$. It gives class 1 the probability $p_i$. "
            "The true class $y_i$ is 1 or 0. This is the probability $q_i$ of the true class.",
            r"q_i = p_i^{y_i} \, (1 - p_i)^{1 - y_i}",
        ),
        (
            r"The rows are independent, so their probabilities multiply. $\prod_i$ multiplies over all rows.",
            r"\text{likelihood} = \prod_i q_i",
        ),
        (
            r"The log turns the product into a sum, $\sum_i$. The same model still has the highest value.",
            r"\log \text{likelihood} = \sum_i \log q_i",
        ),
        (
            "Change the sign, so that lower is better. Divide by the number of rows $N$. This is the "
            "*cross-entropy* cost $J$.",
            r"J = \frac{1}{N} \sum_i (-\log q_i)",
        ),
        (
            "So one row's loss is minus the log of the first line.",
            r"-\log q_i = -y_i \, \log p_i" "\n" r"- (1 - y_i) \, \log (1 - p_i)",
        ),
    ],
)

SHARE = Derivation(
    "Derive the best probability",
    [
        (
            "Suppose that $n$ of the $N$ throws are sixes. The log of the likelihood is $f$. The constant "
            "$C$ does not depend on $p$.",
            r"f = n \, \log p" "\n" r"+ (N - n) \, \log (1 - p) + C",
        ),
        (
            r"$\partial f / \partial p$ is its slope against $p$.",
            r"\frac{\partial f}{\partial p} = \frac{n}{p} - \frac{N - n}{1 - p}",
        ),
        (r"At the peak $\hat{p}$, the slope is zero.", r"n \, (1 - \hat{p}) = (N - n) \, \hat{p}"),
        (r"Solve for $\hat{p}$.", r"\hat{p} = \frac{n}{N}"),
    ],
)

GAUSSIAN_ESTIMATES = Derivation(
    "Derive the best mean and spread",
    [
        (
            r"The curve has mean $\mu$, spread $\sigma$, and height $h_i$ at $x_i$. Write $d_i = x_i - \mu$. "
            r"$\exp$ is the exponential function, and $\pi \approx 3.14$.",
            r"h_i = \frac{1}{\sigma \sqrt{2 \pi}} \exp \left( -\frac{d_i^2}{2 \sigma^2} \right)",
        ),
        (
            "The log of the likelihood, $f$, is the sum of the logs of the heights.",
            r"f = -N \, \log (\sigma \sqrt{2 \pi}) - \frac{\sum_i d_i^2}{2 \sigma^2}",
        ),
        (
            r"$\partial f / \partial \mu$ is its slope against $\mu$.",
            r"\frac{\partial f}{\partial \mu} = \frac{1}{\sigma^2} \sum_i (x_i - \mu)",
        ),
        (r"The slope is zero at the best mean, $\hat{\mu}$.", r"\hat{\mu} = \frac{1}{N} \sum_i x_i"),
        (
            r"This is the slope against $\sigma$.",
            r"\frac{\partial f}{\partial \sigma} = -\frac{N}{\sigma} + \frac{\sum_i d_i^2}{\sigma^3}",
        ),
        (
            r"Set it to zero, and multiply by $\sigma^3 / N$. Use the best mean.",
            r"\hat{\sigma}^2 = \frac{1}{N} \sum_i (x_i - \hat{\mu})^2",
        ),
    ],
)

GRADIENT = Derivation(
    "All the lines together",
    [
        (
            "The chain rule multiplies three slopes.",
            r"\frac{\partial L}{\partial w} = \frac{\partial L}{\partial p} \times "
            r"\frac{\partial p}{\partial z} \times \frac{\partial z}{\partial w}",
        ),
        (
            "We know the first two. The score is $w x$ plus terms without $w$, so the third is $x$.",
            r"= \frac{p - y}{p (1 - p)} \times p (1 - p) \times x",
        ),
        ("The factor $p(1 - p)$ cancels.", r"= (p - y) \, x"),
        (
            "The slope of a mean is the mean of the slopes.",
            r"\frac{\partial J}{\partial w} = \frac{1}{N} \sum_i (p_i - y_i) \, x_i",
        ),
    ],
)

MARGIN = Derivation(
    "Derive this form of cross-entropy",
    [
        (
            r"The sigmoid $\sigma$ of the score $z$ is the probability of class 1. Class 0 gets the rest.",
            r"1 - \sigma(z) = \sigma(-z)",
        ),
        (
            "The margin is $z$ for a point of class 1, and $-z$ for class 0. So in both cases the true class "
            "has this probability $q$.",
            r"q = \sigma(m) = \frac{1}{1 + e^{-m}}",
        ),
        ("The loss is minus its log.", r"-\log q = \log (1 + e^{-m})"),
    ],
)

SQUARED_SLOPE = Derivation(
    "Derive the slope of squared error",
    [
        ("This is one row's loss $L$.", r"L = \frac{1}{2} (p - y)^2"),
        (r"$\partial L / \partial p$ is its slope against $p$.", r"\frac{\partial L}{\partial p} = p - y"),
        ("$p$ is the sigmoid of the score $z$.", r"\frac{\partial p}{\partial z} = p (1 - p)"),
        (
            "The chain rule multiplies the two slopes. Nothing cancels.",
            r"\frac{\partial L}{\partial z} = (p - y) \, p (1 - p)",
        ),
    ],
)

NEWTON = Derivation(
    "Derive Newton's step",
    [
        (
            r"After a small step $s$, the cost is close to this parabola $Q$. $\top$ means transpose.",
            r"Q = J + g^\top s + \frac{1}{2} s^\top H s",
        ),
        (r"$\nabla Q$ is the gradient of the parabola.", r"\nabla Q = g + H s"),
        (r"It is zero at the minimum. That gives the best step, $\hat{s}$.", r"\hat{s} = -H^{-1} g"),
        (
            "Now use logistic regression. $X$ is the table of features, with $N$ rows and a column of ones "
            "for the bias. $p$ holds the probabilities, and $y$ the classes.",
            r"g = \frac{1}{N} X^\top (p - y)",
        ),
        ("$R$ is a diagonal matrix. It holds $p(1 - p)$ for each row.", r"H = \frac{1}{N} X^\top R X"),
        (
            "So each step is a least-squares fit, in which a row has weight $p(1 - p)$.",
            r"\hat{s} = -(X^\top R X)^{-1} X^\top (p - y)",
        ),
    ],
)
