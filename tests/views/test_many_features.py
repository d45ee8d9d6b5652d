"""Above two features: the pictures that are true of every row, the weights, and the images."""

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import scale

import playground
from playground import Dataset, Experiment
from playground.board import Board
from playground.export.formats import FORMATS, Order
from playground.scenes.layers import Heat, Labels, Lines, Markers
from playground.scenes.pictures.swarm import BINS
from playground.scenes.text import weighted_sums
from playground.settings.links import read_query
from tests.views.reading import layers, named, opened, panel, sentences, table, values
from tests.views.test_every_view import check

rng = np.random.default_rng(0)
UNITS = np.geomspace(0.01, 1000, 8)
X = rng.normal(size=(150, 8)) * UNITS
VALUE = (X / UNITS) @ np.linspace(-1, 1, 8) + rng.normal(size=150)
TWO, FOUR = VALUE > 0, np.digitize(VALUE, [-1.5, 0, 1.5])
MODELS = ["logistic", "svm", "network", "gaussian", "naive-bayes", KNeighborsClassifier(5)]


def shown(y, features=X, options=None, **settings):
    run = playground.run(dataset=Dataset(features, y), **settings)
    return Board(run.experiment, options=options).scene(lambda _: run), run


def training_places(scene, y, frame=-1):
    """In the order of the rows."""
    clouds = [
        each.points[frame] for each in layers(panel(scene, "decision"), Markers) if each.role == "training"
    ]
    return np.concatenate(clouds)[np.argsort(np.argsort(y, kind="stable"))]


def bar_ends(bars):
    return bars.points[-1].reshape(-1, 6, 2)[:, 1, 0]


@pytest.mark.parametrize("model", MODELS, ids=str)
def test_two_classes_put_each_row_at_its_score_and_count_it_once(model):
    scene, run = shown(TWO, model=model)
    plot, (x, y) = panel(scene, "decision"), training_places(scene, TWO).T
    reach = plot.x.ticks[-1][0]
    assert x == pytest.approx(run.scores(X)[:, 0].clip(-reach, reach), abs=reach / 1000)
    assert ((y > 1) == TWO).all() and ((y < 0) != TWO).all()
    corners = [each.points[-1].reshape(BINS, 6, 2) for each in layers(plot, Lines) if each.filled]
    areas = [np.ptp(each[:, :5, 1], axis=1).sum() for each in corners]
    assert areas[1] / sum(areas) == pytest.approx(TWO.mean())


@pytest.mark.parametrize("model", MODELS, ids=str)
def test_several_classes_put_each_row_in_its_predicted_wedge(model):
    scene, run = shown(FOUR, model=model)
    x, y = training_places(scene, FOUR).T
    predicted, is_clear = run.predict(X).astype(int), np.hypot(x, y) > 0.05
    wedges = np.round(np.arctan2(x, y) / (np.pi / 2)) % 4
    assert is_clear.mean() > 0.95 and (wedges == predicted)[is_clear].all()
    counts = [[*map(int, row)] for row in table(panel(scene, "confusion")).values()]
    assert counts == confusion_matrix(FOUR, predicted).tolist()


def test_further_out_is_surer():
    scene, run = shown(FOUR)
    p = np.sort(run.probabilities(X))
    radii = np.hypot(*training_places(scene, FOUR).T)[np.argsort(p[:, -1] / p[:, -2])]
    assert (np.diff(radii) > -0.01).all() and radii[-1] > 0.9
    assert not training_places(scene, FOUR, frame=0).any()  # zero weights prefer no class


def test_regression_puts_predicted_against_actual():
    scene, _ = shown(VALUE)
    theirs = LinearRegression().fit(X, VALUE)
    assert training_places(scene, 0 * VALUE) == pytest.approx(np.c_[VALUE, theirs.predict(X)], abs=0.01)
    assert sum(map(bar_ends, layers(panel(scene, "weights"), Lines))) == pytest.approx(
        theirs.coef_ * X.std(0)
    )


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_bars_are_the_weights_on_standardised_features_whatever_the_units(scaling):
    theirs = LogisticRegression(alpha=0, tol=1e-10).fit(scale(X), TWO).coef_[0]
    plot = panel(shown(TWO, scale=scaling)[0], "weights")
    assert sum(map(bar_ends, layers(plot, Lines))) == pytest.approx(theirs, abs=1e-4)
    assert [name for _, name in plot.y.ticks] == [f"x{j}" for j in range(1, 9)]


def test_an_equation_has_every_term_or_counts_the_rest():
    scene, run = shown(TWO)
    assert len(values(sentences(panel(scene, "numbers"))[0])) == len(run.coefficients) + 1
    assert "(3\u00a0more terms)" in sentences(panel(shown(FOUR)[0], "numbers"))[0]


def test_a_link_that_names_a_column_means_its_slice():
    def title(board):
        again = Board.from_fields(read_query(board.query))
        assert again.options == board.options
        return panel(again.scene(), "decision").title

    board = Board.from_fields({"dataset": "digits", "steps": "1", "across": "20", "up": "30"})
    assert "slice of 64" in title(board)
    rows = board.changed({"plot": "rows"})
    assert "Each row" in title(rows.changed({"l2": 1})) and rows.picture_options == ["plot"]
    assert rows.changed({"plot": "slice"}).options["across"] == "20"
    assert "slice of 64" in title(rows.changed({"up": "31"}))


def images_in(plot, frame=-1):
    return np.array([each.values[frame][::-1].ravel() for each in layers(plot, Heat)])


def test_the_digits_weights_and_means_are_images_the_right_way_up():
    scene, run = opened("dataset=digits&steps=20")
    train = run.split.train
    assert images_in(panel(scene, "images")) == pytest.approx(run.coefficients * train.X.std(axis=0))
    scene, run = opened("dataset=digits&model=naive-bayes")
    assert images_in(panel(scene, "images")) == pytest.approx(GaussianNB().fit(train.X, train.y).theta_)
    assert images_in(panel(scene, "images"), 0)[:, 20] == pytest.approx(
        run.history.states[0].factor_of(20).means
    )


def test_the_mistakes_are_the_wrong_test_rows_and_a_click_opens_one():
    scene, run = opened("dataset=digits&plot=mistakes&steps=300")
    plot, test = panel(scene, "decision"), run.split.test
    predicted = run.predict(test.X).astype(int)
    wrong = predicted != test.y
    assert plot.title == f"{wrong.sum()} test mistakes at the end"
    assert images_in(plot).tolist() == test.X[wrong].tolist()
    [names] = layers(plot, Labels)
    assert names.texts[-1] == [f"{a} → {b}" for a, b in zip(test.y[wrong], predicted[wrong], strict=True)]
    left, _, bottom, _ = layers(plot, Heat)[6].extent
    board = Board(run.experiment, view="point", options={"plot": "mistakes"}).clicked(
        left + 0.5, bottom + 0.5
    )
    assert run.experiment.dataset.X[board.options["row"] - 1].tolist() == test.X[wrong][6].tolist()


def test_images_with_no_mistake_can_be_drawn():
    data = Dataset(np.tile(np.eye(4), (3, 1)), [0, 1, 0, 1] * 3, image=(2, 2))
    board = Board(Experiment({"dataset": data, "l2": 0.01}), options={"plot": "mistakes"})
    check(board.scene())
    assert panel(board.scene(), "decision").title == "0 training mistakes at the end"
    assert FORMATS["png"].make(Order(board)).startswith(b"\x89PNG")


def test_rings_fade_and_counts_go_in_a_crowd():
    whole_numbers = np.random.default_rng(1).integers(30, size=(200, 2))
    plot = panel(shown(np.arange(200) % 2, whole_numbers)[0], "decision")
    assert len(np.unique(whole_numbers, axis=0)) < 200 and not layers(plot, Labels)
    assert named(plot, "wrong").opacity < 0.25
    assert named(panel(opened("dataset=linear&samples=50")[0], "decision"), "wrong").opacity == 1


def test_the_default_network_does_not_overfit_a_noisy_table():
    def loss(**settings):
        runs = (playground.run(dataset=Dataset(X, TWO), test=0.4, seed=seed, **settings) for seed in range(3))
        return np.mean([run.test.loss for run in runs])

    assert loss(model="network") < 1.2 * loss() and loss(model="network", l2=0) > 2 * loss()
    corners = Dataset([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    assert playground.run(dataset=corners, model="network").train.accuracy == 1


def test_a_category_in_an_equation_has_brackets():
    (written,) = weighted_sums(np.array([[2.0, -3, 1]]), ["class=2", "age*sex=male"])
    assert written.replace("\u00a0", " ") == "2.00 [class=2] − 3.00 age·[sex=male] + 1.00"
