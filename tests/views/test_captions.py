"""Captions and titles speak only of what is drawn."""

import numpy as np
import pytest

from playground import Experiment, Run
from playground.analysis import comparison
from playground.board import Board
from playground.scenes.layers import Lines, Markers, Regions
from tests.views.reading import layers, opened, panel, printed, table, value


def caption(scene):
    return scene.status[0] if scene.status else scene.verdict


def named(plot, name):
    return [layer for layer in plot.layers if layer.name == name]


@pytest.mark.parametrize("optimizer", ["gd", "exact"])
def test_the_landscape_asks_for_a_click_only_where_one_works(optimizer):
    scene, _ = opened(f"dataset=noisy-line&view=landscape&optimizer={optimizer}")
    assert ("Drag" in caption(scene)) == bool(panel(scene, "contours").click) == (optimizer == "gd")


def test_the_landscape_names_the_runs_that_it_cannot_draw():
    pins = [Experiment({"model": "gaussian"}), Experiment({"l2": 1})]
    scene = Board(Experiment({}), pins, "landscape").scene()
    for text in (caption(scene), scene.verdict):
        assert "Not drawn: Gaussian generative, because it has no optimiser" in text
        assert "Not drawn: Logistic, L2 1, " in text


@pytest.mark.parametrize(("dataset", "has_ellipses"), [("tumours", False), ("penguins", True)])
def test_inside_speaks_of_ellipses_only_beside_them(dataset, has_ellipses):
    scene, _ = opened(f"dataset={dataset}&model=gaussian&view=inside")
    assert ("Ellipses" in caption(scene)) == bool(named(panel(scene, "decision"), "mean")) == has_ellipses


@pytest.mark.parametrize(
    ("query", "has_boundary"),
    [("dataset=noisy-wave", False), ("dataset=circles&degree=2", True), ("dataset=blobs&degree=2", False)],
)
def test_inside_speaks_of_a_straight_boundary_only_beside_one(query, has_boundary):
    scene, _ = opened(f"{query}&view=inside&steps=5")
    assert ("straight" in caption(scene)) == bool(layers(panel(scene, "inside"), Regions)) == has_boundary


@pytest.mark.parametrize(("dataset", "has_line"), [("hill", False), ("noisy-line", True), ("moons", True)])
def test_step_names_the_fit_after_the_step_only_where_it_is_a_line(dataset, has_line):
    scene, _ = opened(f"dataset={dataset}&view=step&steps=5")
    assert ("after the step" in dict(panel(scene, "decision").entries)) == has_line


def test_compare_counts_steps_and_passes_and_announces_no_ending_early():
    *pins, newton = comparison.SETS["3 optimisers"](Experiment({"samples": 200, "test": 0}))
    scene, steps = Board(newton, pins, "compare").scene(), Run(newton).steps
    first, last = (table(panel(scene, "results"), frame) for frame in (0, -1))
    assert [cells[-2:] for cells in first.values()] == [["0", "0"]] * 3
    assert [*map(value, last["GD"][-2:])] == [300, 300]
    assert [*map(value, last["SGD"][-2:])] == [300, printed(300 * pins[1]["batch"] / 200)]
    assert [*map(value, last["Newton"][-2:])] == [steps, 2.5 * steps]
    assert scene.status[0] == "GD: running. SGD: running. Newton: running."
    assert f"Newton: converged at step {steps}." in scene.verdict


def test_compare_says_in_plain_sight_what_it_leaves_out():
    board = Board(Experiment({}), [Experiment({"model": "svm", "dataset": "moons"})], "compare")
    scene = board.changed({"pictures": "overlaid"}).scene()
    for words in ("No distance is drawn for Moons, ", "can't share one picture", "don't compare the losses"):
        assert words in scene.status[0] and words in scene.verdict


@pytest.mark.parametrize("dataset", ["linear", "penguins", "moons", "blobs", "imbalanced"])
@pytest.mark.parametrize("model", ["gaussian", "naive-bayes"])
def test_a_generative_loss_starts_on_a_chart_where_its_end_can_be_read(dataset, model):
    scene, run = opened(f"dataset={dataset}&model={model}")
    top = panel(scene, "loss").y.span[1]
    assert run.history.train.loss[0] <= top <= 2
    assert run.train.loss >= top / 25


def test_a_loss_axis_says_when_it_is_a_log_scale():
    scene, run = opened("dataset=moons&model=gaussian&samples=20")
    axis = panel(scene, "loss").y
    assert run.history.train.loss[0] < axis.span[1]
    assert (axis.log, axis.title) == (True, "mean loss (log scale)")


@pytest.mark.parametrize("model", ["gaussian", "naive-bayes"])
def test_each_frames_ellipses_are_those_of_the_rows_that_it_shows(model):
    scene, run = opened(f"dataset=moons&model={model}")
    plot = panel(scene, "decision")
    clouds = [marks for marks in layers(plot, Markers) if marks.role == "training"]
    for frame in (0, 9, -1):
        used = [cloud.points[0][cloud.shown[frame]] for cloud in clouds]
        assert sum(map(len, used)) == run.history.positions[frame]
        for X, mean, rings in zip(used, named(plot, "mean"), layers(plot, Lines), strict=True):
            assert mean.points[frame, 0] == pytest.approx(X.mean(axis=0))
            covariance = np.cov(X.T, bias=True) * (1 if model == "gaussian" else np.eye(2))
            inner = rings.points[frame, :49] - X.mean(axis=0)
            assert (inner @ np.linalg.inv(covariance) * inner).sum(axis=1) == pytest.approx(1)
