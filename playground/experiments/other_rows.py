"""The same method on other training rows, as a fold or a bootstrap sample needs."""

from dataclasses import replace
from typing import Any

from playground.arrays import Indices
from playground.datasets.split import Split
from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment

LEARNT_DEFAULTS = ("lr", "anchors")  # unless someone chose them, they are worked out from the training rows


def method_of(experiment: Experiment) -> dict[str, Any]:
    """Its settings, without those that were learnt from its rows."""
    learnt = {*LEARNT_DEFAULTS} - choices(experiment).keys()
    return {name: value for name, value in experiment.spelled_out.items() if name not in learnt}


class OnRows(Experiment):
    """Only `rows` of the training rows, which must hold every class. Its link is not its own."""

    def __init__(self, method: dict[str, Any], split: Split, rows: Indices) -> None:
        # Scaling, class weights and all else that is learnt come from the split, so they see only these rows.
        vars(self)["split"] = replace(split, train=split.train.take(rows), test=None)
        super().__init__(method, on_fault=lambda *_: None)
