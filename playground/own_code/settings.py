"""An experiment from the settings that Python passes, which may hold code. No link or file reaches this."""

from collections.abc import Mapping
from typing import Any

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.experiment import Experiment
from playground.own_code import gradient, loss, model, optimizer
from playground.own_code.estimator import Estimator


def experiment_from(settings: Mapping[str, Any]) -> Experiment:
    """Each function becomes a declaration like a built-in's, so nothing later needs to know of it."""
    given = {name: value for name, value in settings.items() if value is not None}
    own_gradient = given.pop("gradient", None)
    own_loss = given.pop("loss") if callable(given.get("loss")) else None
    own_optimizer = given.pop("optimizer") if callable(given.get("optimizer")) else None
    if hasattr(given.get("model"), "fit"):
        if not hasattr(given["model"], "predict"):
            raise InputError("model has fit but no predict. It needs both.")
        given["model"] = Estimator(given["model"])
    elif callable(given.get("model")):
        given["model"] = model.declare(given["model"])
    if own_gradient is None and own_loss is None and own_optimizer is None:
        return Experiment(given)

    if own_gradient is not None and not callable(own_gradient):
        raise InputError(
            f"gradient must be a function, not {quoted(own_gradient)}. Pass it without calling it."
        )
    # The data and the model come first. Each piece of code is then fitted to what is there.
    of_problem = {*catalogue.DATA_SETTINGS, *catalogue.MODEL_SETTINGS, "init"}
    problem = Experiment({name: value for name, value in given.items() if name in of_problem})
    if not problem.model.has_optimizer:
        raise InputError(
            f"{problem.model.label} is fitted without an optimiser, so it takes no optimizer, gradient or "
            "loss."
        )
    if "task" in problem:
        given["task"] = problem["task"]
    if own_loss:
        given["model"] = loss.declare(own_loss, problem)
    if own_optimizer:
        given["optimizer"], defaults = optimizer.declare(own_optimizer, given, not problem.is_regression)
        given = defaults | given
    experiment = Experiment(given)
    if own_gradient is None:
        return experiment
    if experiment.optimizer.second_order and "optimizer" not in given:
        experiment = Experiment(given | {"optimizer": "gd"})
    # Spelled out, the defaults stay those of the optimiser that it is made from.
    return Experiment(experiment.spelled_out | {"optimizer": gradient.declare(own_gradient, experiment)})
