"""A student's loss(z, y), in place of a model's own. Its derivatives are taken by small differences."""

from dataclasses import replace

import numpy as np

from playground.arrays import Array, Matrix
from playground.experiments.experiment import Experiment
from playground.losses.loss import Loss
from playground.models.model import Differentiable
from playground.own_code.calling import Call, Code, name_of, new_name, plain_targets, taking
from playground.own_code.differences import slopes_of


def declare(function: Code, experiment: Experiment) -> Differentiable:
    """The experiment's model, with this loss."""
    model, loss = experiment.model.differentiable, _loss(function, experiment)
    presets = experiment.source.presets.get(model.name, {}) if experiment.source else {}
    return replace(
        model,
        name=new_name(loss.label),
        label=f"{model.label} with {loss.label}",
        loss=lambda _: loss,
        # Newton's method would find no curvature in a loss made of straight pieces.
        optimizers=lambda problem: model.optimizers(problem) or ("gd", "sgd", "momentum", "adam"),
        settings=tuple(setting for setting in model.settings if setting.name != "loss"),
        defaults={**model.defaults, **presets},
        # These two are true only of the usual loss.
        least_squares=False,
        gradient=lambda _: None,
    )


def _loss(function: Code, experiment: Experiment) -> Loss:
    name, has_classes, usual = name_of(function), not experiment.is_regression, experiment.loss
    function = taking(function, ("z", "y"))

    def value(z: Array, targets: Matrix) -> Array:
        """A stack of scores is passed as one long list of rows."""
        rows = z.reshape(-1, z.shape[-1])
        y = np.resize(plain_targets(targets, has_classes), len(rows))
        call = Call(name, function, rows[:, 0] if z.shape[-1] == 1 else rows, y)
        return call.checked({"losses": y.shape})[0].reshape(z.shape[:-1])

    def slope(z: Array, targets: Matrix) -> Array:
        return slopes_of(lambda moved: value(moved, targets), z)

    def curvature(z: Matrix, targets: Matrix) -> Array:
        return slopes_of(lambda moved: slope(moved, targets), z, nudge=1e-3)

    # How sharply it bends between the scores -1 and 1 sets the default learning rate.
    some = usual.targets(experiment.split.train.y[:100], len(experiment.split.classes))
    step = (np.arange(some.shape[1]) == 0) * np.ones_like(some)
    bend = value(step, some) - 2 * value(0 * step, some) + value(-step, some)
    stiffness = max(usual.stiffness, float(bend.max()))
    return Loss(
        name, name, value, slope, curvature, stiffness, usual.probabilistic, convex=False, falls_forever=False
    )
