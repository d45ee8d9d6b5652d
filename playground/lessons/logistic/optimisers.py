"""Gradient descent, SGD and Newton's method from one start."""

from playground.analysis.comparison import distances_to_optimum
from playground.basics.wording import counted
from playground.lessons.exhibit import WIDE_FIRST, Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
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
        f"{run.experiment.optimizer.label} {'settles' if run.status == 'converged' else 'is still moving'} "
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
        f"From every weight at {start}, Newton {'settles' if settled else 'has blown up'} after "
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
    "Three ways down the same hill.",
    [
        Step(
            title="A race",
            question="Gradient descent (GD) reads every row for each step. *Stochastic* descent (SGD) reads "
            "five. Newton's method also measures the curvature. How many steps will it need?",
            guesses=["Under 10", "About 50", "Hundreds"],
            answer="Under 10",
            show=three_ways,
            controls=[Control("field", "Runners", {"two": "GD and SGD", "all": "Newton too"}, "two")],
            trial={"field": "all"},
            why="Newton fits a bowl to the cost and jumps the weights $\\theta$ to its bottom. Each jump is "
            "a least-squares fit with rows weighted by $p(1 - p)$: few steps, but dear ones when features "
            "are many.",
            formula=r"\theta \leftarrow \theta - (X^\top R X)^{-1} X^\top (p - y)"
            "\n"
            r"R = \text{diag}(p (1 - p))",
        ),
        Step(
            title="Calm the jitter",
            question="SGD's steps are cheap, but each is a little off course, so it never comes to rest. Let "
            "its rate shrink as it goes. It will end…",
            guesses=["Closer to the best", "Further away"],
            answer="Closer to the best",
            show=settling,
            controls=[Control("decay", "Rate decay", DECAYS, 0.0)],
            trial={"decay": 0.01},
            why="The jitter grows with the rate. Long early steps cover the distance, and short late ones "
            "average the noise away. But shrink too fast, and it stalls before it arrives.",
            formula=r"\eta_t = \frac{\eta}{1 + \text{decay} \times t}",
        ),
        Step(
            title="Newton's weakness",
            question="Plain Newton trusts its bowl completely. Start it with every weight at 5, where the "
            "model is very sure of itself. It will…",
            guesses=["Arrive as before", "Crawl", "Blow up"],
            answer="Blow up",
            show=far_start,
            controls=[
                Control("start", "Start at", (0, 1, 2, 3, 5), 0),
                Control("damping", "Steps", {"none": "Plain", "auto": "Damped"}, "none"),
            ],
            trial={"start": 5},
            then={"damping": "auto"},
            why="Where the model is sure, the cost is nearly straight, so the fitted bowl's bottom is far "
            "away. *Damping* shortens the jump until the cost really falls. Switch it on.",
            formula=r"\theta \leftarrow \theta - (H + d I)^{-1} \nabla J",
        ),
        Step(
            title="A hill with no bottom",
            question="A line separates these six points, and GD soon finds one. Run on to 10,000 steps. The "
            "weights will…",
            guesses=["Settle", "Keep growing", "Shrink"],
            answer="Keep growing",
            show=no_bottom,
            controls=[Control("steps", "Steps", (300, 1000, 3000, 10_000), 300)],
            trial={"steps": 10_000},
            why="Once every point is right, scaling the weights up always lowers the cost, so no weights are "
            "best. No optimiser can mend that. An L2 penalty gives the hill a bottom.",
            formula=r"J(k w, k b) \to 0 \quad \text{as} \quad k \to \infty",
        ),
    ],
    Challenge(
        task="Tune SGD so that, late in its 1,000 steps, it stays within 0.04 of the best weights on "
        "average.",
        show=settling,
        controls=[
            Control("lr", "Learning rate", (0.03, 0.1, 1.0, 3.0), 0.03),
            Control("decay", "Rate decay", DECAYS, 0.0),
        ],
        is_met=lambda facts: facts["late"] < 0.04,
        solution={"lr": 1.0, "decay": 0.01},
        hint="A small constant rate is too slow, and a large one too noisy. Start large and shrink.",
        moral="Bold at first and careful later: large networks are trained on schedules like this one.",
    ),
    "Use Newton when features are few, and SGD when rows are many. Compare them by work done, not by steps.",
    [sgd, newton],
)
