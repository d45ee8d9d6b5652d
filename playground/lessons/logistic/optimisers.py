"""Gradient descent, SGD and Newton's method from one start."""

from playground.analysis.comparison import distances_to_optimum
from playground.basics.wording import counted
from playground.lessons.exhibit import WIDE_FIRST, Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.logistic import derivations
from playground.lessons.readings import weights
from playground.optimizers.newton import newton
from playground.optimizers.sgd import sgd
from playground.scenes.text import number

CLOUDS = {"dataset": "linear", "samples": 200, "noise": 1.3, "test": 0, "model": "logistic", "init": "zeros"}
GD = {"optimizer": "gd", "lr": 1, "steps": 1000}
SGD = {"optimizer": "sgd", "batch": 5, "lr": 1, "steps": 1000}
SIX = {"dataset": "six-points", "model": "logistic", "optimizer": "gd", "scale": "none", "init": "zeros"}
DECAYS = (0.0, 0.003, 0.01, 0.03, 0.1, 1.0)


def _race(seed: int, *methods: Settings) -> Exhibit:
    runs = ({**CLOUDS, "seed": seed, **method} for method in methods)
    seen = look("compare", *runs, pictures="overlaid")
    return seen.with_key([run.experiment.optimizer.label for run in seen.runs], "decision distance")


def three_ways(field: str, seed: int = 0) -> Exhibit:
    seen = _race(seed, GD, SGD, *[{"optimizer": "newton"}] * (field == "all"))
    endings = (
        f"{run.experiment.optimizer.label} {'arrives' if run.status == 'converged' else 'is still moving'} "
        f"after {run.steps:,} steps."
        for run in seen.runs
    )
    return seen.saying(" ".join(endings), **{run.experiment["optimizer"]: run.steps for run in seen.runs})


def settling(decay: float, lr: float = 1, seed: int = 0) -> Exhibit:
    seen = _race(seed, GD, SGD | {"decay": decay, "lr": lr})
    distances = distances_to_optimum(seen.run)
    assert distances is not None
    late = float(distances[seen.run.history.positions > 0.8 * seen.run.steps].mean())
    return seen.saying(
        f"Over the last fifth of its steps, SGD is on average {number(late, 2)} from the best weights.",
        late=late,
    )


def far_start(start: int, damping: str, seed: int = 0) -> Exhibit:
    method = {"optimizer": "newton", "damping": damping, "init": (start,) * 3, "seed": seed}
    seen = look("train", CLOUDS | method)
    settled = seen.run.status == "converged"
    return seen.arranged("decision loss", columns=WIDE_FIRST).saying(
        f"From weights of {start}, Newton {'arrives' if settled else 'has failed'} after "
        f"{counted(seen.run.steps, 'step')}, at a cost of {number(seen.run.train.loss)}.",
        settled=settled,
    )


def no_bottom(steps: int) -> Exhibit:
    seen = look("train", SIX | {"lr": 0.1, "steps": steps})
    w1, w2, b = weights(seen.run)
    return seen.arranged("decision loss", columns=WIDE_FIRST).saying(
        f"After {seen.run.steps:,} steps at rate 0.1: w = ({w1:.6f}, {w2:.6f}), b = {b:.6f}, "
        f"and the cost is {number(seen.run.train.loss)}.".replace("-", "−"),
        w1=w1,
        w2=w2,
        b=b,
    )


LESSON = Lesson(
    "optimisers",
    "GD, SGD, Newton",
    "Three ways to find the lowest cost.",
    [
        Step(
            title="Three methods",
            question="Each step of gradient descent (GD) reads all rows. *Stochastic* GD (SGD) reads five. "
            "Newton's method also uses the curvature. How many steps will it need?",
            guesses=["Under 10", "About 50", "Hundreds"],
            answer="Under 10",
            show=three_ways,
            controls=[Control("field", "Methods", {"two": "GD and SGD", "all": "Newton too"}, "two")],
            trial={"field": "all"},
            why="Newton's method fits a parabola to the cost $J$, and jumps to its minimum. It needs few "
            "steps. But each step is slow when there are many features.",
            formula=r"\theta \leftarrow \theta - H^{-1} g",
            symbols=r"$\theta$ is all the weights. The gradient $g$ holds the slopes of $J$. The *Hessian* "
            "matrix $H$ holds its curvatures.",
            derivation=derivations.NEWTON,
        ),
        Step(
            title="Reduce the noise",
            question="SGD's steps are fast, but each has a random error. So SGD never stops moving. Let "
            "its learning rate *decay*: get smaller at each step. It will end…",
            guesses=["Closer to the best", "Farther away"],
            answer="Closer to the best",
            show=settling,
            controls=[Control("decay", "Rate decay", DECAYS, 0.0)],
            trial={"decay": 0.01},
            why="A larger rate gives more noise. Long early steps get near the minimum. Short late steps "
            "reduce the noise. But if the rate falls too fast, SGD almost stops before it arrives.",
            formula=r"\eta_t = \frac{\eta}{1 + \text{decay} \times t}",
            symbols=r"$\eta$ is the first learning rate, and $\eta_t$ is the rate at step $t$.",
        ),
        Step(
            title="When Newton fails",
            question="Plain Newton always takes the whole jump. Start with every weight at 5, where the "
            "model is very sure. It will…",
            guesses=["Arrive as before", "Arrive slowly", "Jump far away"],
            answer="Jump far away",
            show=far_start,
            controls=[
                Control("start", "Start at", (0, 1, 2, 3, 5), 0),
                Control("damping", "Steps", {"none": "Plain", "auto": "Damped"}, "none"),
            ],
            trial={"start": 5},
            then={"damping": "auto"},
            why="Where the model is sure, the cost has almost no curvature. So the parabola's minimum is "
            "far away. *Damping* shortens the jump until the cost really falls. Choose Damped.",
            formula=r"\theta \leftarrow \theta - (H + d I)^{-1} g",
            symbols="$d$ is the amount of damping. $I$ is the identity matrix.",
        ),
        Step(
            title="A cost with no minimum",
            question="A line can separate these six points, and GD soon finds one. Continue to 10,000 "
            "steps. The weights will…",
            guesses=["Stop changing", "Keep growing", "Shrink"],
            answer="Keep growing",
            show=no_bottom,
            controls=[Control("steps", "Steps", (300, 1000, 3000, 10_000), 300)],
            trial={"steps": 10_000},
            why="When every point is right, larger weights always give a lower cost. So no weights are the "
            "best, and no optimiser can find them. With an L2 penalty, the cost has a minimum again.",
            formula=r"J(k w, k b) \to 0 \quad \text{as} \quad k \to \infty",
            symbols=r"The weights $w$ and the bias $b$ are all multiplied by $k$. $\to$ means “gets close "
            "to”.",
        ),
    ],
    Challenge(
        task="Choose SGD's rate and decay. In the last 200 steps, its mean distance from the best weights "
        "must be below 0.04.",
        show=settling,
        controls=[
            Control("lr", "Learning rate", (0.03, 0.1, 1.0, 3.0), 0.03),
            Control("decay", "Rate decay", DECAYS, 0.0),
        ],
        is_met=lambda facts: facts["late"] < 0.04,
        solution={"lr": 1.0, "decay": 0.01},
        hint="A small constant rate is too slow. A large one is too noisy. Start with a large rate, and "
        "let it decay.",
        moral="Take long steps first and short steps later. Large networks are trained in this way too.",
    ),
    "Use Newton's method when there are few features. Use SGD when there are many rows. Compare them by "
    "the work that they do, not by their steps.",
    [sgd, newton],
)
