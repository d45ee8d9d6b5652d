"""The chain rule through a network, and why a gradient can vanish on the way."""

from playground.basics.wording import counted
from playground.lessons.exhibit import Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.networks import derivations
from playground.lessons.networks.network import CASCADE
from playground.models.network import Network
from playground.numerics.probability import sigmoid
from playground.scenes.one_step import only_step
from playground.scenes.panels import FITTED
from playground.scenes.text import number
from playground.scenes.worked.chain import Passage, layer_sizes
from playground.scenes.worked.steps import Steps
from playground.training.runs import Run

XOR = CASCADE | {"model": "network", "hidden": (2,), "init": "random", "scale": "none", "lr": 5}
DEEP = {"dataset": "moons", "samples": 100, "test": 0, "model": "network", "optimizer": "gd", "steps": 1}
CORNERS = {"1": "(0, 0)", "2": "(0, 1)", "3": "(1, 0)", "4": "(1, 1)"}
ACTIVATIONS = {"sigmoid": "Sigmoid", "tanh": "Tanh", "relu": "ReLU"}


def _opened(part: str, row: str, at: int, seed: int = 0) -> tuple[Exhibit, Passage]:
    seen = look("step", XOR | {"seed": seed, "steps": at}, part=part, row=row, at=at)
    seen = seen.arranged("network", "chain", rows=(1, FITTED)).large()
    return seen, Passage(Steps(only_step(seen.run, at, Run)), int(row) - 1)


def forwards(row: str) -> Exhibit:
    seen, passage = _opened("forward", row, 1000)
    z = passage.values[-1][0]
    p, y = float(sigmoid(z)[0]), passage.targets[0, 0]
    caption = f"At {CORNERS[row]} the score is {number(z[0])}, so p = {number(p)}. The true y is {y:g}."
    return seen.saying(caption, p=p, y=y, weight=passage.weights[0][0, 0, 0])


def backwards(at: int, seed: int = 0) -> Exhibit:
    seen, passage = _opened("back", "4", at, seed)
    hidden, (out,) = (abs(errors[0]) for errors in passage.errors)
    caption = f"The output's error has size {number(out, 2)}. "
    caption += f"The larger hidden error has size {number(hidden.max(), 2)}."
    return seen.saying(caption, out=out, hidden=hidden.max())


def one_weight(row: str) -> Exhibit:
    seen, passage = _opened("back", row, 1)
    x1, error = passage.values[0][0, 0], passage.errors[0][0, 0]
    caption = f"At {CORNERS[row]}, the input of this weight is x1 = {x1:g}."
    return seen.saying(caption, gradient=error * x1, error=error)


def deep(layers: int = 4, activation: str = "sigmoid", seed: int = 4) -> Exhibit:
    seen = look("step", DEEP | {"hidden": (4,) * int(layers), "activation": activation, "seed": seed})
    first, *_, last = layer_sizes(Steps(seen.run))[-1].tolist()
    return seen.arranged("network sizes", columns=(4, 3)).saying(
        f"With {counted(layers, 'hidden layer')}, the first layer's gradient is "
        f"{number(first / last, 2)} times the size of the last layer's.",
        share=first / last,
    )


LESSON = Lesson(
    "backpropagation",
    "Backpropagation",
    "Values flow forwards, and errors flow back.",
    [
        Step(
            title="Values flow forwards",
            question="This network has learned XOR. Each unit adds up weight × value over its inputs, plus "
            "a bias. Give it the row (0, 1) instead of (1, 1). What changes?",
            guesses=["The weights", "The units' values", "Both"],
            answer="The units' values",
            show=forwards,
            controls=[Control("row", "Row", CORNERS, "4")],
            trial={"row": "2"},
            why="All rows share the weights, but each row gives its own values. Hidden unit $j$ passes on "
            r"$h_j$, the sigmoid $\sigma$ of its sum. The weights $v$ and the bias $c$ turn these into the "
            "score $z$.",
            symbols="$x$ is the row. Unit $j$ has weights $w_j$ and bias $b_j$. $p$ is the probability of "
            "class 1.",
            formula=r"h_j = \sigma(w_j \cdot x + b_j)"
            "\n"
            r"z = v_1 h_1 + v_2 h_2 + c"
            "\n"
            r"p = \sigma(z)",
        ),
        Step(
            title="Errors flow back",
            question="A unit's *error* is the slope of the row's loss against that unit's sum. It is the "
            "purple number. At step 1,000 the output's error is near 0. The hidden units' errors will be…",
            guesses=["Near 0 too", "As large as now", "Larger"],
            answer="Near 0 too",
            show=backwards,
            controls=[Control("at", "Step", (1, 100, 300, 1000), 1)],
            trial={"at": 1000},
            why=r"The output's error $\delta$ is $p - y$, as in logistic regression. It flows back to unit "
            "$j$ through the weight $v_j$, and then through the sigmoid's slope. This is *backpropagation*.",
            symbols=r"$y$ is the true class. $\delta_j$ (delta) is the error of hidden unit $j$.",
            derivation=derivations.HIDDEN_ERROR,
            formula=r"\delta = p - y" "\n" r"\delta_j = \delta \times v_j \times h_j (1 - h_j)",
        ),
        Step(
            title="Error times input",
            question="The orange weight carries $x_1$ into $h_1$. Choose the row (0, 1). The unit still "
            "has an error. This row's gradient for the orange weight will be…",
            guesses=["Larger", "Of the opposite sign", "Exactly 0"],
            answer="Exactly 0",
            show=one_weight,
            controls=[Control("row", "Row", CORNERS, "4")],
            trial={"row": "2"},
            why="A weight's gradient is its unit's error times its input. If the input is 0, the weight "
            "has no effect on this row's loss $L$. A step uses the mean gradient over the rows.",
            symbols=r"$w_{j1}$ is the weight from $x_1$ to unit $j$. $\partial L / \partial w_{j1}$ is the "
            "slope of $L$ against it.",
            formula=r"\frac{\partial L}{\partial w_{j1}} = \delta_j \times x_1",
        ),
        Step(
            title="The vanishing gradient",
            question="The bars show the size of each layer's gradient, at the first step. Use four layers "
            "of sigmoid units. Compared with the last layer's gradient, the first layer's will be…",
            guesses=["Much smaller", "About the same", "Much larger"],
            answer="Much smaller",
            show=deep,
            controls=[Control("layers", "Hidden layers", (1, 2, 3, 4), 1)],
            trial={"layers": 4},
            why="At each layer the error is multiplied by the sigmoid's slope, which is at most 1/4. "
            "So the first layer gets a tiny error, and learns slowly. This is the *vanishing gradient*.",
            formula=r"h (1 - h) \le \frac{1}{4}" "\n" r"\left( \frac{1}{4} \right)^4 = \frac{1}{256}",
        ),
    ],
    Challenge(
        task="Keep four hidden layers. Make the first layer's gradient at least a fifth of the size of the "
        "last layer's.",
        show=deep,
        controls=[Control("activation", "Activation", ACTIVATIONS, "sigmoid")],
        is_met=lambda facts: facts["share"] >= 0.2,
        solution={"activation": "tanh"},
        hint="The *activation* is the function that a unit applies to its sum. You need one with a steeper "
        "slope.",
        moral="The slopes of tanh and ReLU can reach 1, so more of the error passes back. That is one "
        "reason why deep networks rarely use sigmoid hidden units.",
    ),
    "Errors flow back by the chain rule. Each weight's gradient is its unit's error times its input.",
    [Network.errors, Network.backward],
)
