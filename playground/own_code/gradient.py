"""A student's gradient, for an optimiser to follow. The loss curve and the verdict stay the true ones."""

from dataclasses import dataclass, field, fields, replace

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.numerics.batches import Batch
from playground.objective import Objective
from playground.optimizers.optimizer import Optimizer
from playground.own_code.calling import Call, Code, name_of, new_name, plain_targets, signature_of, taking
from playground.own_code.faults import CodeError


@dataclass(frozen=True, eq=False)
class WithGradient(Objective):
    mean_gradient: Code = field(kw_only=True)  # (X, targets, theta) -> d mean loss / d theta

    def gradient(self, theta: Vector, batch: Batch | None = None) -> Vector:
        rows = self.data if batch is None else batch
        gradient = self.mean_gradient(rows.X[:, :-1], rows.targets, theta)
        return gradient if self.l2 is None else gradient + self.l2 * theta


def declare(function: Code, experiment: Experiment) -> Optimizer:
    """The experiment's optimiser, following this gradient."""
    label, optimizer = name_of(function), experiment.optimizer
    if optimizer.second_order:
        raise InputError(
            f"optimizer={optimizer.name} needs more than a gradient. Use gd, sgd, momentum or adam."
        )
    if experiment.get("class_weight", "none") != "none":
        raise InputError(f"class_weight cannot be used with your own gradient: {label} gets no weights.")
    mean_gradient = _flat(function, experiment)

    def sees(objective: Objective) -> Objective:
        parts = {part.name: getattr(objective, part.name) for part in fields(objective) if part.init}
        return WithGradient(**parts, mean_gradient=mean_gradient)

    def notes(objective: Objective, start: Vector, end: Vector) -> tuple[str, ...]:
        for theta in (start, end):
            true, theirs = objective.gradient(theta), sees(objective).gradient(theta)
            if np.abs(theirs - true).max() > 1e-4 * (1 + np.abs(true).max()):
                return (
                    f"The result of {label} is not the slope of the mean loss. Check it before the settings.",
                )
        return ()

    return replace(
        optimizer, name=new_name(label), label=f"{optimizer.label} with {label}", sees=sees, notes=notes
    )


def _flat(function: Code, experiment: Experiment) -> Code:
    """From gradient(X, y, theta) for any model, or from gradient(X, y, w, b) for a linear one."""
    name, has_classes, outputs = name_of(function), not experiment.is_regression, experiment.outputs
    needed = [each for each in signature_of(function).parameters.values() if each.default is each.empty]
    takes_theta = not experiment.is_linear or (len(needed) == 3 and needed[2].name != "w")
    function = taking(function, ("X", "y", "theta") if takes_theta else ("X", "y", "w", "b"))

    def mean_gradient(X: Matrix, targets: Matrix, theta: Vector) -> Array:
        y = plain_targets(targets, has_classes)
        if takes_theta:
            return Call(name, function, X, y, theta).checked({"dtheta": theta.shape})[0]
        weights = theta if outputs == 1 else theta.reshape(outputs, -1).T  # a column for each class
        w, b = weights[:-1], weights[-1]
        try:
            dw, db = Call(name, function, X, y, w, b).checked({"dw": w.shape, "db": b.shape})
        except CodeError as error:
            many = f"\nThere are {outputs} classes here, so w has shape {w.shape} and b has shape {b.shape}."
            raise CodeError(error.fault + many * (outputs > 1), error.line) from None
        return np.concatenate([dw, db[None]]).T.ravel()

    return mean_gradient
