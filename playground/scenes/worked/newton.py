"""Newton's method: each row's weight in the Hessian, the Hessian, and the parabola that a step follows."""

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.scenes import style
from playground.scenes.figures import pairs, separate
from playground.scenes.layers import Labels, Lines, Markers
from playground.scenes.panels import Axis, Block, Plot, Sentence, Table, TextPanel
from playground.scenes.text import number, numbers
from playground.scenes.worked.gradient import chance_to_place, class_of, input_meaning, predicted
from playground.scenes.worked.row_sums import RowSum, row_table
from playground.scenes.worked.steps import Steps
from playground.scenes.worked.sums import tamed, to_digits

COLUMNS, MOST_SHOWN = 3, 9  # of the Hessian: in one table, and in all
SHARES = np.linspace(-0.5, 2.5, 25)  # of the step
HERE, THERE = 4, 12  # where the shares are 0 and 1
SOFTMAX_WEIGHTS = (
    "It is a mean over the rows of a row weight times two inputs. Within one class, the row weight is "
    "p(1 − p). Between two classes, it is minus the product of their probabilities."
)
SINGULAR = (
    "Adding one number to every class's score changes no probability, so this Hessian has no inverse. "
    "Newton's method leaves that direction out."
)


def row_weights(steps: Steps, drawn: Indices) -> tuple[TextPanel, Matrix]:
    """The chosen parameter's entry on the Hessian's diagonal, and (frames, drawn rows) weights."""
    objective, link, loss = steps.objective, steps.link, steps.experiment.loss
    assert link
    x, is_chance = objective.data.X[:, link.source], loss.probabilistic
    sums, cells, weights = [], [], []
    for frame, theta in enumerate(steps.before):
        curvature = objective.curvature(theta, objective.data)[:, link.unit, link.unit]
        sums.append(worked := RowSum(steps.rows(frame), [x, x, curvature]))
        scores, place = objective.function.forward(theta, objective.data.X[worked.rows])[-1], worked.places[2]
        chances = [
            chance_to_place(round(p, -place), place) for p in predicted(scores, link.unit, True).tolist()
        ]
        cells.append([worked.exact_factor(0), *[chances] * is_chance, worked.factor(2)])
        weights.append(curvature[drawn])
    is_usual = loss.name == "cross-entropy"
    weight = "p(1 − p)" if is_usual and not steps.is_weighted else "r"
    words = [input_meaning(steps), *([f"p is P({class_of(steps, link.unit)})."] if is_chance else [])]
    if weight == "r":
        meaning = "p(1 − p)" if is_usual else "the second derivative of its loss"
        words.append(f"A row's weight r is {meaning}{', times its class weight' * steps.is_weighted}.")
    words += ["The penalty adds L2."] * bool(steps.strength)
    blocks: list[Block] = [
        Sentence([" ".join(words)]),
        row_table(
            steps.numbers, ["Row", "x", *["p"] * is_chance, weight, f"{weight}·x²"], sums, cells, drawn
        ),
        Sentence([f"curvature = {each.mean(steps.strength)[0]}" for each in sums], formula=True),
    ]
    title = f"The curvature along {steps.name}, row by row"
    return TextPanel("rows", title, blocks), tamed(np.array(weights))


def hessians(steps: Steps) -> Array:
    """(frames, shown, shown), for the parameters around the chosen one."""
    shown = steps.around_chosen(MOST_SHOWN)
    part = slice(shown.start, shown.stop)
    H = tamed(np.array([steps.objective.hessian(theta)[part, part].copy() for theta in steps.before]))
    return H * (np.abs(H) >= 1e-13 * np.abs(H).max(axis=(1, 2), keepdims=True))  # or it is only rounding


def hessian_panels(steps: Steps) -> list[TextPanel]:
    """A few columns in each, so that a narrow screen can stack them."""
    H, names = hessians(steps), [steps.names[j] for j in steps.around_chosen(MOST_SHOWN)]
    tints = np.abs(H) / np.maximum(np.abs(H).max(axis=(1, 2), keepdims=True), 1e-300)
    panels = []
    for first in range(0, len(names), COLUMNS):
        columns = range(first, min(first + COLUMNS, len(names)))
        rows = [[[name], *(numbers(H[:, i, j]) for j in columns)] for i, name in enumerate(names)]
        title = "More columns" if first else "The Hessian"
        table = Table(["", *(names[j] for j in columns)], rows, shades=0.6 * tints[..., columns])
        panels.append(TextPanel(f"hessian{first // COLUMNS}", title, [table]))
    return panels


def about_hessian(steps: Steps) -> TextPanel:
    words = ["An entry says how the gradient of one weight changes when another weight grows."]
    if len(steps.names) > MOST_SHOWN:
        words.append(f"This is {MOST_SHOWN} of the {len(steps.names):,} weights. Choose another to see more.")
    if steps.experiment.outputs > 1 and steps.experiment.loss.probabilistic:
        words += [SOFTMAX_WEIGHTS, SINGULAR]
    return TextPanel("about", "", [Sentence([each]) for each in words])


def parabola(steps: Steps) -> tuple[Plot, list[Block]]:
    """The cost along the line of each step, and the parabola with the same slope and curvature."""
    objective, changes = steps.objective, steps.after - steps.before
    slopes = tamed((steps.gradients * changes).sum(axis=1))
    lines = list(zip(steps.before, changes, strict=True))
    bends = tamed(np.array([change @ objective.hessian(theta) @ change for theta, change in lines]))
    costs = tamed(np.array([objective.value(theta + SHARES[:, None] * change) for theta, change in lines]))
    start = costs[:, [HERE]]
    # Each step gains far less than the one before, so heights are measured against its own slope.
    unit = np.maximum(np.abs(slopes[:, None]), 1e-300)
    curve = np.clip((slopes[:, None] * SHARES + bends[:, None] * SHARES**2 / 2) / unit, -50, 50)
    is_visible = unit > 1e-12 * np.abs(start)  # or the cost's own rounding is all that would be drawn
    truth = np.where(is_visible, np.clip((costs - start) / unit, -50, 50), curve)
    ends = pairs(SHARES, truth)[:, [HERE, THERE]]
    texts = [_told_apart(*frame) for frame in costs[:, [HERE, THERE]].tolist()]
    drop = separate(np.stack([pairs(np.ones(1), curve[:, [THERE]]), ends[:, [1]]], axis=2))
    plot = Plot(
        "parabola",
        "The parabola that the step jumps down",
        "The cost along the line of the step, beside a parabola with the same slope and curvature.",
        Axis("t: how far along the step", (-0.5, 2.5), ticks=[(0, "0: before"), (1, "1: after"), (2, "2")]),
        Axis("cost (magnified)", (-1.15, 0.7), ticks=()),
        [
            Lines(pairs(SHARES, truth), "ink", 3, name="true cost"),
            Lines(pairs(SHARES, curve), style.PINK, 3, style.DASHED, name="parabola"),
            Lines(drop, "muted", 1.5),
            Markers(ends, "ink", "plus", 18),
            Labels(ends[:, :1], [[before] for before, _ in texts], offset=(44, 14)),
            Labels(np.maximum(ends[:, 1:], -1.02), [[after] for _, after in texts], offset=(0, -20)),
        ],
    )
    meaning = (
        "Along the step, the parabola is cost + s·t + c·t²/2. Its slope s is gradient · change, "
        "and its curvature c is change · (Hessian × change)."
    )
    return plot, [
        Sentence([meaning]),
        Sentence([*map(_bottom, slopes.tolist(), bends.tolist(), strict=True)], formula=True),
    ]


def _bottom(slope: float, bend: float) -> str:
    """Two digits, since the numbers that they come from are printed with three."""
    s, c = to_digits(slope, 2), to_digits(bend, 2)
    given = f"s = {number(s, 2)} and c = {number(c, 2)}"
    if c <= 0:
        return f"{given}\nThis parabola has no lowest point."
    return f"{given}\nlowest at t = −s ÷ c = {number(to_digits(-s / c), 2)}"


def _told_apart(before: float, after: float) -> tuple[str, str]:
    digits = next((n for n in range(3, 8) if number(before, n) != number(after, n)), 3)
    return number(before, digits), number(after, digits)
