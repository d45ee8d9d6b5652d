"""Too small, right and too large; raw and standardised."""

from playground.basics.wording import counted
from playground.lessons.exhibit import WIDE_FIRST, Exhibit, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.readings import weights
from playground.lessons.regression import derivations
from playground.numerics.scaling import Scaler
from playground.optimizers.gd import gradient_descent
from playground.scenes.text import number

TEN = {"dataset": "combat-power", "model": "linear", "optimizer": "gd", "init": "zeros", "scale": "standard"}
SCALE = {"standard": "Standardised", "none": "Raw"}
SMALL, GOOD, SAFE_ON_RAW = 0.02, 0.5, 1e-5


def three_rates(lr: float) -> Exhibit:
    rates = {"run0": SMALL, "run1": GOOD, "run2": lr}
    names = {key: f"Rate {rate:g}" for key, rate in rates.items()}
    runs = (TEN | {"lr": rate, "steps": 20} for rate in rates.values())
    seen = look("compare", *runs).titled(**names, loss="Cost")
    small, good, yours = (run.train.loss for run in seen.runs)
    start = float(seen.run.history.train.loss[0])
    return seen.with_key(list(names.values()), "run0 run1 run2", "loss loss loss").saying(
        f"All start at a cost of {start:,.0f}. Within 20 steps, rate {SMALL} reaches {small:,.0f}, "
        f"rate {GOOD} reaches {good:,.0f}, and rate {lr:g} reaches {yours:,.0f}.",
        start=start,
        small=small,
        good=good,
        yours=yours,
    )


def scaled_or_raw(scale: str) -> Exhibit:
    seen = look("train", TEN | {"lr": GOOD, "steps": 20, "scale": scale})
    first, last = seen.run.history.train.loss[[0, -1]].tolist()
    return seen.arranged("decision loss", columns=WIDE_FIRST).saying(
        f"{SCALE[scale]}, at rate {GOOD}: the cost goes from {first:,.0f} to {number(last)} "
        f"in {counted(seen.run.steps, 'step')}.",
        growth=last / first,
    )


def slow_but_safe(steps: int) -> Exhibit:
    raw = TEN | {"scale": "none", "lr": SAFE_ON_RAW, "steps": steps}
    seen = look("compare", TEN | {"lr": GOOD, "steps": steps}, raw, pictures="overlaid")
    scaled_b, raw_b = (weights(run)[-1] for run in seen.runs)
    return seen.with_key([f"Standardised, rate {GOOD}", f"Raw, rate {SAFE_ON_RAW:.5f}"], "decision").saying(
        f"Raw: b = {number(raw_b)} after {counted(seen.run.steps, 'step')}. "
        f"Standardised: b = {number(scaled_b)} after {seen.runs[0].steps}.",
        raw_b=raw_b,
        scaled_b=scaled_b,
    )


def twenty_steps(lr: float, scale: str) -> Exhibit:
    settings = {"dataset": "six-points", "model": "logistic", "optimizer": "gd", "init": "zeros", "steps": 20}
    seen = look("train", settings | {"lr": lr, "scale": scale})
    cost = seen.run.train.loss
    return seen.arranged("decision loss", columns=WIDE_FIRST).saying(
        f"After 20 steps the cost is {number(cost)}.", cost=cost
    )


LESSON = Lesson(
    "learning-rate",
    "Learning rate and scaling",
    "A small rate is slow. A large rate fails.",
    [
        Step(
            title="Three rates, one start",
            question=f"The *learning rate* sets the length of a step. Rate {SMALL} is slow. Rate {GOOD} "
            "reaches the minimum quickly. When will a rate of 2.1 reach it?",
            guesses=["Sooner", "Later", "Never"],
            answer="Never",
            show=three_rates,
            controls=[
                Control(
                    "lr", "Learning rate", (0.05, 0.2, 0.8, 1.0, 1.5, 1.9, 2.0, 2.1, 2.5), 0.8, taken=[GOOD]
                )
            ],
            trial={"lr": 2.1},
            why="A long step goes past the minimum. If it ends farther away than it began, the next step "
            r"is even longer. The rate $\eta$ must be below $2 / c$.",
            formula=r"\text{distance} \leftarrow (1 - \eta c) \times \text{distance}",
            symbols="The *curvature* $c$ is how fast the slope of the cost changes. Here $c = 1$. The "
            "distance is to the minimum.",
            derivation=derivations.LARGEST_RATE,
        ),
        Step(
            title="The units matter",
            question="So far the feature $x$ was *standardised*: changed to have mean 0 and spread 1. Keep "
            f"rate {GOOD}, but use the raw values, which are in the hundreds. The cost will…",
            guesses=["Fall as before", "Fall slowly", "Grow"],
            answer="Grow",
            show=scaled_or_raw,
            controls=[Control("scale", "Feature", SCALE, "standard")],
            trial={"scale": "none"},
            why="The curvature for the weight $w$ is the mean of $x^2$. Values in the hundreds make it "
            "more than 10,000 times larger. So the same rate is now much too large.",
            formula=r"x' = \frac{x - \text{mean}}{\text{spread}}",
            symbols="$x'$ is the standardised feature. The *spread* is the standard deviation.",
        ),
        Step(
            title="Why not use a tiny rate?",
            question=f"A rate of {SAFE_ON_RAW:.5f} is safe on the raw data. In 10,000 steps, will it reach "
            "the same line as the standardised run?",
            guesses=["Yes", "No"],
            answer="No",
            show=slow_but_safe,
            controls=[Control("steps", "Steps", (20, 100, 1000, 10_000), 20)],
            trial={"steps": 10_000},
            why="On raw data the curvature is large for $w$ and small for the bias $b$. Both use one rate, "
            "which must be safe for $w$. So $b$ moves very slowly. Standardising makes the two curvatures "
            "equal.",
            formula=r"\text{steps needed} \propto \frac{c_\text{largest}}{c_\text{smallest}}",
            symbols=r"$\propto$ means “is proportional to”.",
        ),
    ],
    Challenge(
        task="The same rules are true when the line separates two classes. Reach a cost below 0.1 in 20 "
        "steps.",
        show=twenty_steps,
        controls=[
            Control("lr", "Learning rate", (0.03, 0.1, 0.3, 1.0, 2.0), 0.03),
            Control("scale", "Features", SCALE, "none"),
        ],
        is_met=lambda facts: facts["cost"] < 0.1,
        solution={"lr": 1.0, "scale": "standard"},
        hint="With raw features, none of these rates can do it.",
        moral="Standardise first. Then use the largest rate at which the cost still falls smoothly.",
    ),
    "If the cost rises, lower the rate. If it falls very slowly, standardise the features before you add "
    "steps.",
    [gradient_descent, Scaler.__call__],
)
