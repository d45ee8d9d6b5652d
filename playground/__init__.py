"""Watch classifiers learn.

>>> import playground
>>> playground.run(dataset="xor", model="logistic", optimizer="newton", degree=2).status
'converged'
"""

from playground.data import Dataset
from playground.errors import InputError
from playground.exercises import check
from playground.experiments.experiment import Experiment
from playground.own_code.faults import without_our_frames
from playground.own_code.settings import experiment_from
from playground.training.budget import refuse_if_too_long
from playground.training.runs import Run

__all__ = ["Dataset", "Experiment", "InputError", "Run", "check", "run"]


@without_our_frames
def run(**settings: object) -> Run:
    """Train one experiment. A setting that is left out takes a default that suits the rest.

    `optimizer`, `gradient`, `loss` and `model` may be your own code: see docs/own-code.md.
    """
    if not isinstance(settings.get("dataset"), str | Dataset | None):
        raise InputError(
            "dataset must be a built-in name or playground.Dataset(X, y). "
            "For a file, use playground.tables.load(path)."
        )
    experiment = experiment_from(settings)
    refuse_if_too_long(experiment)
    return Run(experiment)
