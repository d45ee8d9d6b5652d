"""Newton's method: jump to the bottom of the parabola that matches J's slope and curvature."""

from collections.abc import Callable, Iterator

import numpy as np

from playground.arrays import Matrix, Vector
from playground.kinds import Choice
from playground.objective import Objective
from playground.optimizers.optimizer import Optimizer, Update
from playground.setting import Setting

DAMPINGS = (0.0, *4.0 ** np.arange(-12, 13))  # tried in turn, as multiples of the gradient's length
ROUNDING = 1e-14


def newton(objective: Objective, theta: Vector, damping: str) -> Iterator[Update]:
    """theta <- theta - inv(H) g.

    Far from the minimum the parabola can be a poor guide. Damped, the step is inv(H + d I) g with the least
    d that lowers J: more d means a shorter step, closer to plain downhill.
    """
    value = objective.value(theta)
    while True:
        gradient, hessian = objective.gradient(theta), objective.hessian(theta)
        if not np.isfinite(hessian).all():
            return
        solve = solver(hessian, objective.resolution)
        for d in np.linalg.norm(gradient) / objective.target_size * np.array(DAMPINGS):
            step = solve(gradient, d)
            if damping == "none":
                break
            # Where J is a tilted plane, H is blind to the slope and plain Newton would stand still.
            sees_slope = d > 0 or np.linalg.norm(hessian @ step) > np.linalg.norm(gradient) / 2
            new_value = objective.value(theta - step)
            if sees_slope and new_value <= value * (1 + ROUNDING) - 0.1 * gradient @ step:
                value = new_value
                break
        else:
            return
        if np.abs(step).max() <= ROUNDING * np.abs(theta).max():
            return
        theta = theta - step
        yield Update(theta, damping=float(d))


def solver(hessian: Matrix, resolution: float) -> Callable[[Vector, float], Vector]:
    """inv(H + d I) g for any d, from one decomposition.

    Directions with no curvature (a duplicate column makes one) are left alone. Negative curvature is taken
    as positive, so that the step heads downhill and not for a summit.
    """
    scale = np.sqrt(np.maximum(hessian.diagonal(), 1))  # one huge penalty mustn't make the rest look flat
    curvatures, directions = np.linalg.eigh(hessian / scale / scale[:, None])
    curvatures, directions = np.abs(curvatures), directions / scale[:, None]
    flat = max(ROUNDING, resolution**2) * curvatures.max() + 1e-290

    def solve(gradient: Vector, d: float) -> Vector:
        return directions @ (gradient @ directions / np.where(curvatures + d > flat, curvatures + d, np.inf))

    return solve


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
