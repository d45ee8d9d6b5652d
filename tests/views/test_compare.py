import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import playground
from playground import Experiment, Run
from playground.analysis import comparison
from playground.analysis.landscape import Landscape
from playground.board import Board
from playground.scenes.layers import Heat, Regions, Trail
from tests.views.reading import layers, opened, panel, percent, printed, table, value


def labels(*settings):
    return comparison.labels([Experiment(each) for each in settings])


def race(name, view="compare", start=None, **options):
    *pins, last = comparison.SETS[name](Experiment(start or {}))
    return Board(last, pins, view, options)


def test_runs_are_labelled_by_what_was_changed():
    assert labels({"lr": 0.1}, {"lr": 2}) == ["rate 0.1", "rate 2"]
    assert labels({}, {"optimizer": "sgd"}, {"optimizer": "newton"}) == ["GD", "SGD", "Newton"]
    assert labels({}, {"degree": 2}) == ["degree 1, rate 0.5", "degree 2, rate 2"]
    assert labels({"model": "gaussian"}, {"dataset": "xor"}) == [
        "Linear, Gaussian generative",
        "XOR, Logistic",
    ]


@pytest.mark.parametrize("name", comparison.SETS)
@pytest.mark.parametrize(
    "start", [{}, {"model": "naive-bayes"}, {"model": "svm"}, {"model": "network", "steps": 20}]
)
def test_each_set_gives_three_different_runs_from_anywhere(name, start):
    assert len(table(panel(race(name, start=start).scene(), "results"))) == 3


def test_a_step_is_priced_by_the_rows_it_reads():
    def passes(steps, **settings):
        return comparison.passes(playground.run(samples=100, test=0, **settings), np.array(steps)).tolist()

    assert passes([0, 3], optimizer="gd") == [0, 3]
    assert passes([1, 3, 4, 5], optimizer="sgd", batch=30) == pytest.approx([0.3, 0.9, 1, 1.3])
    assert passes([2], optimizer="newton") == [5]


@pytest.mark.parametrize("dataset", ["linear", "blobs"])
def test_distance_is_to_scikit_learns_optimum(dataset):
    run = playground.run(dataset=dataset, l2=0.01, scale="none", steps=50)
    rows = run.split.train
    best = LogisticRegression(alpha=len(rows) * 0.01, tol=1e-10, solver="newton-cg").fit(rows.X, rows.y)
    gaps = np.column_stack([run.coefficients - best.coef_, run.intercept - best.intercept_])
    assert comparison.distances_to_optimum(run)[-1] == pytest.approx(np.linalg.norm(gaps), rel=1e-5)


def test_separable_data_has_no_distance():
    assert comparison.distances_to_optimum(playground.run(dataset="six-points")) is None


@pytest.mark.parametrize("clock", ["steps", "passes"])
def test_the_table_never_shows_a_run_ahead_of_the_clock(clock):
    board = race("3 optimisers", clock=clock)
    scene = board.scene()
    for label, experiment in zip(["GD", "SGD", "Newton"], board.rivals, strict=True):
        run = Run(experiment)
        times = run.history.positions if clock == "steps" else comparison.passes(run, run.history.positions)
        for frame in (0, 5, 40, -1):
            steps = run.history.positions[times <= scene.timeline.positions[frame]][-1]
            then = playground.run(**experiment.spelled_out | {"steps": int(steps)})
            loss, train, test = map(value, table(panel(scene, "results"), frame)[label][:3])
            assert (loss, train, test) == (
                printed(then.train.loss),
                percent(then.train.accuracy),
                percent(then.test.accuracy),
            )


def test_overlaid_boundaries_have_a_colour_each():
    plot = panel(race("Generative or not", pictures="overlaid").scene(), "decision")
    assert len({field.line for field in layers(plot, Regions)}) == 3


def test_two_parameters_give_the_exact_landscape():
    scene, run = opened("dataset=combat-power&view=landscape&l2=0.5")
    plot = panel(scene, "contours")
    [heat], [trail] = layers(plot, Heat), layers(plot, Trail)
    x, y = run.split.train.X[:, 0], run.split.train.y
    _, w, b, _ = heat.extent
    cost = np.mean((w * (x - x.mean()) / x.std() + b - y) ** 2) / 2 + 0.5 / 2 * w**2
    assert heat.values[0, 0, -1] == pytest.approx(cost)
    assert trail.points == pytest.approx(np.array(run.history.states))
    assert value(table(panel(scene, "results"))["GD"][0]) == printed(
        run.train.loss + 0.25 * run.state[0] ** 2
    )


def test_the_plane_holds_the_start_and_the_optimum():
    run = playground.run(dataset="moons", degree=2, l2=0.01)
    plane = Landscape([run]).plane
    assert plane.directions @ plane.directions.T == pytest.approx(np.eye(2), abs=1e-9)
    for theta in run.history.states[0], comparison.optimum(run):
        assert plane.thetas(plane.places(theta)) == pytest.approx(theta)


def test_a_click_restarts_every_run_on_that_landscape():
    board = race("3 optimisers", "landscape", {"dataset": "tumours"})
    stranger = Experiment({"dataset": "tumours", "l2": 1})
    clicked = board.with_runs(board.experiment, [*board.pins, stranger]).clicked(-2, 1.5)
    assert [experiment["init"] for experiment in clicked.rivals] == [
        (-2, 1.5),
        (-2, 1.5),
        "random",
        (-2, 1.5),
    ]
