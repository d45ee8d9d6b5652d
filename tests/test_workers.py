"""The processes that make pictures for a class."""

from urllib.request import urlopen

import psutil
import pytest

from playground import Dataset, Run
from playground.board import Board
from playground.course import published
from playground.datasets import DATASETS
from playground.settings.links import read_query
from playground.ui.workers import WORKERS, Workers
from playground.workspace import rendering
from playground.workspace.turns import TURNS
from tests.servers import Server

TABLE = Dataset([[1, 2], [2, 1], [3, 5], [4, 3], [5, 1], [6, 6]], [0, 1, 0, 1, 1, 0])


@pytest.fixture
def workers(monkeypatch):
    details = {"name": "exam", "label": "Exam", "help": "A table.", "regression": False}
    monkeypatch.setitem(DATASETS, "exam", published.source_of(TABLE, **details))
    workers = Workers()
    monkeypatch.setitem(DATASETS, "added-later", published.source_of(TABLE, **details))
    yield workers
    for worker in workers._idle:
        worker.communicate()


def beside_another_job(workers, link, advises=True):
    return TURNS.take(lambda: workers.picture(link, advises, 0))


def test_a_worker_makes_the_very_picture_that_the_server_would(workers):
    for link in (
        "dataset=xor",
        "dataset=moons&model=network&view=inside",
        "view=compare&pin1=optimizer%3Dsgd",
        "view=judge&threshold=0.3",
        "dataset=exam&model=gaussian",
    ):
        board = Board.from_fields(read_query(link))
        for advises in True, False:
            is_same = beside_another_job(workers, board.query, advises) == rendering.packed(
                board, Run, advises
            )
            assert is_same, link


def test_the_server_keeps_a_lone_visitor_and_whatever_a_worker_does_not_know(workers):
    assert workers.picture("", True, 0) is None
    assert beside_another_job(workers, "dataset=added-later") is None
    assert workers.picture("", True, 0)


def test_a_dead_worker_is_replaced(workers):
    for worker in workers._idle:
        worker.kill()
    pictures = [beside_another_job(workers, "") for _ in range(2 * WORKERS)]
    assert list(map(bool, pictures)) == [False] * WORKERS + [True] * WORKERS


def test_own_data_and_slow_work_stay_in_the_server(monkeypatch):
    monkeypatch.setattr(rendering, "elsewhere", lambda *_: b"from a worker")
    boards = [Board.from_fields(fields) for fields in ({}, {"dataset": TABLE}, {"view": "resample"})]
    assert [rendering.hurried(board, Run) == b"from a worker" for board in boards] == [True, False, False]


def test_workers_end_with_a_server_that_is_killed():
    with Server() as server:
        urlopen(f"{server.url}/_stcore/health").close()
        children = psutil.Process(server.process.pid).children()
    assert len(children) == WORKERS
    _, alive = psutil.wait_procs(children, timeout=30)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
