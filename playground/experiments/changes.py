"""Changing one setting of an experiment, as a user does."""

from collections.abc import Mapping
from typing import Any

from playground.errors import InputError
from playground.experiments.experiment import Experiment

ALWAYS_KEPT = ("dataset", "optimizer", "transform")  # their defaults are guessed from other settings


def choices(experiment: Experiment) -> dict[str, Any]:
    """The settings that someone must have chosen: those away from their defaults."""
    return {
        name: value
        for name, value in experiment.spelled_out.items()
        if name in ALWAYS_KEPT or experiment.get(name) != experiment.default(experiment.settings[name])
    }


def revise(
    experiment: Experiment, changes: Mapping[str, Any], earlier: Mapping[str, Any] | None = None
) -> Experiment:
    """Apply `changes`. Chosen settings stay where they still fit, and the rest follow their new defaults.

    `earlier` holds choices that didn't apply to `experiment` but may apply again. A change to None resets.
    """
    kept = {name: value for name, value in (earlier or {}).items() if name not in experiment}
    kept |= choices(experiment)
    if changes.get("model", experiment.model) not in (experiment.model, experiment["model"]):
        kept.pop("optimizer", None)  # each model starts on the optimiser that suits it
    return inherit(kept, changes)


def inherit(inherited: Mapping[str, Any], own: Mapping[str, Any]) -> Experiment:
    """An experiment in which `own` settings must fit, and `inherited` ones are dropped if they don't."""

    def on_fault(name: str, message: str) -> None:
        if name in own:
            raise InputError(message)

    return Experiment({**inherited, **own}, on_fault)
