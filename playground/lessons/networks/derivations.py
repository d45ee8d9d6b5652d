"""Where softmax and its gradient come from."""

from playground.lessons.lesson import Derivation

SOFTMAX = Derivation(
    "Derive softmax",
    [
        (
            "With two classes, the score is the log odds. Ask the same for any two classes $k$ and $c$.",
            r"\log \frac{P(c \mid x)}{P(k \mid x)} = z_c - z_k",
        ),
        ("Take the exponential.", r"P(c \mid x) = P(k \mid x) \, \frac{e^{z_c}}{e^{z_k}}"),
        (
            "Add this up over all classes $c$. Their probabilities add up to 1.",
            r"1 = P(k \mid x) \, \frac{\sum_c e^{z_c}}{e^{z_k}}",
        ),
        ("Solve for the probability of class $k$.", r"P(k \mid x) = \frac{e^{z_k}}{\sum_c e^{z_c}}"),
    ],
)

TWO_CLASSES = Derivation(
    "From softmax to the sigmoid",
    [
        ("This is softmax for two classes, 0 and 1.", r"P(1 \mid x) = \frac{e^{z_1}}{e^{z_1} + e^{z_0}}"),
        ("Divide the top and the bottom by $e^{z_1}$.", r"= \frac{1}{1 + e^{-(z_1 - z_0)}}"),
        ("This is the sigmoid of the difference.", r"= \sigma(z_1 - z_0)"),
    ],
)

SOFTMAX_GRADIENT = Derivation(
    "Derive the gradient of softmax",
    [
        (
            r"Class $k$ has the score $z_k = w_k \cdot x + b_k$. Softmax turns it into a probability. "
            r"$\sum_c$ adds up over all classes.",
            r"p_k = \frac{e^{z_k}}{\sum_c e^{z_c}}",
        ),
        (
            "One image's loss $L$ is minus the log of the probability of its true class $t$.",
            r"L = -\log p_t = \log \left( \sum_c e^{z_c} \right) - z_t",
        ),
        (
            r"$\partial L / \partial z_k$ is its slope against $z_k$. The first term gives $p_k$. The second "
            "gives $y_k$.",
            r"\frac{\partial L}{\partial z_k} = p_k - y_k",
        ),
        (
            "The slope of $z_k$ against a weight is that weight's pixel. Gradient descent subtracts this "
            "gradient.",
            r"\frac{\partial L}{\partial w_k} = (p_k - y_k) \, x",
        ),
    ],
)

HIDDEN_ERROR = Derivation(
    "Derive a hidden unit's error",
    [
        (
            r"$\partial L / \partial z$ is the slope of the row's loss $L$ against the score. It is the same "
            "as in logistic regression.",
            r"\delta = \frac{\partial L}{\partial z} = p - y",
        ),
        ("The score contains $h_j$ only in the term $v_j h_j$.", r"\frac{\partial z}{\partial h_j} = v_j"),
        (
            "$h_j$ is the sigmoid of the unit's sum $s_j$. This is the sigmoid's slope.",
            r"\frac{\partial h_j}{\partial s_j} = h_j (1 - h_j)",
        ),
        (
            "The sum changes $h_j$, which changes $z$, which changes $L$. The chain rule multiplies the "
            "three slopes.",
            r"\delta_j = \frac{\partial L}{\partial s_j} = \delta \, v_j \, h_j (1 - h_j)",
        ),
    ],
)
