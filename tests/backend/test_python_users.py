"""Data and rows to predict as people hand them over in Python."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import playground
from playground import Dataset, InputError

RNG = np.random.default_rng(0)
FRAME = pd.DataFrame({"a": RNG.normal(size=40), "b": RNG.normal(size=40), "c": ["x", "y"] * 20})
PASSED = pd.Series(RNG.random(40) > 0.5, name="passed")
ROW = {"c": "y", "b": -1.0, "a": 2.0}


@pytest.fixture(scope="module")
def run():
    return playground.run(dataset=Dataset(FRAME, PASSED))


@pytest.mark.parametrize(
    "rows",
    [ROW, [ROW], pd.Series(ROW), pd.DataFrame([ROW | {"more": 1}]), pd.DataFrame([[2, -1, "y"]])],
)
def test_named_columns_are_matched_by_name(run, rows):
    assert run.probabilities(rows) == approx(run.probabilities([[2, -1, "y"]]))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (FRAME.rename(columns={"b": "z"}), "no column 'b'"),
        ([[1, 2, None]], "'c' has no value"),
        ([[1, np.nan, "x"]], "'b' has no value"),
        ([[1, 2, "x"], [1]], "same length"),
    ],
)
def test_a_faulty_row_to_predict_is_named(run, rows, words):
    with pytest.raises(InputError, match=words):
        run.predict(rows)


def test_a_series_brings_its_name_and_a_list_keeps_its_kinds():
    data = Dataset(FRAME["a"], PASSED)
    assert (data.features, data.target) == (("a",), "passed")
    assert len(playground.run(dataset=data).predict(FRAME["a"])) == 40
    assert Dataset([[True, "p"], [False, "q"]], [0, 1]).levels == ((), ("p", "q"))
    assert Dataset(["1", "2", "3+"], [0, 1, 0]).levels == (("1", "2", "3+"),)


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        ([1, 2, 3], ["a", np.nan, "b"], "y has no value in row 2"),
        ([1.5, "oops", 3], [0, 1, 0], "Row 2 of 'x1' is 'oops'"),
        ([*map(str, range(39)), "?"], PASSED, "Row 40 of 'x1' is '\\?'"),
        (FRAME.assign(day=pd.date_range("2020", periods=40)), PASSED, "'day' holds"),
        ([1j, 2], [0, 1], "plain numbers"),
        (FRAME, "c", "not a name"),
    ],
)
def test_data_that_would_be_misread_is_refused(X, y, words):
    with pytest.raises(InputError, match=words):
        Dataset(X, y)


def test_a_bare_table_is_told_to_become_a_dataset():
    with pytest.raises(InputError, match=r"Dataset\(X, y\)"):
        playground.run(dataset=FRAME)


def test_what_the_test_set_lacks_is_noted():
    rare = playground.run(dataset=Dataset(FRAME, ["common"] * 39 + ["rare"]), test=0.3)
    assert "no row of 'rare'" in rare.notes[0]
    tiny = playground.run(dataset=Dataset([1, 2, 3, 4], list("abab")), test=0.1)
    assert tiny.test is None and "no test set" in tiny.notes[0]
