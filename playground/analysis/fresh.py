"""New rows from the recipe that made an experiment's data. No run has seen them."""

from functools import lru_cache

import numpy as np

from playground.arrays import Matrix
from playground.basics.randomness import stream
from playground.data import Dataset
from playground.datasets import DATASETS
from playground.experiments.experiment import Experiment
from playground.training.metrics import decide
from playground.training.runs import Run

FRESH_ROWS = 15_000  # an error of 10% is then measured to about a quarter of a percentage point


def is_generated(experiment: Experiment) -> bool:
    return "samples" in experiment


def fresh_sample(experiment: Experiment, rows: int = FRESH_ROWS, draw: int = 0) -> Dataset:
    """The same rows whatever the experiment's seed, size or model. Each `draw` gives other rows."""
    assert experiment.source
    recipe = experiment.values_of(experiment.source.settings) | {"samples": rows}
    return _made(experiment.source.name, draw, **recipe)


def truth_at(experiment: Experiment, X: Matrix) -> Matrix | None:
    """The rule that made the data, if it is known: (rows, classes) log probabilities, or (rows, 1) values."""
    if not (experiment.source and experiment.source.truth):
        return None
    recipe = experiment.values_of(experiment.source.settings)
    recipe.pop("samples", None)
    truth = experiment.source.truth(X, **recipe).reshape(len(X), -1)
    return truth if truth.shape[1] == max(1, len(experiment.split.classes)) else None  # a sample may lack one


def fresh_error(run: Run) -> float:
    """The share of fresh rows that the run gets wrong, or its RMSE on them."""
    fresh = fresh_sample(run.experiment)
    scores = run.scores(fresh.X)
    if run.classes:  # by name, because a very small sample may lack a class
        return float(np.mean(np.array(run.classes)[decide(scores)] != fresh.y))
    return float(np.sqrt(np.mean((scores[:, 0] - fresh.y) ** 2)))


@lru_cache(maxsize=16)
def _made(name: str, draw: int, **recipe: object) -> Dataset:
    return DATASETS[name].make(stream(draw, "fresh"), **recipe)
