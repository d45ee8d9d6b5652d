"""What a move of each handle does."""

import numpy as np
import pytest

from playground.board import Board
from playground.scenes.views.view import Drag
from playground.settings.links import read_query
from playground.training.runs import Run
from playground.workspace.events import handle
from playground.workspace.session import Session
from tests.views.reading import panel


def board_of(view, **fields):
    return Board.from_fields({"view": view, **fields})


def handle_in(board, key, name):
    return next(each for each in panel(board.scene(), key).handles if each.name == name)


def drag(board, grabbed, to, frame=-1):
    return board.dragged(Drag(grabbed.name, *map(float, to), frame, grabbed.grip))


def scores(board, places):
    """Of the weights that were set, by training from them for no steps."""
    session = Session()
    session.show(board)
    handle(session, {"type": "train-from-here"})
    run = Run(session.board.changed({"steps": 0}).experiment)
    return run.scores_over([run.state], np.array(places, float))[0]


BOUNDARIES = {
    "line": {"dataset": "linear", "weights": "1,2,0.5"},
    "unequal units": {"dataset": "penguins", "weights": "-1,2,10,0.2,0.1,-10,0.8,-2,-3"},
    "polynomial": {"dataset": "circles", "degree": 2, "weights": "0,0,1,0,2,0"},
    "network": {"dataset": "xor", "model": "network", "hidden": "2", "weights": "1,1,1,1,1,-1,4,-4,-1"},
}


@pytest.mark.parametrize("fields", BOUNDARIES.values(), ids=list(BOUNDARIES))
def test_the_whole_boundary_moves_with_the_hand(fields):
    board = board_of("hand", **fields)
    plot, move = panel(board.scene(), "decision"), handle_in(board, "decision", "move")
    shift = np.ptp([plot.x.span, plot.y.span], axis=1) * [0.1, -0.15]
    places = move.at + shift * np.random.default_rng(0).normal(size=(20, 2))
    before, after = scores(board, places), scores(drag(board, move, move.at[0] + shift), places + shift)
    assert np.abs(after - before).max() < 0.02 * np.ptp(before)


@pytest.mark.parametrize("fields", BOUNDARIES.values(), ids=list(BOUNDARIES))
def test_a_turn_keeps_the_pivot_and_takes_the_boundary_to_the_hand(fields):
    board = board_of("hand", **fields)
    move, turn = (handle_in(board, "decision", name) for name in ("move", "turn"))
    to = turn.track[0, 450]
    before = scores(board, [move.at[0], turn.at[0]])
    assert scores(drag(board, turn, to), [move.at[0], to]) == pytest.approx(before, abs=0.05)
    assert np.abs(scores(board, [to]) - before[1]).max() > 0.15


def test_a_move_depends_on_where_the_drag_began_and_not_on_the_way():
    board = board_of("hand", **BOUNDARIES["line"])
    move = handle_in(board, "decision", "move")
    assert drag(drag(board, move, (2, 2)), move, (0, 1)).query == drag(board, move, (0, 1)).query


@pytest.mark.parametrize(("dataset", "place"), [("linear", (1, 1)), ("tumours", (3, 0.5))])
def test_a_drag_puts_down_a_boundary_where_there_is_none(dataset, place):
    board = board_of("hand", dataset=dataset, init="zeros")
    placed = drag(board, handle_in(board, "decision", "move"), place)
    *weights, bias = placed.options["weights"]
    assert -bias / weights[0] == pytest.approx(place[0], abs=0.02)


def test_a_regression_line_is_moved_and_turned():
    board = board_of("hand", dataset="combat-power", weights="1,300")
    move, turn = (handle_in(board, "decision", name) for name in ("move", "turn"))
    assert drag(board, move, move.at[0] + [50, -100]).options["weights"] == (1, 150)
    (x, y), to = move.at[0], turn.track[0, 250]
    slope, bias = drag(board, turn, to).options["weights"]
    assert [slope * x + bias, slope * to[0] + bias] == pytest.approx([y, to[1]], abs=2)


@pytest.mark.parametrize("key", ["roc", "precision"])
@pytest.mark.parametrize("fields", [{"positive": "1"}, {"positive": "2"}, {"model": "svm"}])
def test_the_threshold_lands_on_the_chosen_point_of_the_curve(key, fields):
    board = board_of("judge", dataset="moons", **fields)
    grabbed = handle_in(board, key, key)
    for frame in 3, -1:
        for to in grabbed.track[frame, :: grabbed.track.shape[1] // 3]:
            assert handle_in(drag(board, grabbed, to, frame), key, key).at[frame] == pytest.approx(to)


def test_three_classes_have_no_threshold_to_drag():
    assert not panel(board_of("judge", dataset="blobs").scene(), "roc").handles


@pytest.mark.parametrize("dataset", ["tumours", "moons"])
@pytest.mark.parametrize("pinned", [{}, {"pin1": "optimizer=sgd"}, {"pin1": "init=ones"}, {"pin1": ""}])
def test_the_map_stands_still_while_the_start_moves(dataset, pinned):
    board = board_of("landscape", dataset=dataset, **pinned)
    before, start = panel(board.scene(), "contours"), handle_in(board, "contours", "start")
    size = np.ptp(before.x.span)
    for shares in (0.3, 0.8), (0.7, 0.1):
        to = np.array([before.x.span[0], before.y.span[0]]) + size * np.array(shares)
        board = Board.from_fields(read_query(drag(board, start, to).query))
        after = panel(board.scene(), "contours")
        assert (after.x.span, after.y.span) == (before.x.span, before.y.span)
        assert after.layers[0].values == pytest.approx(before.layers[0].values)
        assert after.handles[0].at[0] == pytest.approx(to, abs=size / 500)
    assert len(board.rivals) == 1 + len(pinned)


def test_the_map_is_fitted_again_on_request_or_for_another_run():
    board = board_of("landscape", dataset="moons")
    assert board.scene().advice is None
    moved = drag(board, handle_in(board, "contours", "start"), (-1, 1))
    assert moved.changed({"cost": "log"}).options["plane"] == board.experiment["init"]
    for changes in moved.scene().advice.settings, {"lr": 0.01}:
        assert moved.changed(changes).options["plane"] == "path"


def test_a_drag_in_point_is_a_click_and_a_late_one_does_no_harm():
    for view, expected in ("point", {"point": (0.41, 0.68)}), ("sweep", {}), ("train", {}):
        session = Session()
        session.show(board_of(view, dataset="xor-corners"))
        handle(session, {"type": "drag", "name": "point", "x": 0.412, "y": 0.679, "frame": 0, "grip": {}})
        assert (session.board.view.name, session.board.chosen_options) == (view, expected)
