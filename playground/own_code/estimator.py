"""Any object with scikit-learn's `fit` and `predict` as a model. Only copies of it are ever fitted."""

import copy
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, cast

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.datasets.split import Rows
from playground.experiments.experiment import Experiment
from playground.features import one_hot
from playground.features.problem import Problem
from playground.losses import cross_entropy, squared
from playground.losses.loss import Loss
from playground.models.model import Model
from playground.own_code import lines
from playground.own_code.calling import Call, name_of, new_name, plain_targets
from playground.own_code.faults import CodeError, stopped
from playground.training.fitting import LEARNERS
from playground.training.learner import Learner
from playground.training.metrics import decide
from playground.training.refitting import growing_samples

REFITS = 16  # few, since nothing is known of what one costs
LEAST_PROBABILITY = np.finfo(float).eps  # keeps the loss finite, as scikit-learn's log_loss does
ERROR_RATE = Loss(
    "error-rate",
    "Error rate",
    value=lambda z, t: 1.0 * (decide(z) != plain_targets(t, has_classes=True)),
    slope=lambda z, _: 0 * z,
    curvature=None,
    stiffness=1,
    probabilistic=False,
    convex=False,
)


class Estimator(Model):
    help = "Your own estimator."
    fitting = "estimator"

    def __init__(self, estimator: Any) -> None:
        if isinstance(estimator, type):
            raise CodeError(f"model must be an object, not a class. Write {estimator.__name__}().")
        self.original = _copied(estimator)  # later changes to their object don't reach this run
        text = repr(estimator)
        is_readable = len(text) <= 40 and text.isprintable() and "<" not in text
        self.label = text if is_readable else name_of(estimator)
        self.name = new_name(name_of(estimator))
        self.loss = self._loss
        self.regression = not any(hasattr(estimator, name) for name in ("predict_proba", "decision_function"))

    def _loss(self, problem: Problem) -> Loss:
        if problem.is_regression:
            return squared.LOSS
        return cross_entropy.LOSS if hasattr(self.original, "predict_proba") else ERROR_RATE


def _copied(estimator: Any) -> Any:
    """scikit-learn's own copy also forgets an earlier fit."""
    try:
        if hasattr(estimator, "__sklearn_clone__"):
            return estimator.__sklearn_clone__()
        return copy.deepcopy(estimator)
    except Exception as error:
        raise stopped(f"Copying {name_of(estimator)}", error) from None


class Fitted:
    """A copy of the estimator, fitted to some rows. It sees the columns unscaled, and text as 0/1 columns."""

    def __init__(self, experiment: Experiment, rows: Rows) -> None:
        self.dataset, self.classes = experiment.dataset, len(experiment.split.classes)
        self.estimator = _copied(cast(Estimator, experiment.model).original)
        try:
            if hasattr(self.estimator, "set_params"):  # so that an export shows the same fit as the run
                chosen = self.estimator.get_params()
                unset = [name for name in chosen if name.endswith("random_state") and chosen[name] is None]
                self.estimator.set_params(**dict.fromkeys(unset, experiment["seed"]))
            self.estimator.fit(one_hot.encode(rows.X, self.dataset).copy(), rows.y.copy())
        except Exception as error:
            raise stopped(f"{name_of(self.estimator)}.fit", error) from None
        self.scores(rows.X[:5])  # a fault shows now, not when the first picture is drawn

    def scores(self, X: Matrix) -> Matrix:
        """(rows, outputs). The class that `predict` gives always has the highest."""
        X = one_hot.encode(X, self.dataset)
        if not self.classes:
            return self._call("predict", X).checked({"predictions": (len(X),)})[0][:, None]
        predicted, scores = self.opinions(X)
        overruled = scores.argmax(axis=1) != predicted
        scores[overruled, predicted[overruled]] = np.nextafter(scores[overruled].max(axis=1), np.inf)
        return scores[:, 1:] - scores[:, :1] if self.classes == 2 else scores

    def opinions(self, X: Matrix) -> tuple[Indices, Matrix]:
        """The predicted classes, and a score for each class: from probabilities, scores or predictions."""
        call, shape = self._call("predict", X), (len(X), self.classes)
        predicted = call.checked({"predictions": (len(X),)})[0]
        if len(odd := predicted[~np.isin(predicted, range(self.classes))]):
            fault = f"{call.name} gave {odd[0]:g}, but the classes in y are 0 to {self.classes - 1}."
            if odd[0] % 1:
                fault += ' A regressor needs a target of values: pass task="regression" with your own data.'
            raise CodeError(fault, lines.returned_at(call))
        classes = predicted.astype(np.intp)
        if hasattr(self.estimator, "predict_proba"):
            probabilities = self._call("predict_proba", X).checked({"probabilities": shape})[0]
            return classes, np.log(np.maximum(probabilities, LEAST_PROBABILITY))
        if hasattr(self.estimator, "decision_function"):
            call = self._call("decision_function", X)
            if self.classes == 2:
                return classes, call.checked({"scores": (len(X),)})[0][:, None] * [0, 1]
            if (scores := call.results(["scores"])[0]).shape == shape:  # not one for each pair of classes
                return classes, scores
        return classes, np.eye(self.classes)[classes]

    def _call(self, method: str, X: Matrix) -> Call:
        return Call(f"{name_of(self.estimator)}.{method}", getattr(self.estimator, method), X)


class EstimatorFits(Learner):
    """It shows no steps, so its history is a series of fits to more and more rows."""

    @staticmethod
    def seconds(experiment: Experiment) -> float:
        return 0  # unknown, and spent on its owner's own computer

    def fit(self) -> Fitted:
        self.fitted = Fitted(self.experiment, self.experiment.split.train)
        return self.fitted

    def frames(self) -> tuple[Indices, list[Fitted], tuple[()]]:
        train, fits = self.experiment.split.train, {}
        for seen in growing_samples(self.experiment, max(2, self.fitted.classes), REFITS):
            # Some need more rows than this: five neighbours need five.
            with suppress(CodeError), warnings.catch_warnings(action="ignore"):
                fit = Fitted(self.experiment, seen)
                fit.scores(train.X[:1000])
                fits[len(seen)] = fit
        return np.array([*fits, len(train)]), [*fits.values(), self.fitted], ()

    def scorer(self, X: Matrix) -> Callable[[Sequence[Fitted]], Array]:
        return lambda fits: np.array([fit.scores(X) for fit in fits])

    @property
    def notes(self) -> tuple[str, ...]:
        if not self.fitted.classes:
            return ()
        if not self.experiment.loss.probabilistic:
            return ("It gives no probabilities, so its loss is the share of rows that are wrong.",)
        X = one_hot.encode(self.experiment.split.train.X[:1000], self.experiment.dataset)
        predicted, scores = self.fitted.opinions(X)
        if (scores.max(axis=1) - scores[np.arange(len(X)), predicted]).max() < 1e-9:
            return ()
        return (
            "For some rows, predict does not give the most probable class. "
            "There the two classes are shown as equally probable.",
        )


LEARNERS[Estimator.fitting] = EstimatorFits
