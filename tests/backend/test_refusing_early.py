"""Work that would take too long is refused before features are made or data is copied for each run."""

import tracemalloc

import numpy as np
import pytest

from playground import Dataset, Experiment, InputError
from playground.board import Board
from playground.features import design
from playground.settings import links

LARGE = "dataset=moons&samples=200000&degree=12"  # its features take 110 MB
PINS = "&pin1=l2%3D1&pin2=seed%3D1&pin3=degree%3D11%26optimizer%3Dsgd"


@pytest.mark.parametrize(
    "query",
    [
        "&view=sweep&sweep=l2",
        "&view=sweep&sweep=l2" + PINS,
        "&view=sweep&sweep=degree" + PINS,
        "&view=sweep&sweep=noise",
        *(f"&steps=100000&view={view}" + PINS for view in ("train", "compare", "landscape", "point", "step")),
    ],
)
def test_a_refusal_takes_less_memory_than_one_run_s_features(query):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="would take"):
            Board.from_fields(links.read_query(LARGE + query)).scene(most_seconds=30)
        assert tracemalloc.get_traced_memory()[1] < 80e6
    finally:
        tracemalloc.stop()


def test_experiments_on_the_same_data_share_it():
    a, b, other = Experiment({"l2": 1}), Experiment({"l2": 2}), Experiment({"seed": 1})
    assert a.split is b.split and a.design is b.design and a.dataset is not other.dataset


@pytest.mark.parametrize("scale", ["standard", "none"])
def test_features_made_in_blocks_are_those_made_at_once(monkeypatch, scale):
    rng = np.random.default_rng(0)
    X, y = rng.lognormal(size=(500, 2)), rng.integers(0, 2, 500)
    settings = {"degree": 3, "scale": scale, "optimizer": "sgd"}
    whole = Experiment(settings | {"dataset": Dataset(X, y)}).design.train
    monkeypatch.setattr(design, "BLOCK_CELLS", 300)
    parts = Experiment(settings | {"dataset": Dataset(X, y)}).design
    assert parts.train == pytest.approx(whole, rel=1e-9)
    assert parts.largest_variance == pytest.approx(np.linalg.norm(whole, 2) ** 2 / 500)
    assert parts.longest_row == pytest.approx((whole**2).sum(axis=1).max())
