"""Fitting a generative model. It has no steps, so its history is a series of fits to more and more rows."""

from collections.abc import Callable, Iterator, Sequence
from typing import cast

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.basics import progress
from playground.basics.costs import CALL, CURVE
from playground.basics.randomness import stream
from playground.basics.readonly import read_only
from playground.datasets.split import Rows
from playground.experiments.experiment import Experiment
from playground.features import one_hot
from playground.models.model import Density, Generative
from playground.training.learner import Learner

MOST_REFITS = 24
A_FEW = 5
KEPT_NUMBERS = 20_000_000


def refit_count(experiment: Experiment) -> int:
    """Fewer where a fit, which may hold a covariance and its inverse for each class, is very large."""
    numbers = 2 * len(experiment.split.classes) * len(one_hot.names(experiment.dataset)) ** 2
    return max(2, min(MOST_REFITS, KEPT_NUMBERS // (numbers or 1)))


def arrival_order(experiment: Experiment) -> Indices:
    """The order in which rows arrive: at random, except that one of each class comes first."""
    shuffled = stream(experiment["seed"], "batches").permutation(len(experiment.split.train))
    firsts = np.sort(np.unique(experiment.split.train.y[shuffled], return_index=True)[1])
    return read_only(np.concatenate([shuffled[firsts], np.delete(shuffled, firsts)]))


def growing_samples(experiment: Experiment, fewest: int, count: int) -> Iterator[Rows]:
    """Ever more of the rows, short of all. They grow by a steady factor, since early rows change the most."""
    train, order = experiment.split.train, arrival_order(experiment)
    for rows in np.unique(np.geomspace(fewest, len(train), count).round().astype(np.intp))[:-1]:
        progress.report("Refitting", rows / len(train))
        yield train.take(order[:rows])


class Refitting(Learner):
    @staticmethod
    def seconds(experiment: Experiment) -> float:
        """Each refit is to a part of the rows, but is scored on them all."""
        scoring = len(experiment.dataset.X) * len(experiment.split.classes) * CURVE
        return refit_count(experiment) * (
            100 * CALL + cast(Generative, experiment.model).seconds(experiment) + scoring
        )

    def fit(self) -> Density:
        self.train = self.experiment.split.train
        self._fit = cast(Generative, self.experiment.model).fitter(self.experiment)
        self.density = self._fit(self.train.X, self.train.y)
        return self.density

    @property
    def features(self) -> Sequence[str]:
        dataset = self.experiment.dataset
        return dataset.features if self.density.linear_weights() is None else one_hot.names(dataset)

    @property
    def notes(self) -> tuple[str, ...]:
        return self.density.notes

    @property
    def verdict(self) -> str:
        return f"Fitted in closed form to all {len(self.train):,} training rows."

    def scorer(self, X: Matrix) -> Callable[[Sequence[Density]], Array]:
        """A function from densities to (densities, rows, outputs)."""
        return lambda densities: self._as_outputs(np.array([each.scores(X).T for each in densities])).mT

    def linear_weights(self, densities: Sequence[Density]) -> Array | None:
        """(densities, outputs, features + 1) in the data's own units."""
        weights = [density.linear_weights() for density in densities]
        return None if weights[0] is None else self._as_outputs(np.array(weights))

    def frames(self) -> tuple[Indices, list[Density], tuple[()]]:
        samples = growing_samples(self.experiment, self._fewest_rows(), refit_count(self.experiment))
        fits = {len(seen): self._fit(seen.X, seen.y) for seen in samples}
        return np.array([*fits, len(self.train)]), [*fits.values(), self.density], ()

    def _fewest_rows(self) -> int:
        """Enough for a few of every class, if a quarter of the rows has them. Fewer give wild spreads."""
        y, classes = self.train.y[arrival_order(self.experiment)], len(self.experiment.split.classes)
        enough = 1 + max(np.flatnonzero(y == k)[:A_FEW].max(initial=0) for k in range(classes))
        return max(classes, min(int(enough), len(y) // 4))

    @staticmethod
    def _as_outputs(by_class: Array) -> Array:
        """Two classes need only one score, the log odds of the second."""
        return by_class[:, 1:] - by_class[:, :1] if by_class.shape[1] == 2 else by_class
