import json
import zlib

import numpy as np
import pytest

import playground
from playground.scenes.layers import Lines, Regions
from playground.scenes.pack import pack
from playground.scenes.stage import Stage
from playground.scenes.style import COLOURS
from tests.synthetic import SQUARE, plot, scene


def unpack_panel(panel):
    """Reads the format independently of the player."""
    content = zlib.decompress(pack(scene(panel)), wbits=-15)
    start = 4 + int.from_bytes(content[:4], "little")

    def read(value):
        if "$array" not in value:
            return value
        if value["$array"] == "polynomial":
            return value["spread"] @ value["samples"] @ value["spread"].T
        at, size = start + value["offset"], int(np.prod(value["shape"]))
        assert at % 8 == 0
        if value["$array"] == "exact":
            return np.frombuffer(content, "<f8", size, at).reshape(value["shape"])
        width = 2 if value["digits"] <= 4 else 4
        planes = np.frombuffer(content, np.uint8, width * size, at).reshape(width, size)
        zigzag = 256 ** np.arange(width) @ planes
        steps = np.where(zigzag % 2, -(zigzag + 1) // 2, zigzag // 2).reshape(value["shape"])
        return (steps.cumsum(axis=0) << (52 - value["digits"])).view(float)

    return json.loads(content[4:start], object_hook=read, parse_constant=pytest.fail)["panels"][0]


def sent_scores(scores):
    return unpack_panel(plot(Regions(SQUARE, scores, COLOURS, ())))["layers"][0]["scores"]


@pytest.mark.parametrize("magnitude", [1e-300, 1, 1e299])
@pytest.mark.parametrize(("nodes", "tolerance"), [(2, 2**-15), (48, 2**-5)])
def test_scores_keep_their_relative_precision(magnitude, nodes, tolerance):
    scores = magnitude * np.random.default_rng(0).normal(size=(5, 1, nodes, nodes))
    np.testing.assert_allclose(sent_scores(scores), scores, rtol=tolerance)


@pytest.mark.parametrize(
    ("settings", "nodes"),
    [
        ({"degree": 2}, 3),
        ({"degree": 3}, 5),
        ({"degree": 4, "dataset": "blobs"}, 5),
        ({"model": "gaussian", "covariance": "separate"}, 3),
        ({"model": "naive-bayes"}, 3),
        ({"degree": 5}, 48),
        ({"model": "network", "activation": "relu"}, 48),
    ],
    ids=str,
)
def test_a_polynomial_field_is_computed_small_and_arrives_whole(settings, nodes):
    stage = Stage(playground.run(**{"dataset": "xor"} | settings))
    field = stage.field()
    assert field.shape[-2:] == (nodes, nodes)
    truth = stage.run.scores_over(stage.states, stage.lattice(48)).mT.reshape(*field.shape[:2], 48, 48)
    np.testing.assert_allclose(sent_scores(field), truth, rtol=2**-5 if nodes == 48 else 1e-7, atol=1e-6)


def test_a_field_that_only_ends_as_a_polynomial_is_computed_whole():
    run = playground.run(dataset="xor", model="network", steps=5)
    assert Stage(run, states=[0 * run.state]).field().shape[-1] == 3
    assert Stage(run, states=[run.state, 0 * run.state]).field().shape[-1] == 48


def test_the_winner_survives_a_large_common_offset():
    scores = 1e9 + np.random.default_rng(0).normal(size=(3, 4, 48, 48))
    np.testing.assert_array_equal(sent_scores(scores).argmax(axis=1), scores.argmax(axis=1))


def test_infinite_scores_become_finite_and_nan_stays():
    sent = sent_scores(np.array([np.inf, -np.inf, np.nan, 0]).reshape(1, 1, 2, 2))
    np.testing.assert_allclose(sent.ravel(), [1e300, -1e300, np.nan, 0], rtol=1e-4)


@pytest.mark.parametrize("offset", [0, 50, 1e9])
def test_moving_points_stay_within_a_fraction_of_a_pixel(offset):
    points = offset + np.random.default_rng(0).random((4, 30, 2))
    points[:, 7] = np.nan
    sent = unpack_panel(plot(Lines(points)))["layers"][0]["points"]
    np.testing.assert_allclose(sent, points, rtol=0, atol=1e-4)


def test_a_plot_may_hold_numbers_that_json_lacks():
    points = np.array([[[1e9 + 2.5, np.nan]]])
    [sent] = unpack_panel(plot(Lines(points, width=np.float32(2), opacity=np.inf)))["layers"]
    np.testing.assert_array_equal(sent["points"], points)
    assert (sent["width"], sent["opacity"]) == (2, None)
