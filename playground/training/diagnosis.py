"""How a run ended, in plain words, with what to try."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from playground.arrays import largest
from playground.basics.wording import counted
from playground.training.iterative import Iterative, is_smooth
from playground.training.loop import Record
from playground.training.separation import separation
from playground.training.stopping import is_plateau

Status = Literal["converged", "step-limit", "separable", "diverged"]
RUNAWAY = 1e12  # times the objective at the start; later steps show nothing new and soon overflow
SEPARATED = {
    "complete": "A boundary separates the training classes perfectly",
    "partial": "A boundary separates some of the training rows perfectly from the other classes",
}


@dataclass(frozen=True)
class Diagnosis:
    status: Status
    verdict: str
    needs_attention: bool = False


def usable_records(descent: Iterative) -> Sequence[Record]:
    """The path, cut where it ran away, so that every frame can be drawn and no result is NaN."""
    records = descent.path.records
    if descent.path.ending != "blew up" and largest(descent.path.theta) < 1e50:
        return records
    with np.errstate(all="ignore"):
        ceiling = RUNAWAY * _starting_loss(descent)
        for place, record in enumerate(records[1:], 1):
            value = descent.objective.value(record.update.theta)
            if not value <= ceiling:
                can_be_drawn = value < 1e200
                return records[: place + 1 if can_be_drawn else place]
    return records


def diagnose(descent: Iterative, last: Record) -> Diagnosis:
    """`last` is the last of the usable records."""
    experiment, theta = descent.experiment, last.update.theta
    steps = counted(last.step, "step")
    if experiment.get("steps") == 0:
        return Diagnosis("step-limit", "No steps were taken: these are the starting weights.")
    # The perceptron's loss is 0 at zero weights, so comparing with it says nothing.
    needless = experiment.loss.scale_free or _only_fell_from_zeros(descent)
    worse_than_guessing = not needless and is_plateau(descent.objective, theta)
    ran_away = descent.path.ending == "blew up" or last.step < descent.path.steps
    if ran_away or (worse_than_guessing and descent.objective.value(theta) > 2 * _starting_loss(descent)):
        verdict = f"Diverged after {steps}: the loss grew instead of falling. {_how_to_calm(descent)}"
        return Diagnosis("diverged", verdict, needs_attention=True)
    if kind := separation(descent, theta):
        verdict = (
            f"{SEPARATED[kind]}, so larger weights always lower the loss and there is no best fit. "
            f"Stopped after {steps}. Add an L2 penalty (try 0.01) for a finite answer."
        )
        return Diagnosis("separable", verdict, needs_attention=True)
    if descent.path.ending != "settled" or worse_than_guessing:
        return Diagnosis("step-limit", f"Stopped after {steps}. {_outlook(descent, worse_than_guessing)}")
    if not experiment.loss.convex and _smaller_is_better(descent):
        verdict = (
            f"Stopped after {steps}, on a plateau: smaller weights would do better. Try a smaller start."
        )
        return Diagnosis("step-limit", verdict)
    gap = None if experiment.optimizer.second_order else _gap(descent)
    if gap and gap > 0.01 * descent.objective.value_at_zero:
        verdict = (
            f"Stopped after {steps}, on ground too level for this optimiser, {gap:.2g} above the "
            "minimum. Newton's method can reach it."
        )
        return Diagnosis("step-limit", verdict, needs_attention=True)
    if experiment.optimizer.one_shot:
        return Diagnosis("converged", "Solved exactly, in one step.")
    return Diagnosis("converged", f"Converged after {steps}.")


def _only_fell_from_zeros(descent: Iterative) -> bool:
    return descent.experiment.get("damping") == "auto" and not descent.start.any()


def _smaller_is_better(descent: Iterative) -> bool:
    """Squared error is level wherever the model is sure of every row, whether it is right or not."""
    values = [descent.objective.value(descent.path.theta / 2**halvings) for halvings in range(20)]
    return bool(min(values) < 0.999 * values[0])


def _starting_loss(descent: Iterative) -> float:
    """Or that of guessing, if the start was a lucky one."""
    return max(float(descent.objective.value(descent.start)), descent.objective.value_at_zero)


def _how_to_calm(descent: Iterative) -> str:
    experiment = descent.experiment
    if experiment.optimizer.second_order:
        undamped = experiment.get("damping") == "none"
        return "Turn damping on, or start from zeros." if undamped else "Start from zeros."
    scaling = "" if descent.design.is_scaled else ", or standardise the features"
    return f"Try a learning rate below {experiment['lr']:g}{scaling}."


def _outlook(descent: Iterative, worse_than_guessing: bool) -> str:
    """Why a run that used all its steps has not converged."""
    objective = descent.objective
    if objective.loss.scale_free:
        return "Some rows are still wrong. The perceptron rests only if a boundary separates the classes."
    value = float(objective.value(descent.path.theta))
    if _overshoots(descent):
        return f"Each step overshoots the minimum. {_how_to_calm(descent)}"
    if worse_than_guessing and value > 0.9 * objective.value(descent.start):
        return "The loss has barely fallen and is worse than guessing. Try another start or learning rate."
    if (gap := _gap(descent)) is None:
        return "More steps may lower the loss further."
    if gap <= 0.01 * value:
        return "The loss is within 1% of its minimum."
    noisy = descent.steps_per_epoch > 1
    advice = "Rate decay or a larger batch calms the noise" if noisy else "More steps would lower it"
    return f"The loss is {gap:.2g} above its minimum. {advice}."


def _gap(descent: Iterative) -> float | None:
    """How far the run ended above the minimum, if that is known."""
    best = descent.newton_path if descent.objective.loss.convex else None
    if not best or best.ending != "settled":
        return None
    return float(descent.objective.value(descent.path.theta) - descent.objective.value(best.theta))


def _overshoots(descent: Iterative) -> bool:
    """Whether plain descent's last step on a smooth bowl went uphill, or over to the opposite slope."""
    experiment, objective = descent.experiment, descent.objective
    if experiment["optimizer"] != "gd" or not is_smooth(experiment):
        return False
    before, after = descent.path.records[-1].before, descent.path.theta
    went_uphill = objective.value(after) * (1 - 1e-9) > objective.value(before)
    return bool(went_uphill or objective.gradient(after) @ objective.gradient(before) < 0)
