"""A file with no header is shown as x1, x2 and y, and keeps its column numbers in results."""

import re

import numpy as np
import pytest

from playground import Dataset, Experiment, Run
from playground.board import Board

RANDOM = np.random.default_rng(0)


@pytest.mark.parametrize("columns", [2, 3])
@pytest.mark.parametrize(
    "settings",
    [{"degree": 2}, {"model": "naive-bayes"}, {"model": "network", "steps": 5}, {"model": "linear"}],
    ids=str,
)
def test_every_view_is_that_of_the_same_data_with_names(settings, columns):
    X, y = RANDOM.normal(size=(40, columns)), RANDOM.integers(0, 2, 40)
    numbered, named = (
        Experiment({"dataset": data, **settings})
        for data in (Dataset(X, y, list("123"[:columns]), "4"), Dataset(X, y))
    )
    for view in set(Board(named).views) - {"sweep"}:
        first, second = (repr(Board(each, view=view).scene().panels) for each in (numbered, named))
        assert re.findall("'[^']*'", first) == re.findall("'[^']*'", second), view
    assert Run(numbered).features[:2] == ["1", "2"]
