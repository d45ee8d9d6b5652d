"""Newton's method: jump to the bottom of the parabola that matches J's slope and curvature."""

from collections.abc import Iterator

from playground.arrays import Vector
from playground.objective import Objective
from playground.optimizers.damping import damped_step
from playground.optimizers.hessian import ROUNDING, Hessians, length
from playground.optimizers.optimizer import Optimizer, Update
from playground.settings.setting import Setting
from playground.settings.values import Choice


def newton(objective: Objective, theta: Vector, damping: str) -> Iterator[Update]:
    """theta <- theta - inv(H) g. Damping adds d to H's diagonal if the full step would not lower J."""
    damped = damping == "auto"
    hessians = Hessians(objective, may_sample=damped)
    while H := hessians.at(theta):
        g = objective.gradient(theta)
        step, d = damped_step(objective, theta, g, H) if damped else (H.solve(g), 0.0)
        if not length(step) > ROUNDING * length(theta):
            return  # it can do no better
        theta = theta - step
        yield Update(theta, damping=d, rough=H.rough, flat=H.flat_directions > hessians.always_flat)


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
