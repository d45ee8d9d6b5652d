"""How a class shares one server. Events order the threads, so nothing here depends on speed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from playground import Dataset, Experiment, Run
from playground.basics import progress
from playground.board import Board
from playground.workspace import rendering
from playground.workspace.turns import Turns


class CancelledError(Exception):
    pass


def cancel(*_):
    raise CancelledError


def counting_trainer():
    trained = []
    return trained, lambda experiment: trained.append(experiment) or Run(experiment)


def test_sixty_visitors_to_one_link_cost_one_run():
    board, (trained, trainer) = Board(Experiment({"model": "network", "seed": 7001})), counting_trainer()
    with ThreadPoolExecutor(60) as pool:
        pictures = set(pool.map(lambda _: rendering.rendered(board, trainer), range(60)))
    assert (len(pictures), len(trained)) == (1, 1)


def test_pictures_of_own_data_are_never_kept_for_others():
    board, (trained, trainer) = (
        Board(Experiment({"dataset": Dataset([1, 2, 3, 4], [0, 1, 0, 1])})),
        counting_trainer(),
    )
    rendering.rendered(board, trainer)
    rendering.rendered(board, trainer)
    assert len(trained) == 2


def test_the_cache_forgets_what_was_least_recently_used(monkeypatch):
    monkeypatch.setattr(rendering, "CACHE_BYTES", 2)
    cache = rendering.SharedCache()
    for key in "abac":
        cache.get(key, lambda: b"1")
    assert [cache.get(key, lambda: b"2") for key in "acb"] == [b"1", b"1", b"2"]


def test_a_cancelled_maker_leaves_the_work_to_the_next():
    cache = rendering.SharedCache()
    with pytest.raises(CancelledError):
        cache.get("link", cancel)
    assert cache.get("link", lambda: b"picture") == b"picture"


def test_a_quick_job_passes_an_endless_one():
    turns, started, quick_done = Turns(), threading.Event(), threading.Event()

    def endless():
        started.set()
        while not quick_done.wait(0.001):
            progress.report("Training", 0)
        return "heavy"

    with ThreadPoolExecutor(2) as pool:
        heavy = pool.submit(turns.take, endless)
        started.wait()
        try:
            assert pool.submit(turns.take, lambda: "quick").result(timeout=30) == "quick"
        finally:
            quick_done.set()
        assert heavy.result() == "heavy"


def test_a_stream_of_quick_jobs_cannot_starve_a_heavy_one():
    turns, heavy_done = Turns(), threading.Event()

    def heavy():
        for _ in range(20):
            time.sleep(0.01)
            progress.report("Training", 0)
        heavy_done.set()

    def drag():
        while not heavy_done.is_set():
            turns.take(lambda: time.sleep(0.005))

    with ThreadPoolExecutor(5) as pool:
        for _ in range(4):
            pool.submit(drag)
        try:
            pool.submit(turns.take, heavy).result(timeout=30)
        finally:
            heavy_done.set()


def test_a_run_that_is_giving_way_holds_up_no_other_run():
    started, other_done = threading.Event(), threading.Event()

    def stall(*_):
        started.set()
        other_done.wait(60)

    def stalled_run():
        experiment = Experiment({"seed": 1})
        with progress.watching(stall, 0):
            return Run(experiment).steps

    with ThreadPoolExecutor(2) as pool:
        pool.submit(stalled_run)
        started.wait()
        try:
            assert pool.submit(lambda: Run(Experiment({"steps": 5})).steps).result(timeout=30) == 5
        finally:
            other_done.set()


def test_a_waiting_job_can_be_cancelled_and_blocks_nobody():
    turns, started, release, ran = Turns(), threading.Event(), threading.Event(), []
    with ThreadPoolExecutor(1) as pool:
        pool.submit(turns.take, lambda: (started.set(), release.wait(30)))
        started.wait()
        with pytest.raises(CancelledError), progress.watching(cancel, 0.01):
            turns.take(lambda: ran.append("cancelled"))
        release.set()
    turns.take(lambda: ran.append("next"))
    assert ran == ["next"]
