"""Where the formulas of the lessons on generative models come from."""

from playground.lessons.lesson import Derivation

BAYES = Derivation(
    "Derive Bayes' rule",
    [
        (
            "$A_1$ is the probability of box 1 and a blue ball together. It is a shaded area: width times "
            "height. $A_2$ is the same for box 2.",
            r"A_1 = P(1) \, P(\text{blue} \mid 1)",
        ),
        ("A blue ball must come from one of the two boxes.", r"P(\text{blue}) = A_1 + A_2"),
        (
            "We can also find $A_1$ in the other order: first the colour, then the box.",
            r"A_1 = P(\text{blue}) \, P(1 \mid \text{blue})",
        ),
        (
            "Divide by the probability of blue, and use the first line.",
            r"P(1 \mid \text{blue}) = \frac{P(1) \, P(\text{blue} \mid 1)}{P(\text{blue})}",
        ),
    ],
)

SQUARES_CANCEL = Derivation(
    "See the squared terms cancel",
    [
        (
            r"$D_k$ is the squared distance from $x$ to the mean, measured with the shared covariance. "
            r"$\top$ means transpose.",
            r"D_k = (x - \mu_k)^\top \Sigma^{-1} (x - \mu_k)",
        ),
        (
            r"This is the log of the Gaussian. The constant $C$ depends only on $\Sigma$.",
            r"\log \mathcal{N}(x; \mu_k, \Sigma) = C - \frac{1}{2} D_k",
        ),
        (
            "Multiply out the brackets.",
            r"D_k = x^\top \Sigma^{-1} x - 2 \mu_k^\top \Sigma^{-1} x" "\n" r"+ \mu_k^\top \Sigma^{-1} \mu_k",
        ),
        (
            "The first term is the same in every class. So the difference between classes 1 and 2 is linear "
            "in $x$.",
            r"D_2 - D_1 = 2 (\mu_1 - \mu_2)^\top \Sigma^{-1} x"
            "\n"
            r"+ \mu_2^\top \Sigma^{-1} \mu_2 - \mu_1^\top \Sigma^{-1} \mu_1",
        ),
    ],
)

SIGMOID = Derivation(
    "From Bayes' rule to the sigmoid",
    [
        (
            r"$A_k$ is the prior of class $k$, times its likelihood $p(x \mid k)$.",
            r"A_k = P(k) \, p(x \mid k)",
        ),
        (
            "Bayes' rule gives the probability of class 1. Divide the top and the bottom by $A_1$.",
            r"P(1 \mid x) = \frac{A_1}{A_1 + A_0}" "\n" r"= \frac{1}{1 + A_0 / A_1}",
        ),
        (
            r"The log odds are $z = \log (A_1 / A_0)$. This gives the sigmoid $\sigma$, for any likelihood.",
            r"= \frac{1}{1 + e^{-z}} = \sigma(z)",
        ),
        (
            r"The log of a Gaussian is a constant minus $D_k / 2$. $\top$ means transpose.",
            r"D_k = (x - \mu_k)^\top \Sigma^{-1} (x - \mu_k)",
        ),
        (
            r"With a shared $\Sigma$, the two constants cancel.",
            r"z = \log \frac{P(1)}{P(0)} + \frac{D_0 - D_1}{2}",
        ),
        (
            r"Multiply out the brackets. The squared term $x^\top \Sigma^{-1} x$ cancels too.",
            r"\frac{D_0 - D_1}{2} = (\mu_1 - \mu_0)^\top \Sigma^{-1} x"
            "\n"
            r"- (\mu_1 - \mu_0)^\top \Sigma^{-1} \frac{\mu_0 + \mu_1}{2}",
        ),
        ("The factor of $x$ is $w$.", r"w = \Sigma^{-1} (\mu_1 - \mu_0)"),
        ("The other terms are $b$.", r"b = \log \frac{P(1)}{P(0)} - w \cdot \frac{\mu_0 + \mu_1}{2}"),
        ("So the result is logistic regression's formula.", r"P(1 \mid x) = \sigma(w \cdot x + b)"),
    ],
)

THRESHOLD = Derivation(
    "Derive the best threshold",
    [
        (
            "A point is B with probability $p$. If we predict A, the expected harm is $E_A$.",
            r"E_A = p \, C_\text{miss}",
        ),
        ("If we predict B, the harm comes from a false alarm.", r"E_B = (1 - p) \, C_\text{false alarm}"),
        (
            "Choose the smaller harm. The two are equal when $p$ is the threshold $t$.",
            r"t \, C_\text{miss} = (1 - t) \, C_\text{false alarm}",
        ),
        ("Solve for $t$.", r"t = \frac{C_\text{false alarm}}{C_\text{false alarm} + C_\text{miss}}"),
    ],
)
