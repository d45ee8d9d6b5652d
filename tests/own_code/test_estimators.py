import pickle
import subprocess
import sys

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics import log_loss
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import playground


class NearestMean:
    def fit(self, X, y):
        self.means = [X[y == k].mean(axis=0) for k in sorted(set(y))]
        X[:] = 0

    def predict(self, X):
        return np.argmin([np.linalg.norm(X - mean, axis=1) for mean in self.means], axis=0).tolist()


@pytest.mark.parametrize(
    "data", [{"dataset": "moons", "noise": 0.6}, {"dataset": "blobs", "blobs": 4, "noise": 1}]
)
@pytest.mark.parametrize(
    "make",
    [
        lambda: KNeighborsClassifier(4),
        lambda: DecisionTreeClassifier(max_depth=3, random_state=1),
        lambda: SVC(decision_function_shape="ovo"),
        lambda: make_pipeline(StandardScaler(), RidgeClassifier()),
        NearestMean,
    ],
)
def test_it_predicts_as_the_estimator_does_and_leaves_it_unchanged(make, data):
    estimator = make()
    before = pickle.dumps(estimator)
    run = playground.run(model=estimator, **data)
    assert len(run.history) > 5 and run.history.positions[-1] == len(run.split.train)
    assert pickle.dumps(estimator) == before

    train, test = run.split.train, run.split.test
    estimator.fit(train.X.copy(), train.y)
    assert list(run.predict(test.X)) == [run.classes[k] for k in estimator.predict(test.X)]
    if hasattr(estimator, "predict_proba"):
        assert run.probabilities(test.X) == pytest.approx(estimator.predict_proba(test.X), abs=1e-9)
        assert run.test.loss == pytest.approx(log_loss(test.y, estimator.predict_proba(test.X)))
    else:
        assert run.test.loss == pytest.approx(1 - run.test.accuracy)
        with pytest.raises(playground.InputError, match="no probabilities"):
            run.probabilities(test.X)


def test_predict_wins_where_the_probabilities_disagree():
    estimator = FixedThresholdClassifier(GaussianNB(), threshold=0.9)
    run = playground.run(dataset="moons", model=estimator)
    X, y = run.split.train.X, run.split.train.y
    assert run.train.accuracy == pytest.approx((estimator.fit(X, y).predict(X) == y).mean())
    assert any("not give the most probable" in note for note in run.notes)


def test_a_regressor_and_text_columns():
    run = playground.run(dataset="noisy-wave", model=KNeighborsRegressor(3))
    train, test = run.split.train, run.split.test
    assert run.test.r2 == pytest.approx(KNeighborsRegressor(3).fit(train.X, train.y).score(test.X, test.y))
    data = playground.Dataset([[0], [1], [2]] * 4, ["a", "b", "a"] * 4, levels=[("red", "green", "blue")])
    assert list(playground.run(dataset=data, model=KNeighborsClassifier(1)).predict([["green"]])) == ["b"]


def test_a_run_keeps_the_estimator_as_it_was_and_is_repeatable():
    forest = RandomForestClassifier(3)
    run = playground.run(dataset="moons", model=forest)
    forest.set_params(max_depth=1)
    assert (
        playground.Run(run.experiment).test == run.test != playground.run(dataset="moons", model=forest).test
    )


def test_only_numpy_is_imported():
    code = (
        "import sys, playground; print(*sorted({'sklearn', 'scipy', 'pandas', 'streamlit', 'plotly'} & "
        "{*sys.modules}))"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "\n"
    )
