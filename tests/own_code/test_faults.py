"""What a student is told when their code fails. The line to point at ends with `# here`."""

import traceback
from pathlib import Path

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from sklearn.linear_model import LinearRegression, RidgeClassifier
from sklearn.neighbors import KNeighborsClassifier

import playground
from playground import InputError
from playground.own_code.faults import CodeError


def short_theta(objective, theta):
    yield theta
    yield theta[1:]  # here


def column_theta(objective, theta):
    yield objective.gradient(theta[:, None])  # here


def returns_theta(objective, theta, lr):
    return theta - lr * objective.gradient(theta)  # here


def root_of_slope(objective, theta):
    while True:
        step = np.sqrt(-np.abs(objective.gradient(theta)))  # here
        yield theta - step


def misspelt(objective, theta):
    yield objective.grad(theta)  # here


def yields_nothing(objective, theta):
    yield  # here


def column_gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w[:, None] + b)))
    errors = p - y  # here
    return X.T @ errors / len(y), errors.mean()


def swapped(X, y, w, b):
    return b, w  # here


def singular(X, y, w, b):
    return np.linalg.inv(np.zeros((2, 2))), b  # here


def mean_loss(z, y):
    return np.mean((z - y) ** 2)  # here


def log_of_zero(z, y):
    losses = -np.log(y * np.exp(z))  # here
    return 2 * losses


def wide_model(X, w, b):
    return X * w + b  # here


class Forgetful:
    def fit(self, X, y):
        pass

    def predict(self, X):
        return self.means  # here


class Signs(Forgetful):
    def predict(self, X):
        return -np.ones(len(X))  # here


@pytest.mark.parametrize(
    ("setting", "code", "words"),
    [
        ("optimizer", short_theta, "has shape (2,), but it must have shape (3,)"),
        ("optimizer", column_theta, "has shape (3, 1)"),
        ("optimizer", returns_theta, "must be a generator"),
        ("optimizer", root_of_slope, "At step 1, theta holds NaN"),
        ("optimizer", misspelt, "AttributeError"),
        ("optimizer", yields_nothing, "is None"),
        ("gradient", column_gradient, "broadcasts"),
        ("gradient", swapped, "wrong order"),
        ("gradient", singular, "LinAlgError"),
        ("loss", mean_loss, "losses is one number"),
        ("loss", log_of_zero, "infinity"),
        ("model", wide_model, "scores has shape"),
        ("model", Forgetful(), "Forgetful.predict stopped with AttributeError"),
        ("model", Signs(), "gave -1"),
    ],
)
def test_the_message_points_at_their_line_without_our_frames(setting, code, words):
    with pytest.raises(CodeError) as caught:
        playground.run(**{setting: code})
    error, message = caught.value, str(caught.value)
    assert words in message and message.endswith("# here")
    assert f"Line {error.line.number} of test_faults.py" in message
    printed = "".join(traceback.format_exception(error))
    assert str(Path(playground.__file__).parent) not in printed and printed.count("Traceback") == 1


def test_a_line_in_another_notebook_cell(capsys, tmp_path):
    shell = InteractiveShell(ipython_dir=str(tmp_path))
    shell.run_cell("def helper(w):\n    return w[5]", store_history=True)
    result = shell.run_cell("import playground\nplayground.run(gradient=lambda X, y, w, b: helper(w))")
    assert isinstance(result.error_in_exec, CodeError)
    shown = capsys.readouterr().out
    assert "Line 2, in helper:\n    return w[5]" in shown and "Traceback" not in shown


def test_no_line_of_a_library_is_taken_for_theirs():
    with pytest.raises(CodeError, match="A regressor needs") as caught:
        playground.run(model=LinearRegression())
    assert caught.value.line is None


def test_a_line_of_a_string_that_is_no_longer_known():
    names = {}
    exec("def gradient(X, y, w, b):\n    return 1 / 0", names)
    with pytest.raises(CodeError, match=r"Line 2, in gradient\.$"):
        playground.run(gradient=names["gradient"])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"optimizer": lambda theta: theta}, "must take (objective, theta)"),
        ({"optimizer": lambda objective, theta, rate: theta}, "takes rate, which is not a setting"),
        ({"optimizer": short_theta, "lr": 0.1}, "lr does not apply"),
        ({"optimizer": short_theta, "model": "gaussian"}, "without an optimiser"),
        ({"gradient": 3}, "must be a function"),
        ({"gradient": swapped, "model": "network"}, "must take (X, y, theta)"),
        ({"gradient": swapped, "optimizer": "newton"}, "needs more than a gradient"),
        ({"gradient": swapped, "class_weight": "balanced"}, "gets no weights"),
        ({"gradient": swapped, "dataset": "blobs"}, "3 classes here, so w has shape (2, 3)"),
        ({"gradient": lambda X, y, w, b: (1j * w, b)}, "dw must be a real number"),
        ({"gradient": lambda X, y, w, b: ([w, 1], b)}, "dw must be a real number"),
        ({"loss": swapped}, "must take (z, y)"),
        ({"loss": lambda y, p: p}, "must take (z, y)"),
        ({"model": lambda X: X}, "nothing to learn"),
        ({"model": lambda X, theta: X}, "how long theta is"),
        ({"model": KNeighborsClassifier}, "Write KNeighborsClassifier()"),
        ({"model": KNeighborsClassifier(-1)}, "n_neighbors"),
        ({"model": KNeighborsClassifier(), "dataset": "noisy-line"}, "predicts classes"),
    ],
)
def test_code_that_does_not_fit_is_refused(settings, words):
    with pytest.raises(InputError) as caught:
        playground.run(**settings)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("slip", "label"),
    [
        (lambda: playground.run(model=KNeighborsClassifier(), dataset="hill"), "KNeighborsClassifier()"),
        (lambda: playground.run(model=KNeighborsClassifier(), lr=1), "KNeighborsClassifier()"),
        (lambda: playground.run(model=RidgeClassifier()).probabilities([0, 0]), "RidgeClassifier()"),
        (lambda: playground.run(model=RidgeClassifier()).figure("landscape"), "RidgeClassifier()"),
        (lambda: playground.run(model=lambda X, w: X @ w, optimizer="newton"), "lambda"),
        (lambda: playground.run(model=lambda X, w: X @ w, optimizer="exact"), "lambda"),
        (lambda: playground.run(optimizer=misspelt, momentum=0.5), "misspelt"),
    ],
)
def test_a_message_calls_code_by_the_name_that_its_writer_knows(slip, label):
    with pytest.raises(InputError) as refusal:
        slip()
    assert label in str(refusal.value)
    assert "own-" not in str(refusal.value)
