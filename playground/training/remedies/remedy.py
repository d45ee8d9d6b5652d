"""A piece of advice, and how to tell whether it helped."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from playground.errors import InputError
from playground.experiments.changes import revise
from playground.experiments.experiment import Experiment
from playground.training.diagnosis import Diagnosis
from playground.training.history import History
from playground.training.metrics import Quality

POOR = 0.1  # of `unexplained`


@dataclass(frozen=True)
class Advice:
    cause: str
    settings: Mapping[str, Any]  # the changes to make; None gives a setting its default
    reason: str  # one sentence
    action: str  # a button's label


class Result(Protocol):
    """What advice needs to know of a run."""

    @property
    def experiment(self) -> Experiment: ...
    @property
    def diagnosis(self) -> Diagnosis: ...
    @property
    def history(self) -> History: ...
    @property
    def train(self) -> Quality: ...
    @property
    def test(self) -> Quality | None: ...


Train = Callable[[Experiment], Result]


class Remedy(NamedTuple):
    advice: Advice
    helped: Callable[[Result], bool] | None  # judges a trial, unless none is needed
    is_clear: bool = False  # the symptoms are evidence enough without a trial


def unexplained(quality: Quality) -> float:
    """The share of the rows that are wrong, or of the target's variance that the fit misses."""
    explained = quality.r2 if quality.accuracy is None else quality.accuracy
    return 0.0 if explained is None else 1 - explained


def revised(experiment: Experiment, changes: Mapping[str, Any]) -> Experiment | None:
    try:
        return revise(experiment, changes)
    except InputError:  # past a limit, or not for this model
        return None
