"""Uploads share one budget, and a second file loses nothing of the first."""

import json
from weakref import WeakKeyDictionary

import pytest

from playground.export import experiment_file
from playground.workspace import files, receiving
from playground.workspace.controls import controls
from playground.workspace.session import Session
from tests.workspace.using import send, table, use, visitor, with_file

CELLS = 31 * 3  # at most, in table()


@pytest.fixture
def room_for_two(monkeypatch):
    monkeypatch.setattr(files, "_claims", WeakKeyDictionary())
    monkeypatch.setattr(files, "BUDGET", 2 * CELLS * files.BYTES_A_CELL)


def test_past_the_budget_a_new_file_is_refused_and_none_is_lost(room_for_two):
    first, second = with_file(table(seed=1)), with_file(table(seed=2))
    for session in Session(), second:
        link = session.link
        send(session, "file", name="more.csv", text=table(seed=3))
        assert ("no room for 'more.csv'" in session.upload_notice, session.link) == (True, link)
    upload = second.uploads[0]
    upload.set_option("separator", ",")
    assert (upload.file.name, upload.fault) == ("plants.csv", "")
    del first
    assert with_file(table(seed=3)).board.own_data


def test_a_small_file_of_many_cells_counts_by_its_cells(room_for_two):
    session = send(Session(), "file", name="dense.csv", text="a,b\n" + "1,0\n2,1\n" * 60)
    assert "no room" in session.uploads[0].fault
    assert not session.uploads[0].table


def with_one_column():
    session = send(Session(), "file", name="plants.csv", text=table(3))
    session.uploads[0].choose(features=("width2",))
    return session


@pytest.mark.parametrize(
    ("name", "text"), [("photo.png", "\0\1\2" * 50), ("run.json", "{"), ("empty.csv", "")]
)
def test_a_file_that_cannot_be_read_leaves_the_table_on_show(name, text):
    session = with_one_column()
    for _ in range(2):
        send(session, "file", name=name, text=text)
    assert session.upload_notice
    assert (session.uploads[0].file.name, session.uploads[0].features) == ("plants.csv", ["width2"])


def test_the_table_in_use_outlasts_any_number_of_other_files():
    session = with_one_column()
    good = session.uploads[0]
    assert good in send(session, "file", name="wrong.csv", text=table(seed=9)).uploads
    receiving.switch_to(session, good)
    receiving.train(session, good)
    for seed in range(4):
        send(session, "file", name="wrong.csv", text=table(seed=seed))
    assert len(session.uploads) == 3
    assert use(session, "change-file").uploads[0] is good


@pytest.fixture
def saved():
    session = with_one_column()
    receiving.train(session, session.uploads[0])
    return experiment_file.write(session.board).decode()


@pytest.mark.parametrize("name", ["plants.csv", "run.json"])
def test_the_link_of_an_opened_experiment_file_opens_with_either_file(saved, name):
    link = use(send(Session(), "file", name="run.json", text=saved), "slider-l2", "0.1").link
    other = send(visitor(link), "file", name=name, text=saved if name == "run.json" else table(3))
    assert (other.awaited, other.upload_notice, other.link) == (None, "", link)


def test_an_experiment_file_that_does_not_say_how_it_was_read_is_asked_for(saved):
    document = json.loads(saved)
    del document["data"][0]["reading"]
    other = visitor(send(Session(), "file", name="run.json", text=json.dumps(document)).link)
    assert "Open that experiment file" in send(other, "file", name="plants.csv", text=table(3)).upload_notice


def test_the_columns_of_an_experiment_file_can_be_chosen_again():
    text = experiment_file.write(use(with_file(table(3)), "slider-l2", "0.1").board).decode()
    session = send(with_file(table(seed=5), "earlier.csv"), "file", name="run.json", text=text)
    upload = use(session, "change-file").uploads[0]
    assert upload.experiment.dataset.digest == session.board.experiment.dataset.digest
    upload.choose(features=("width1",))
    receiving.train(session, upload)
    assert (session.board.experiment.dataset.features, session.board.experiment["l2"]) == (("width1",), 0.1)
    assert send(visitor(session.link), "file", name="run.json", text=text).board.query == session.board.query


def test_a_new_file_is_described_and_has_no_changed_settings():
    session = with_file(table(rows=60))
    side = repr(controls(session)["side"])
    assert "plants.csv: 60 rows. Target: species." in side and "changed" not in side
    assert "More settings (1 changed)" in repr(controls(send(session, "set", name="test", value=0))["side"])
