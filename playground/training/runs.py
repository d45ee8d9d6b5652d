"""A run: an experiment once trained. Anything beyond the fit itself is worked out when first asked for."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.basics.readonly import SetOnce, read_only
from playground.datasets.split import Rows
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.features.new_rows import encode_rows
from playground.numerics.blocks import blocks
from playground.numerics.probability import class_probabilities
from playground.training import metrics
from playground.training.advice import advise
from playground.training.cautions import cautions
from playground.training.cross_validation import checked_folds, cross_validate
from playground.training.diagnosis import Diagnosis, Status, diagnose
from playground.training.fitting import LEARNERS
from playground.training.history import Curves, History
from playground.training.loop import Record
from playground.training.metrics import Quality
from playground.training.remedies.remedy import Advice

CHUNK_CELLS = 30_000  # frames x rows x units at once; more would spill out of the processor's cache
BLOCK_ROWS = 8192
LARGEST_SCORE = 1e150  # its square is still finite


class Run(SetOnce):
    display: ClassVar[Callable[..., Any]]  # pictures are made above this layer, so `playground` supplies it

    def __init__(self, experiment: Experiment, folds: int | None = None) -> None:
        folds = checked_folds(experiment, folds)
        self.experiment, self.split, self.classes = experiment, experiment.split, experiment.split.classes
        self.learner = LEARNERS[experiment.model.fitting](experiment)
        self.state = self.learner.fit()  # such as the final theta, or the fitted density
        self.steps = self.learner.steps
        self.cross_validation = cross_validate(experiment, folds, Run) if folds else None

    def __repr__(self) -> str:
        return f"<Run {self.experiment.query}: {self.status}>"

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.learner)

    @cached_property
    def advice(self) -> Advice | None:
        """None if all is well. Working it out may train a few trial runs."""
        return advise(self, Run)

    @property
    def status(self) -> Status:
        return self.diagnosis.status

    @cached_property
    def notes(self) -> tuple[str, ...]:
        experiment = self.experiment
        doubts = cautions(experiment, self.status == "separable") if experiment.is_from_file else ()
        of_folds = self.cross_validation.notes if self.cross_validation else ()
        return (*experiment.dataset.notes, *self.split.notes, *self.learner.notes, *doubts, *of_folds)

    # Showing

    def figure(self, view: str = "train", **options: Any) -> Any:
        """An animated `plotly.graph_objects.Figure`. `options` are the view's own settings."""
        return Run.display([self], view, **options).figure()

    def _ipython_display_(self) -> None:
        Run.display([self]).show()

    def _display_(self) -> object:
        """marimo's way to show an object."""
        return Run.display([self])._display_()

    # Predicting

    def predict(self, rows: Any) -> Array:
        """A class name, or a value, for each row."""
        scores = self.scores(self._encoded(rows))
        return np.array(self.classes)[metrics.decide(scores)] if self.classes else scores[:, 0]

    def probabilities(self, rows: Any) -> Matrix:
        """(rows, classes)"""
        if not self.experiment.loss.probabilistic:
            raise InputError(f"{self.experiment.mention('model')} gives no probabilities here. Use predict.")
        return class_probabilities(self.scores(self._encoded(rows)))

    def _encoded(self, rows: Any) -> Matrix:
        return encode_rows(rows, self.experiment.dataset, allow_unseen=self.experiment.model.counts_text)

    def scores(self, X: Matrix) -> Matrix:
        """(rows, outputs) from the final model, for rows as the dataset stores them."""
        return self.scores_over([self.state], X)[0]

    def scores_over(self, states: Sequence[Any], X: Matrix) -> Array:
        """(states, rows, outputs), such as over `history.states`."""
        scores = np.empty((len(states), self.experiment.outputs, len(X))).mT
        for frames, part, chunk in self._chunks(states, X):
            scores[frames, part] = chunk
        return scores

    def _chunks(self, states: Sequence[Any], X: Matrix) -> Iterator[tuple[slice, slice, Array]]:
        """The scores of a few states on a block of rows at a time, so that memory stays small."""
        units = max(self.experiment.hidden, default=1)
        for part in blocks(len(X), BLOCK_ROWS, "Scoring"):
            with np.errstate(over="ignore", invalid="ignore"):
                score = self.learner.scorer(X[part])
            for frames in blocks(len(states), 1 + CHUNK_CELLS // max(1, units * len(X[part]))):
                with np.errstate(over="ignore", invalid="ignore"):
                    scores = score(states[frames])
                    if not np.abs(scores).max(initial=0) <= LARGEST_SCORE:
                        scores = np.clip(np.nan_to_num(scores), -LARGEST_SCORE, LARGEST_SCORE)
                yield frames, part, scores

    # The fit

    @property
    def features(self) -> list[str]:
        """One name a coefficient."""
        return list(self.learner.features)

    @property
    def coefficients(self) -> Array | None:
        """In the data's own units, where the score is linear. Three or more classes have a row each."""
        return None if self._weights is None else self._weights[..., :-1]

    @property
    def intercept(self) -> Array | float | None:
        return None if self._weights is None else self._weights.T[-1]

    def weights_over(self, states: Sequence[Any]) -> Array | None:
        """(states, outputs, features + 1) in the data's own units, where the score is linear."""
        weights = self.learner.linear_weights(states)
        return None if weights is None else self.without_shared(weights)

    @np.errstate(over="ignore", invalid="ignore")
    def without_shared(self, weights: Array) -> Array:
        """Softmax ignores whatever all classes share, so take the one version that sums to zero."""
        is_softmax = self.experiment.outputs > 1 and self.experiment.loss.probabilistic
        return weights - weights.mean(axis=-2, keepdims=True) if is_softmax else weights

    @cached_property
    def _weights(self) -> Array | None:
        if (weights := self.weights_over([self.state])) is None:
            return None
        return read_only(weights[0, 0] if self.experiment.outputs == 1 else weights[0])

    @cached_property
    def train(self) -> Quality:
        return self._quality(self.split.train)

    @cached_property
    def test(self) -> Quality | None:
        return self._quality(self.split.test) if self.split.test else None

    @cached_property
    def history(self) -> History:
        return self.history_of(*self.learner.frames())

    def history_of(self, positions: Indices, states: Sequence[Any], records: Sequence[Record]) -> History:
        train = self.curves(states, self.split.train)
        test = self.curves(states, self.split.test) if self.split.test else None
        return History(self.learner.unit, positions, tuple(states), tuple(records), train, test)

    def curves(self, states: Sequence[Any], rows: Rows) -> Curves:
        loss, class_weights = self.experiment.loss, self.learner.class_weights
        weights = np.ones(len(rows)) if class_weights is None else class_weights[rows.y]
        measure = metrics.is_right if self.classes else metrics.squared_errors
        losses, measured = np.zeros((2, len(states)))
        for frames, part, scores in self._chunks(states, rows.X):
            y = rows.y[part]
            losses[frames] += loss.value(scores, loss.targets(y, len(self.classes))) @ weights[part]
            measured[frames] += measure(scores, y).sum(axis=-1)
        measured /= len(rows)
        return Curves(losses / weights.sum(), measured if self.classes else np.sqrt(measured))

    def _quality(self, rows: Rows) -> Quality:
        curves = self.curves([self.state], rows)
        loss, score = float(curves.loss[0]), float(curves.score[0])
        if self.classes:
            return Quality(len(rows), loss, accuracy=score)
        r2 = metrics.r2(curves.score, rows.y)
        return Quality(len(rows), loss, rmse=score, r2=None if r2 is None else float(r2[0]))
