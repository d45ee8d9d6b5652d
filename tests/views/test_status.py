"""The words beneath the panels are true of the frame on screen."""

import re

import pytest

from playground import Experiment, Run
from playground.board import Board
from playground.settings.links import read_query

ENDINGS = re.compile("Converged|Diverged|Stopped|minimum|Solved|closed form")
QUERIES = ["", "optimizer=newton", "dataset=noisy-line&lr=3", "dataset=six-points", "model=gaussian"]


@pytest.mark.parametrize("query", QUERIES)
def test_no_view_tells_the_ending_before_the_last_frame(query):
    experiment = Experiment(read_query(query))
    for view in set(Board(experiment).views) - {"sweep", "hand", "compare"}:
        scene = Board(experiment, view=view).scene()
        early = scene.status or [scene.verdict]
        assert not any(ENDINGS.match(text) for text in early), view
    assert ENDINGS.search(Board(experiment).scene().verdict)


def test_each_frame_says_whether_the_loss_has_fallen():
    experiment = Experiment({"optimizer": "sgd", "lr": 100})
    losses, status = Run(experiment).history.train.loss, Board(experiment).scene().status
    assert status[0] == "These are the starting weights."
    assert ["higher" in text for text in status[1:]] == (losses[1:] > losses[0]).tolist()


def test_the_button_leads_to_a_run_that_needs_no_advice():
    board = Board(Experiment({"lr": 0.0001}))
    advice = board.scene().advice
    assert advice.button == "Try rate 0.5"
    assert board.changed(advice.settings).scene().advice is None
