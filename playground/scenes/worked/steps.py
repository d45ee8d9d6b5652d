"""What the working of a step starts from: the weights before it, the rows it used, and the gradient."""

from functools import cached_property

import numpy as np

from playground.analysis.row_terms import Link, backpropagates, link_of
from playground.analysis.weights import layer_names, parameter_names
from playground.arrays import Indices, Matrix
from playground.experiments.experiment import Experiment
from playground.scenes.text import shortened, term
from playground.training.runs import Run

LONGEST_NAME = 12


def short_names(layer: list[str]) -> list[str]:
    return shortened(map(term, layer), LONGEST_NAME)


def weight_names(experiment: Experiment) -> list[str]:
    return parameter_names(experiment, short_names)


class Steps:
    """A step for each frame, and the one parameter that is followed through them."""

    def __init__(self, run: Run, chosen: int = 0) -> None:
        self.run, self.experiment, self.chosen = run, run.experiment, chosen
        self.objective, self.records = run.learner.objective, run.history.records
        self.before = np.array([record.before for record in self.records])
        self.after = np.array(run.history.states)
        self.names = weight_names(run.experiment)
        self.name = self.names[chosen]
        self.in_batches = self.records[-1].update.rows is not None
        self.numbers = np.flatnonzero(~run.split.is_test) + 1  # of the training rows, in the whole table
        self.strength = 0.0 if self.objective.l2 is None else float(self.objective.l2[chosen])  # of its L2
        self.is_weighted = self.objective.data.row_weights is not None
        self.has_units = run.experiment.is_linear or backpropagates(run.experiment.function)
        layers = run.experiment.layers
        self.link: Link | None = link_of(layers, chosen) if layers else None

    @cached_property
    def units(self) -> list[list[str]]:
        """The names in each layer, from the features to the outputs."""
        return [short_names(layer) for layer in layer_names(self.experiment)]

    def rows(self, frame: int) -> Indices:
        rows = self.records[frame].update.rows
        return np.arange(len(self.objective.data.X)) if rows is None else np.sort(rows)

    @cached_property
    def gradients(self) -> Matrix:
        """(frames, parameters): what the optimiser was given, on the rows that it used."""
        seen = self.experiment.optimizer.sees(self.objective)
        used = (record.update.rows for record in self.records)
        batches = (None if rows is None else seen.data.take(rows) for rows in used)
        return np.array([*map(seen.gradient, self.before, batches, strict=True)])

    def around_chosen(self, most: int) -> range:
        """Up to `most` neighbouring parameters, the chosen one among them."""
        return window(self.chosen, len(self.names), most)


def window(chosen: int, count: int, most: int) -> range:
    first = max(0, min(chosen - chosen % most, count - most))
    return range(first, min(first + most, count))
