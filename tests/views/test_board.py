"""Links with views and pins, and what a change keeps."""

import pytest

from playground import Dataset, Experiment, InputError
from playground.board import Board, MissingData
from playground.experiments.changes import revise
from playground.settings.links import read_query


def test_a_link_holds_the_view_its_options_and_the_pins():
    pins = [
        Experiment(s)
        for s in ({"model": "naive-bayes", "dataset": "one-vs-twelve"}, {"lr": 2}, {"terms": "x1,x2^2"})
    ]
    board = Board(
        Experiment({"optimizer": "newton", "degree": 2, "label_noise": 0.1}),
        pins,
        "compare",
        {"clock": "passes"},
    )
    again = Board.from_fields(read_query(board.query))
    assert (again.rivals, again.view, again.options) == (board.rivals, board.view, board.options)
    assert again.query == board.query == again.scene().run


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("view=nothing", "view must be one of train, compare"),
        ("view=landscape&model=gaussian", "fitted without an optimiser"),
        ("view=judge&threshold=2", "threshold must be"),
        ("view=hand&weights=1,2", "weights must be 3 numbers"),
        ("lrr=1", "Did you mean lr?"),
        ("pin1=lr%3D-1", "A pinned run was left out. lr must be"),
    ],
)
def test_a_bad_link_gives_a_message_and_a_working_board(query, cause):
    messages = []
    board = Board.from_fields(read_query(f"dataset=xor&{query}"), complain=messages.append)
    assert len(messages) == 1
    assert cause in messages[0]
    assert board.experiment["dataset"] == "xor"
    assert board.scene().panels


def test_a_link_to_own_data_opens_only_with_that_data():
    mine, other = (Dataset([1, 2, 3, last], [0, 1, 0, 1], name="mine.csv") for last in (4, 5))
    fields = read_query(Board(Experiment({"dataset": mine})).query)
    assert Board.from_fields(fields, [other, mine]).experiment.dataset is mine
    with pytest.raises(MissingData, match=r"mine\.csv"):
        Board.from_fields(fields, [other])


def test_chosen_settings_stay_and_defaults_follow():
    start = Experiment({"l2": 0.1, "samples": 100})
    changed = revise(start, {"dataset": "moons", "optimizer": "newton"})
    assert changed == Experiment({"dataset": "moons", "optimizer": "newton", "l2": 0.1, "samples": 100})
    assert revise(changed, {"model": "network"})["optimizer"] == "adam"


def test_an_earlier_choice_returns_when_it_applies_again():
    assert revise(Experiment({"model": "gaussian"}), {"model": "logistic"}, {"degree": 3})["degree"] == 3


def test_a_change_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="optimizer=exact"):
        Board(Experiment({})).changed({"optimizer": "exact"})


def test_a_view_that_no_longer_fits_gives_way_to_the_main_one():
    assert Board(Experiment({}), view="step").changed({"model": "gaussian"}).view.name == "train"


def test_a_point_belongs_to_its_dataset():
    board = Board(Experiment({}), view="point", options={"point": "3,3"})
    assert board.changed({"noise": 2}).options["point"] == (3, 3)
    assert board.changed({"dataset": "one-vs-twelve"}).options["point"] == "row"
    with pytest.raises(InputError, match="point must be 2 numbers"):
        board.changed({"point": "2.5"})
