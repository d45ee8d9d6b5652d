"""Runs of one's own code in the views and the exports, and never in a link or a file."""

import pytest
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.svm import SVC

import playground
from playground import InputError
from playground.analysis.comparison import labels
from playground.analysis.landscape import same_objective
from playground.board import Board
from playground.export.formats import FORMATS, Order
from playground.scenes.pack import pack
from playground.scenes.views import VIEWS
from playground.settings.links import read_query
from tests.own_code.test_estimators import NearestMean
from tests.own_code.test_functions import circle, descend, gradient, log_loss
from tests.views.reading import panel, sentences, table

STEPPED = {
    "optimizer": {"optimizer": descend},
    "no rate": {"optimizer": lambda objective, theta: descend(objective, theta, 0.5)},
    "gradient": {"gradient": gradient},
    "loss": {"loss": log_loss},
    "model": {"model": circle},
}
CASES = {name: code | {"steps": 8} for name, code in STEPPED.items()} | {
    "probabilities": {"model": KNeighborsClassifier(3)},
    "scores": {"model": SVC(), "dataset": "blobs"},
    "predictions": {"model": NearestMean()},
    "values": {"model": KNeighborsRegressor(2), "dataset": "noisy-wave"},
}


def experiment_of(case):
    return playground.run(**{"dataset": "moons", "samples": 40} | CASES[case]).experiment


@pytest.mark.parametrize("case", CASES)
def test_every_view_that_makes_sense_shows_it_beside_a_built_in(case):
    mine = experiment_of(case)
    built_in = playground.Experiment({"dataset": mine["dataset"], "samples": 40, "steps": 8})
    views = Board(mine).views
    assert set(views) >= (set(VIEWS) if case in STEPPED else {"train", "compare", "sweep"})
    for view in views:
        options = {"seeds": 1} if view == "sweep" else {}
        assert pack(Board(mine, [built_in], view, options).scene()), view
    assert same_objective(mine, built_in) == (case in ("optimizer", "no rate", "gradient"))


@pytest.mark.parametrize("case", ["optimizer", "gradient", "loss", "model", "scores"])
def test_it_exports_as_pictures_pages_and_tables_but_never_as_code(case):
    mine = experiment_of(case)
    for name in ("png", "html", "history", "predictions", "data"):
        assert FORMATS[name].make(Order(Board(mine)))
    for name, board in (("script", Board(mine)), ("experiment", Board(playground.Experiment({}), [mine]))):
        with pytest.raises(InputError, match="cannot hold your own code"):
            FORMATS[name].make(Order(board))
    with pytest.raises(InputError, match="someone's own Python code"):
        Board.from_fields(read_query(mine.query))


def test_the_step_view_shows_their_gradient_and_no_made_up_rate():
    def worked(**code):
        return panel(Board(playground.run(steps=2, **code).experiment, view="step").scene(), "worked")

    theirs = worked(gradient=lambda X, y, w, b: (0 * w, 7))
    assert float(table(theirs)["b"][1]) == 7
    assert "from your function" in sentences(theirs)[0]
    assert "rate" not in sentences(worked(optimizer=descend))[0]


def test_text_is_never_taken_for_code():
    for name in ("optimizer", "gradient", "loss", "model"):
        with pytest.raises(InputError):
            playground.run(**{name: "lambda *_: 1 / 0"})


def test_two_functions_with_one_name_are_two_runs():
    first, second = (
        playground.run(optimizer=lambda objective, theta, lr=lr: descend(objective, theta, 0.1), steps=3)
        for lr in (1, 1)
    )
    board = Board(first.experiment, [second.experiment], "compare")
    assert len(board.rivals) == len(set(labels(board.rivals))) == 2


def test_the_code_stays_when_a_setting_changes():
    for case in STEPPED:
        board = Board(experiment_of(case))
        changed = board.changed({"dataset": "circles", "l2": 0.1}).experiment
        assert (changed.optimizer, changed.model) == (board.experiment.optimizer, board.experiment.model)
