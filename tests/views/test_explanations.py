"""The worked numbers, held to independent arithmetic."""

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import multivariate_normal, norm

from playground import Experiment, Run
from playground.board import Board
from playground.scenes.layers import Edges, Heat, Labels, Lines, Markers
from tests.views.reading import layers, named, opened, panel, printed, sentences, table, value, values


def row(cells):
    return [value(cell) for cell in cells]


def test_one_against_twelve_shows_the_fractions_that_make_three_sevenths():
    worked = panel(opened("dataset=one-vs-twelve&model=naive-bayes&view=point&point=1,1")[0], "worked")
    assert list(table(worked).values()) == [
        ["1/13", "12/13"],
        ["1/1", "4/12"],
        ["1/1", "4/12"],
        ["1/13", "4/39"],
        ["0.429", "0.571"],
    ]
    assert sentences(worked) == ["P(1 | x) = 1/13 ÷ (1/13 + 4/39) = 3/7", "So the class is 2."]


@pytest.mark.parametrize("model", ["gaussian", "naive-bayes"])
def test_prior_times_likelihood(model):
    scene, run = opened(f"dataset=imbalanced&model={model}&view=point&point=1,0.5")
    groups = [run.split.train.X[run.split.train.y == k] for k in (0, 1)]
    shape = (lambda S: S) if model == "gaussian" else np.diag
    likelihoods = [
        multivariate_normal(X.mean(0), shape(np.cov(X.T, bias=True))).pdf([1, 0.5]) for X in groups
    ]
    products = np.array([len(X) for X in groups]) / len(run.split.train) * likelihoods
    shown = table(panel(scene, "worked"))
    assert row(shown["= product"]) == printed(products.tolist())
    assert row(shown["÷ their sum"]) == printed((products / products.sum()).tolist())
    assert np.prod([row(cells) for cells in list(shown.values())[:-2]], axis=0) == pytest.approx(
        products, rel=0.02
    )


def test_a_click_lands_on_a_nearby_row_and_is_otherwise_rounded():
    board = Board(Experiment({"dataset": "one-vs-twelve"}), view="point")
    assert board.clicked(0.987, 1.012).options["point"] == (1, 1)
    assert board.clicked(0.41234, 0.6789).options["point"] == (0.41, 0.68)


@pytest.mark.parametrize("optimizer", ["gd&lr=0.3", "sgd&lr=0.3&batch=4", "newton"])
def test_a_step_follows_its_rule(optimizer):
    scene, run = opened(query := f"view=step&scale=none&l2=0.1&optimizer={optimizer}")
    worked, record = panel(scene, "worked"), run.history.records[2]
    used = slice(None) if record.update.rows is None else record.update.rows
    X = np.column_stack([run.split.train.X, np.ones(len(run.split.train))])[used]
    p, penalty = expit(X @ record.before), np.array([0.1, 0.1, 0])
    gradient = X.T @ (p - run.split.train.y[used]) / len(X) + penalty * record.before
    hessian = (X.T * p * (1 - p)) @ X / len(X) + np.diag(penalty)
    change = -np.linalg.solve(hessian, gradient) if optimizer == "newton" else -0.3 * gradient
    shown = np.array([row(cells) for cells in table(worked, 1).values()])
    expected = np.column_stack([record.before, gradient, change, record.before + change])
    assert shown[:, 1:3] == pytest.approx(expected[:, 1:3], rel=0.01)
    assert (np.abs(shown - expected)[:, [0, 3]] <= 0.015 * np.abs(change)[:, None]).all()
    if optimizer == "newton":
        entries = table(panel(opened(f"{query}&part=curvature")[0], "hessian0"), 1)
        assert np.array([row(cells) for cells in entries.values()]) == printed(hessian)
    if optimizer.startswith("sgd"):
        marks = named(panel(scene, "decision"), "batch")
        assert marks.points[0][marks.shown[1]] == pytest.approx(run.split.train.X[np.sort(used)])


def test_ellipses_lie_one_and_two_deviations_out():
    scene, run = opened("dataset=penguins&model=gaussian&view=inside")
    X = run.split.train.X[run.split.train.y == 2]
    covariance = np.cov(X.T, bias=True)
    offsets = layers(panel(scene, "decision"), Lines)[2].points[-1].reshape(2, -1, 2)[:, :-1] - X.mean(0)
    distances = np.sqrt((offsets @ np.linalg.inv(covariance) * offsets).sum(axis=-1))
    assert distances == pytest.approx(np.broadcast_to([[1], [2]], distances.shape))
    assert values(" ".join(table(panel(scene, "inside"))["Gentoo"])) == printed(
        [len(X) / len(run.split.train), *X.mean(0)]
    )
    matrices = panel(scene, "inside").blocks[1].rows
    assert matrices[4][0] == ["Gentoo"]
    assert np.array([[value(cell[-1]) for cell in line[1:]] for line in matrices[4:]]) == printed(covariance)


def test_shared_covariance_shows_the_derived_w_and_b():
    scene, run = opened("dataset=imbalanced&model=gaussian&covariance=shared&view=inside")
    a, b = (run.split.train.X[run.split.train.y == k] for k in (0, 1))
    w = np.linalg.solve(np.cov(np.vstack([a - a.mean(0), b - b.mean(0)]).T, bias=True), b.mean(0) - a.mean(0))
    bias = np.log(len(b) / len(a)) - w @ (a.mean(0) + b.mean(0)) / 2
    assert values(sentences(panel(scene, "inside"))[1]) == printed([*w, bias])


def test_naive_bayes_shows_densities_or_counts():
    scene, run = opened("model=naive-bayes&view=inside")
    x, density = layers(panel(scene, "feature1"), Lines)[0].points[-1].T
    column = run.split.train.X[run.split.train.y == 0, 1]
    assert density == pytest.approx(norm(column.mean(), column.std()).pdf(x))
    peaks = layers(panel(scene, "feature1"), Labels)
    assert [peak.texts for peak in peaks] == [[[name]] for name in run.classes]
    assert peaks[0].points[-1, 0] == pytest.approx([column.mean(), density.max()], abs=x[1] - x[0])
    scene, _ = opened("dataset=one-vs-twelve&model=naive-bayes&smoothing=1&view=inside")
    assert table(panel(scene, "feature0")) == {"0": ["1/3", "9/14"], "1": ["2/3", "5/14"]}


def test_the_corners_move_to_their_distances_from_the_anchors():
    scene, _ = opened("dataset=xor-corners&anchors=0,0,1,1&view=inside")
    same, different = (marks.points[-1] for marks in layers(panel(scene, "inside"), Markers))
    assert same == pytest.approx(np.array([[0, 2**0.5], [2**0.5, 0]]))
    assert different == pytest.approx(np.ones((2, 2)))


def test_the_hidden_space_and_the_diagram_follow_the_weights():
    experiment = Experiment(
        {"dataset": "xor-corners", "model": "network", "hidden": 2, "scale": "none", "init": "random"}
    )
    theta = Run(experiment).state
    space = panel(Board(experiment, view="inside").scene(), "inside")
    hidden = expit(np.array([[0, 0, 1], [1, 1, 1]]) @ theta[:6].reshape(2, 3).T)
    assert layers(space, Markers)[0].points[-1] == pytest.approx(hidden)
    diagram = panel(Board(experiment, view="inside", options={"part": "diagram"}).scene(), "inside")
    assert len(layers(diagram, Heat)) == 5
    assert np.sign(layers(diagram, Edges)[0].strengths[-1]).tolist() == np.sign(theta[[0, 1, 3, 4]]).tolist()


def test_weights_over_time():
    scene, run = opened("view=inside")
    traces = {each.name: each.points[0, :, 1] for each in layers(panel(scene, "inside"), Lines)}
    assert np.column_stack([traces["w(x1)"], traces["w(x2)"], traces["b"]]) == pytest.approx(
        np.array(run.history.states)
    )
