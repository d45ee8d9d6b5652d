import numpy as np
import pytest
from sklearn.metrics import log_loss, r2_score, root_mean_squared_error
from sklearn.svm import SVC

import playground
from playground import Dataset, Experiment
from playground.board import Board
from playground.scenes.layers import Labels, Lines, Markers, Regions
from playground.scenes.stage import MOST_POINTS
from playground.scenes.text import number
from playground.settings.links import read_query
from tests.views.reading import (
    layers,
    named,
    opened,
    panel,
    percent,
    printed,
    sentences,
    table,
    value,
    values,
)


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (0.5, "0.500"),
        (-12.345, "−12.3"),
        (1234.5, "1234"),
        (99.96, "100"),
        (2e-7, "2.00e−7"),
        (3e20, "3.00e20"),
        (0, "0"),
    ],
)
def test_numbers_are_printed_to_three_digits(given, text):
    assert number(given) == text


def test_each_frame_shows_the_run_stopped_at_that_step():
    scene, _ = opened("dataset=moons&optimizer=sgd")
    for frame in (0, 7, 60, -1):
        run = playground.run(dataset="moons", optimizer="sgd", steps=int(scene.timeline.positions[frame]))
        shown = table(panel(scene, "numbers"), frame)
        for name, rows in ("Training", run.split.train), ("Test", run.split.test):
            p = run.probabilities(rows.X)
            wrong = int((p.argmax(axis=1) != rows.y).sum())
            assert value(shown[name][0]) == printed(log_loss(rows.y, p))
            assert value(shown[name][1]) == percent(1 - wrong / len(rows))
            assert shown[name][-1] == f"{wrong}/{len(rows)}"
        assert values(sentences(panel(scene, "numbers"), frame)[0]) == printed(
            [*run.coefficients, run.intercept]
        )


def test_regression_shows_rmse_r2_and_residuals():
    scene, run = opened("dataset=combat-power&optimizer=exact")
    X, y = run.split.train.X, run.split.train.y
    _, rmse, r2 = map(value, table(panel(scene, "numbers"))["Training"])
    assert [rmse, r2] == printed([root_mean_squared_error(y, run.predict(X)), r2_score(y, run.predict(X))])
    assert sentences(panel(scene, "numbers")) == ["power after = 2.67\u00a0power before −\u00a0188"]
    residuals = layers(panel(scene, "decision"), Lines)[0].points[-1].reshape(-1, 3, 2)
    assert residuals[:, :2, 1] == pytest.approx(np.column_stack([y, run.predict(X)]))


@pytest.mark.parametrize("query", ["dataset=xor&degree=2", "dataset=penguins&model=gaussian", "model=svm"])
def test_the_field_and_the_rings_are_the_models_own(query):
    scene, run = opened(query)
    plot = panel(scene, "decision")
    [field] = layers(plot, Regions)
    left, right, bottom, top = field.extent
    corners = np.array([[left, bottom], [right, bottom], [left, top], [right, top]])
    assert pytest.approx(run.scores(corners)) == field.scores[-1][:, [0, 0, -1, -1], [0, -1, 0, -1]].T
    rings = named(plot, "wrong")
    parts = run.split.train, run.split.test
    wrong = np.concatenate([rows.X[run.predict(rows.X) != np.array(run.classes)[rows.y]] for rows in parts])
    assert rings.points[0][rings.shown[-1]] == pytest.approx(wrong)


def test_a_refitted_model_runs_over_rows_and_ends_on_the_full_fit():
    scene, run = opened("model=naive-bayes")
    assert panel(scene, "loss").x.title == "training rows used"
    assert scene.timeline.positions[-1] == len(run.split.train)
    rows = run.split.train.X[run.split.train.y == 0]
    prior, *bells = values(sentences(panel(scene, "numbers"))[0].replace("²", ""))
    assert [prior, *bells] == pytest.approx(
        [0.5, *np.column_stack([rows.mean(0), rows.std(0)]).flat], rel=0.05
    )


def test_coincident_points_are_counted():
    scene, _ = opened("dataset=one-vs-twelve")
    [counts] = layers(panel(scene, "decision"), Labels)
    assert (counts.points[0].tolist(), counts.texts) == ([[0, 0], [0, 1], [1, 0]], [["×4"] * 3])


def test_the_threshold_follows_the_outlier_for_least_squares_only():
    def threshold(model):
        scene, _ = opened(f"dataset=tumours&outlier=20&optimizer=newton&model={model}")
        return values(layers(panel(scene, "decision"), Labels)[-1].texts[-1][0])[0]

    assert threshold("linear") == 5  # the mean size, since the classes are equally common
    assert 2 < threshold("logistic") < 3


def test_support_vectors_are_those_of_scikit_learn():
    scene, run = opened("model=svm&samples=60&test=0&steps=20000&scale=none&l2=0.1&lr=1&decay=0.1")
    X, y = run.split.train.X, run.split.train.y
    support = SVC(kernel="linear", C=1 / (60 * 0.1)).fit(X, y).support_
    plot = panel(scene, "decision")
    squares = named(plot, "support")
    assert squares.points[0][squares.shown[-1]] == pytest.approx(X[np.sort(support)])
    assert layers(plot, Regions)[0].margins == (-1, 1)


def test_many_features_are_drawn_as_a_stated_slice_of_a_stated_sample():
    X = np.random.default_rng(0).normal(size=(2 * MOST_POINTS, 3))
    board = Board(Experiment({"dataset": Dataset(X, X[:, 2] > 0), "l2": 0.001}), options={"plot": "slice"})
    scene = board.scene()
    plot = panel(scene, "decision")
    assert "slice of 3 features" in plot.title
    assert "x3 = " in scene.notes[0]
    assert "5,000 of the 10,000" in scene.notes[1]
    assert named(plot, "wrong").shown[-1].sum() < 50  # the two columns drawn would get half wrong


def test_fifty_classes_are_all_named_and_no_two_look_alike():
    names = [f"kind {k:02}" for k in range(50)]
    data = Dataset(np.random.default_rng(0).normal(size=(500, 2)), names * 10)
    plot = Board(Experiment({"dataset": data, "model": "naive-bayes", "test": 0.2})).scene().panels[0]
    assert [name for name, _ in plot.entries] == [*names, "test", "wrong"]
    keys = [key for _, key in plot.entries[:50]]
    assert len({key.colour for key in keys}) == 50
    assert all(len({key.symbol for key in keys[hue::10]}) == 5 for hue in range(10))


@pytest.mark.parametrize("link", ["dataset=linear&model=", "dataset=tumours&model="])
def test_overlaid_fits_differ_in_dash_and_only_rows_are_points(link):
    pin, run = (Board.from_fields(read_query(link + model)).experiment for model in ("gaussian", "logistic"))
    scene = Board(run, [pin], "compare", {"pictures": "overlaid"}).scene()
    plot = panel(scene, "decision")
    assert {marks.role for marks in layers(plot, Markers)} <= {"training", "test"}
    keys = list(dict.fromkeys(layer.key for layer in plot.layers if layer.role == "fit"))
    assert keys == panel(scene, "results").blocks[0].keys and keys[0].dash != keys[1].dash


@pytest.mark.parametrize("view", ["train", "compare"])
@pytest.mark.parametrize("model", ["naive-bayes", "gaussian"])
@pytest.mark.parametrize("dataset", ["digits", "tumours", "linear", "xor-corners"])
def test_a_generative_loss_curve_is_whole_and_does_not_end_at_zero(dataset, model, view):
    scene, run = opened(f"dataset={dataset}&model={model}&view={view}")
    axis, losses = panel(scene, "loss").y, run.history.train.loss
    assert axis.span[0] <= losses.min() <= losses.max() <= axis.span[1]
    assert axis.log == (dataset != "linear")
    assert axis.log or losses[-1] > 0.1 * axis.span[1]


def test_a_class_named_by_a_digit_does_not_read_as_a_number_in_an_equation():
    data = Dataset(np.arange(20.0)[:, None], np.arange(20) // 10)
    for model, start in ("naive-bayes", "class 1: 0.50 × "), ("svm", "class 1 if "):
        scene = Board(Experiment({"dataset": data, "model": model, "test": 0})).scene()
        assert sentences(panel(scene, "numbers"))[-1].startswith(start)
