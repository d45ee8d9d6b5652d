"""Notes that say why a fit to a user's data cannot be trusted, and silence when it can."""

import numpy as np
import pytest

from playground import Dataset, InputError, run

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.normal(size=(120, 4)), RANDOM.choice(["no", "yes"], 120)


def notes(X, y, held_out=0, **settings):
    return " ".join(run(dataset=Dataset(X, y, held_out=held_out), **settings).notes)


def test_sound_data_gets_no_note():
    assert notes(X, Y, test=0.25) == notes(X, X[:, 0] + RANDOM.normal(size=120)) == ""


def test_a_level_that_separates_is_named():
    found = notes([[level] for level in "aaabbbc"], ["no", "yes", "no", "yes", "no", "yes", "no"])
    assert found == "What separates the training rows: x1=c (1 row) is always 'no'."


def test_a_column_that_separates_is_named():
    flag = (Y == "yes") & (X[:, 0] > 0)
    assert notes(np.c_[X, flag], Y) == "What separates the training rows: 'x5' above 0 is always 'yes'."
    assert "Several columns" in notes(X, X[:, 0] + X[:, 1] > 0)


def test_each_near_sum_names_its_own_columns():
    table = np.c_[X, (X[:, 0] + X[:, 1]).round(2), 3 * X[:, 2], -X[:, 3]]
    found = notes(table, Y)
    assert "'x5' is nearly a weighted sum of 'x1', 'x2', so" in found
    assert "'x6' is nearly a weighted sum of 'x3', so" in found
    assert "'x7' is nearly a weighted sum of 'x4', so" in found
    assert notes(table, Y, l2=0.1) == ""


def test_test_rows_that_repeat_training_rows_are_counted():
    rows = [*range(100), 3, 5, 5, *range(100, 120)]
    assert notes(X[rows], Y[rows], held_out=23).startswith("3 of the 23 test rows have the same")
    assert notes(X[:, :1] > 0, Y, test=0.25) == ""


def test_a_class_of_one_row_is_named():
    assert "only one training row has 'yse'. If that is a misspelling of 'yes'" in notes(X, ["yse", *Y[1:]])


@pytest.mark.parametrize(
    ("y", "name", "is_regression"),
    [
        (np.arange(120) % 11, "y", False),
        (np.arange(120) % 30 % 12, "Class", False),
        (np.arange(120) % 30 % 12, "rings", True),
    ],
)
def test_many_whole_numbers(y, name, is_regression):
    fit = run(dataset=Dataset(X, y, target=name), steps=0 if not is_regression else None)
    assert fit.experiment.is_regression == is_regression == ("task=classification" in str(fit.notes))


def test_python_refuses_an_unknown_level_too():
    fit = run(dataset=Dataset([["red"], ["blue"]] * 4, [0, 0, 1, 1] * 2))
    with pytest.raises(InputError, match=r"never 'green'.*'blue', 'red'"):
        fit.predict([["green"]])
