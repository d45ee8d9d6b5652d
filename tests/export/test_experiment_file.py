import json

import numpy as np
import pytest

from playground import Dataset, Experiment, InputError
from playground.board import Board
from playground.export import experiment_file
from playground.export.experiment_file import read, write


@pytest.fixture
def board(own_data):
    data, values = own_data(held_out=10), Dataset([1, 2, 4.5], [0.1, 1 / 3, 5e-324])
    pins = [{"dataset": data, "model": "svm"}, {"dataset": "xor"}, {"dataset": values, "model": "linear"}]
    options = {"clock": "passes", "across": 3}
    return Board(Experiment({"dataset": data, "l2": 1 / 3}), list(map(Experiment, pins)), "compare", options)


def test_a_board_comes_back_to_the_last_bit(board):
    back = read(write(board))
    assert back.query == board.query and write(back) == write(board)
    for before, after in zip(board.rivals, back.rivals, strict=True):
        assert before.dataset.X.tobytes() == after.dataset.X.tobytes()
        assert before.dataset.y.tolist() == after.dataset.y.tolist()
        assert (before.dataset.levels, before.dataset.notes) == (after.dataset.levels, after.dataset.notes)
    assert len(json.loads(write(board))["data"]) == 2


def test_every_view_and_its_options_come_back():
    for view in Board(Experiment({})).views:
        board = Board(Experiment({}), view=view)
        assert read(write(board)).query == board.query


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda _: "", "not an experiment file"),
        (lambda _: "[1, 2]", "not an experiment file"),
        (lambda _: "[" * 100_000, "not valid JSON"),
        (lambda _: "[" + "0," * 2_000_000 + "0]", "far more parts"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version '2'.*Upgrade"),
        (lambda text: text.replace('"pins"', '"pens"'), "no 'pins'"),
        (lambda text: text.replace('"svm"', '"svn"'), "model must be"),
        (lambda text: text.replace('"-0 ', '"1 '), "data has changed"),
        (lambda text: text.replace('"-0 ', '"'), "59 of the 60 rows"),
        (lambda text: text.replace('"-0 ', '"nan '), "must be a number"),
        (lambda text: text.replace('"-0 ', '"' + "0 " * 1_000_000), "past the limits"),
        (lambda text: text.replace('"@home",', ""), "category that it doesn't list"),
        (lambda text: text.replace("=no", "n" * 201), "more than 200 characters"),
        (lambda text: text.replace("a'b", "\\ud800"), "wrong kind"),
    ],
)
def test_damage_is_named(board, damage, words):
    with pytest.raises(InputError, match=words):
        read(damage(write(board).decode()).encode())


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def test_no_wrong_value_anywhere_gives_a_traceback(board):
    document, rng, refused = json.loads(write(board)), np.random.default_rng(0), 0
    wrong = [None, -1, 1e999, True, "", "x", [], [[]], [1], {}, {"a": 1}]
    for holder, key in list(places(document)):
        kept = holder[key]
        for i in rng.choice(len(wrong), 3, replace=False):
            holder[key] = wrong[i]
            try:
                read(json.dumps(document).encode())
            except InputError:
                refused += 1
        holder[key] = kept
    assert refused > 200


def test_a_file_too_large_to_open_is_not_written(board, monkeypatch):
    content = write(board)
    monkeypatch.setattr(experiment_file, "MOST_FILE_BYTES", len(content) - 1)
    for attempt in lambda: write(board), lambda: read(content):
        with pytest.raises(InputError, match="at most"):
            attempt()
