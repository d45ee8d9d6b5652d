import numpy as np
import pytest

import playground
from playground import Dataset, Experiment, Run
from playground.analysis import comparison
from playground.analysis.fresh import fresh_error, fresh_sample
from playground.analysis.sweep import error, quartiles, sweep, sweep_values
from playground.board import Board
from playground.errors import InputError
from playground.scenes.layers import Markers
from playground.workspace.tools import tools
from tests.views.reading import layers, named, opened, panel, percent, table, values


def points(board):
    """Each rival's training points and then its test points, as drawn."""
    [plot] = board.scene().panels
    return [marks.points[0] for marks in layers(plot, Markers)]


def own_data(rows=200):
    rng = np.random.default_rng(1)
    X = rng.normal(size=(rows, 2))
    return Dataset(X, np.where(X[:, 0] + rng.normal(size=rows) > 0, "yes", "no"))


def test_more_samples_lower_the_test_error_towards_the_best_possible():
    found = sweep(Experiment({"optimizer": "newton"}), "samples", [10, 5000], seeds=5)
    few, many = quartiles(found.test)[1]
    assert few > 0.075
    assert many == pytest.approx(0.0668, abs=0.005)  # the normal tail beyond 1.5 standard deviations
    assert quartiles(found.train)[1][0] < many


def test_fresh_rows_are_the_same_for_every_seed_and_size_and_new_to_all():
    small, large = Experiment({"samples": 10, "seed": 6}), Experiment({"samples": 5000})
    assert np.array_equal(fresh_sample(small).X, fresh_sample(large).X)
    for other in (small.dataset, large.dataset, fresh_sample(small, draw=1)):
        assert not np.isin(other.X, fresh_sample(small).X).any()
    assert fresh_sample(Experiment({"noise": 3})).X.std() > 3


def test_a_class_that_a_small_sample_lacks_counts_as_wrong():
    run = playground.run(dataset="blobs", blobs=5, samples=4, noise=0.1, model="naive-bayes", test=0)
    assert fresh_error(run) == pytest.approx(0.2, abs=0.01)


def test_a_sweep_is_the_runs_it_names():
    wave = {"dataset": "noisy-wave", "optimizer": "exact"}
    found = sweep(Experiment(wave | {"seed": 3}), "degree", [1, 4], seeds=2)
    run = playground.run(**wave, seed=4, degree=4)
    fresh = fresh_sample(run.experiment)
    rmse = np.sqrt(np.mean((run.predict(fresh.X) - fresh.y) ** 2))
    assert (found.train[1, 1], found.test[1, 1]) == pytest.approx((run.train.rmse, rmse))


@pytest.mark.parametrize("share", [0, 0.4])
def test_own_data_keeps_one_test_set_even_as_the_test_share_varies(share):
    data = own_data()
    experiment = Experiment({"dataset": data, "test": share})
    is_test = Experiment({"dataset": data, "test": share or 0.25}).split.is_test
    for name in ("test", "l2"):
        board = Board(experiment, view="sweep", options={"sweep": name})
        drawn = points(board)[1]
        assert len(drawn) == len(sweep_values(experiment, name))
        for x, y in drawn:
            run = Run(board.clicked(x, y).experiment)
            assert run.split.is_test[is_test].all()
            assert y == pytest.approx(np.mean(run.predict(data.X[is_test]) != data.y[is_test]))
        assert f"the same {is_test.sum()} rows" in board.scene().verdict


@pytest.mark.parametrize("seeds", [4, 5])
def test_a_click_opens_the_model_and_seed_of_the_point(seeds):
    *pins, last = rivals = comparison.SETS[comparison.GENERATIVE_SET](Experiment({}))
    board = Board(last, pins, "sweep", {"sweep": "samples", "seeds": seeds})
    drawn = points(board)
    for rival, train, test in zip(rivals, drawn[::2], drawn[1::2], strict=True):
        for (x, y), measure in (test[1], fresh_error), (train[4], lambda run: error(run.train)):
            clicked = board.clicked(x + 0.02, y + 0.0005)
            assert (clicked.view.name, clicked.experiment["model"]) == ("train", rival["model"])
            assert measure(Run(clicked.experiment)) == y


def test_a_sweep_past_the_budget_is_refused_before_it_starts():
    board = Board(Experiment({"model": "network", "samples": 5000, "steps": 20000}), view="sweep")
    with pytest.raises(InputError, match=r"runs would take about .* Reduce steps"):
        board.scene(most_seconds=30)


def test_a_sweep_says_when_runs_were_cut_short_and_merges_pins_of_the_swept_setting():
    def swept(**settings):
        first, second = (Experiment({"dataset": "noisy-wave", "degree": d, **settings}) for d in (1, 2))
        return Board(second, [first], "sweep", {"seeds": 1})

    assert "10 of the runs used all their steps" in swept(steps=2).scene().verdict
    assert "used all their steps" not in swept(optimizer="exact").scene().verdict
    assert len(points(swept(optimizer="exact"))) == 2


def test_a_sweep_names_the_runs_that_it_cannot_draw():
    board = Board(Experiment({"optimizer": "newton"}), [Experiment({"model": "gaussian"})], "sweep")
    verdict = board.changed({"sweep": "l2", "seeds": 1}).scene().verdict
    assert "Not drawn: Gaussian generative, because it has no setting 'L2 penalty'." in verdict


def test_a_pins_curve_is_the_same_as_when_it_is_swept_alone():
    wave = {"dataset": "noisy-wave", "steps": 20}
    pin, current = Experiment(wave | {"degree": 1, "l2": 0.01}), Experiment(wave | {"degree": 9})
    together, alone = Board(current, [pin], "sweep", {"seeds": 1}), Board(pin, [], "sweep", {"seeds": 1})
    assert points(together)[1][:, 1].tolist() == points(alone)[1][:, 1].tolist()
    assert [name for name, _ in together.scene().panels[0].entries][::2] == [
        "L2 0.01: training",
        "L2 0: training",
    ]


@pytest.mark.parametrize("name", ["l2", "test"])
def test_a_small_table_is_not_tested_on_a_handful_of_rows(name):
    board = Board(Experiment({"dataset": own_data(12)}), view="sweep", options={"sweep": name})
    assert len(points(board)) == 1
    assert "too few rows for a test set" in board.scene().verdict


def test_a_race_varies_a_setting_that_all_its_runs_have():
    *pins, last = comparison.SETS[comparison.GENERATIVE_SET](Experiment({}))
    alone = Board(last, view="sweep")
    assert (alone.options["sweep"], alone.with_runs(last, pins).options["sweep"]) == ("degree", "samples")
    assert alone.changed({"sweep": "l2"}).with_runs(last, pins).options["sweep"] == "l2"
    assert Board(last, pins, "sweep").changed({"sweep": "degree"}).options["sweep"] == "degree"


def test_a_cross_validated_point_is_the_run_that_it_opens():
    board = Board(Experiment({"dataset": own_data()}), view="sweep", options={"sweep": "l2", "folds": 4})
    chart = panel(board.scene(), "errors")
    for (x, y), (_, trained) in zip(
        *(named(chart, n).points[0] for n in ("validation", "training")), strict=True
    ):
        run = Run(board.clicked(x, y).experiment, folds=4)
        assert run.test is None
        assert (y, trained) == pytest.approx((error(run.cross_validation), error(run.train)))
    assert named(chart, "this fold").points[..., 1].mean(axis=0) == pytest.approx(
        named(chart, "validation").points[0, :, 1], abs=0.002
    )


def test_the_folds_take_turns_and_their_table_adds_up():
    scene, run = opened("view=sweep&folds=5&dataset=moons&optimizer=newton")
    plot, found = panel(scene, "decision"), Run(run.experiment, folds=5).cross_validation
    held_out, fitted = (
        np.hstack([m.shown for m in layers(plot, Markers) if m.role == role and m.shown is not None])
        for role in ("test", "training")
    )
    assert (held_out.sum(axis=0) == 1).all() and (held_out != fitted).all()
    shown = table(panel(scene, "folds"))
    *rows, all_rows = map(int, shown["Rows"])
    assert rows == held_out.sum(axis=1).tolist() and sum(rows) == all_rows == run.train.rows
    *wrong, all_wrong, share = values(" ".join(shown["Wrong"]))
    assert wrong == named(plot, "wrong").shown.sum(axis=1).tolist() and sum(wrong) == all_wrong
    assert share / 100 == percent(1 - found.accuracy)
    assert table(panel(scene, "folds"), frame=1)["Wrong"][2:] == [""] * 4


def test_seeds_have_no_control_while_folds_are_on():
    board = Board(Experiment({}), view="sweep")
    assert "Seeds" in [control.label for control in tools(board)]
    assert "Seeds" not in [control.label for control in tools(board.changed({"folds": 5}))]


def test_too_many_folds_are_refused_before_they_start():
    board = Board(Experiment({"model": "network", "steps": 20000}), view="sweep", options={"folds": 20})
    with pytest.raises(InputError, match="runs would take about"):
        board.scene(lambda _: pytest.fail("It began to train."), most_seconds=30)
