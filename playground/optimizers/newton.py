"""Newton's method: jump to the bottom of the parabola that matches J's slope and curvature."""

import math
from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from playground.arrays import Matrix, Vector
from playground.kinds import Choice
from playground.objective import Objective
from playground.optimizers.optimizer import Optimizer, Update
from playground.setting import Setting

Solver = Callable[[Vector, float], Vector]

DAMPINGS = tuple(4.0**power for power in range(-12, 13))  # as multiples of the gradient's length
ROUNDING = 1e-14
ROUGH_STEPS = 2
SMALL_STEP = 1e-3


def newton(objective: Objective, theta: Vector, damping: str) -> Iterator[Update]:
    """theta <- theta - inv(H) g, or with damping the first of `trials` that lowers J.

    H costs far more than g, so it is spared where it hardly matters: the first steps are rough anyway and
    take it from a sample of a tall table, and a very small step leaves it as it was.
    """
    hessian = None
    rough = objective.sampled() if damping == "auto" and objective.loss.probabilistic else objective
    for taken in count():
        gradient, is_fresh = objective.gradient(theta), hessian is None
        if hessian is None:
            hessian = (rough if taken < ROUGH_STEPS else objective).hessian(theta)
            if not math.isfinite(length(hessian.diagonal())):
                return
            solve = solver(hessian, objective.resolution)
        for step, d in trials(objective, gradient, hessian, solve, damping):
            update = Update(theta - step, damping=d, rough=taken < ROUGH_STEPS and rough is not objective)
            if damping == "none" or lowers(objective, theta, gradient, update.theta, step):
                break
        else:
            return
        size = length(step)
        if not size > ROUNDING * length(theta):
            return
        if size > SMALL_STEP or not is_fresh or taken < ROUGH_STEPS:
            hessian = None
        theta = update.theta
        yield update


def trials(
    objective: Objective, gradient: Vector, hessian: Matrix, solve: Solver, damping: str
) -> Iterator[tuple[Vector, float]]:
    """The steps inv(H + d I) g, with d. More d means a shorter step, closer to plain downhill."""
    full = solve(gradient, 0)
    # Where J is a tilted plane, H is blind to the slope and the full step would stand still.
    if damping == "none" or length(hessian.dot(full)) > length(gradient) / 2:
        yield full, 0.0
    for multiple in DAMPINGS:
        d = multiple * length(gradient) / objective.target_size
        yield solve(gradient, d), d


def lowers(objective: Objective, theta: Vector, gradient: Vector, after: Vector, step: Vector) -> bool:
    """Whether J falls by a fair share of what its slope promised."""
    if objective.loss.convex and objective.gradient(after).dot(step) >= 0:
        return True  # on a bowl, ground that still slopes down at the end of a step did so all along it
    enough = objective.value(theta) * (1 + ROUNDING) - 0.1 * gradient.dot(step)
    return bool(objective.value(after) <= enough)


def solver(hessian: Matrix, resolution: float) -> Solver:
    """inv(H + d I) g for any d, from one decomposition.

    Directions with no curvature (a duplicate column makes one) are left alone. Negative curvature is taken
    as positive, so that the step heads downhill and not for a summit.
    """
    if max(hessian.diagonal().tolist()) <= 1:
        curvatures, directions = np.linalg.eigh(hessian)
    else:  # one huge penalty mustn't make the other directions look flat
        scale = np.maximum(hessian.diagonal(), 1)[:, None] ** -0.5
        curvatures, directions = np.linalg.eigh(scale * hessian * scale.T)
        directions *= scale
    sizes = [abs(curvature) for curvature in curvatures.tolist()]
    flat = max(ROUNDING, resolution**2) * max(sizes) + 1e-290

    def solve(gradient: Vector, d: float) -> Vector:
        damped = np.array([size + d if size + d > flat else math.inf for size in sizes])
        return directions.dot(gradient.dot(directions) / damped)

    return solve


def length(vector: Vector) -> float:
    return math.hypot(*vector.tolist())


DAMPING = Setting(
    "damping",
    "Damping",
    "Damped steps are shortened until the loss falls, so any start works. Undamped ones can blow up.",
    Choice({"auto": "Damped", "none": "Undamped"}),
    "auto",
)

OPTIMIZER = Optimizer(
    "newton",
    "Newton",
    "Newton's method: uses curvature to arrive in a few costly steps.",
    newton,
    "θ ← θ − Hessian⁻¹ × gradient",
    (DAMPING,),
    second_order=True,
)
