"""Newton's method: jump to the bottom of the parabola that matches J's slope and curvature."""

from collections.abc import Iterator

import numpy as np

from playground.arrays import Vector
from playground.numerics.solving import ROUNDING, solve
from playground.objective import Objective
from playground.optimizers.damping import damped_step
from playground.optimizers.optimizer import Optimizer, Update
from playground.settings.setting import Setting
from playground.settings.values import Choice


def newton(objective: Objective, theta: Vector, damping: str) -> Iterator[Update]:
    """theta <- theta - inv(H) g. Damping adds d to H's diagonal if the full step would not lower J."""
    while True:
        g, H = objective.gradient(theta), objective.hessian(theta)
        if not np.isfinite(H).all():
            return
        if damping == "auto":
            step, d = damped_step(objective, theta, g, H)
        else:
            step, d = solve(H, g, objective.resolution), 0.0
        if not step.dot(step) > ROUNDING**2 * theta.dot(theta):
            return  # it can do no better
        theta = theta - step
        yield Update(theta, damping=d)


DAMPING = Setting(
    "damping",
    "Damping",
    "Damped steps are shortened until the loss falls, so any start works. Undamped ones can fail.",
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
