"""Watch classifiers learn.

>>> import playground
>>> playground.run(dataset="xor", model="logistic", optimizer="newton", degree=2).status
'converged'
"""

from playground.data import Dataset
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.training.budget import refuse_if_too_long
from playground.training.runs import Run

__all__ = ["Dataset", "Experiment", "InputError", "Run", "run"]


def run(**settings: object) -> Run:
    """Train one experiment. A setting that is left out takes a default that suits the rest."""
    if not isinstance(settings.get("dataset"), str | Dataset | None):
        raise InputError(
            "dataset must be a built-in name or playground.Dataset(X, y). "
            "For a file, use playground.tables.load(path)."
        )
    experiment = Experiment(settings)
    refuse_if_too_long(experiment)
    return Run(experiment)
