import numpy as np
import pytest

from playground import Dataset
from playground.cli import main

AWKWARD = ('"""); import os #', "</script><b>=1+1", "长度\n$x$")


@pytest.fixture
def own_data():
    """Makes data with awkward names, a text column and numbers that need all their digits."""

    def make(rows=60, held_out=0, features=AWKWARD, classes=("=no", "sí'")):
        rng = np.random.default_rng(0)
        X = np.column_stack([rng.normal(size=(rows, 2)) * [1e-7, 1e9], rng.integers(0, 3, rows)])
        X[0, 0] = -0.0
        y = np.array(classes)[(X[:, 0] * 1e7 + rng.normal(size=rows) > 0).astype(int)]
        levels = [(), (), ("@home", "a, b", "Zoë")]
        name = "</title>'''.csv"
        return Dataset(X, y, features, "out\\", levels=levels, held_out=held_out, name=name, notes=["a'b"])

    return make


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs `playground` in an empty folder, and returns its output, or its message if it `fails`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False):
        status, (output, errors) = main(list(map(str, arguments))), capsys.readouterr()
        assert status == (2 if fails else 0), errors
        return errors if fails else output

    return run
