"""Drawings as text, as datasets and as a visitor's state."""

import numpy as np
import pytest

import playground
from playground.datasets import DATASETS, drawn
from playground.datasets.drawn import MOST_POINTS, Drawing
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.experiments.tracing import can_trace, trace
from playground.settings import links
from playground.workspace.events import handle
from playground.workspace.session import LONGEST_LINK, Session

TRACEABLE = [name for name in DATASETS if can_trace(Experiment({"dataset": name}))]


def scatter(count, seed=0, classes=2):
    places = np.random.default_rng(seed).uniform(-5, 5, (count, 2))
    return np.column_stack([places, np.arange(count) % classes])


def visitor(drawing):
    session = Session()
    session.draw(drawing)
    return session


def reloaded(session):
    fresh = Session()
    fresh.open(links.decode(session.link))
    return fresh


def test_text_keeps_every_point_to_half_a_step():
    points = scatter(MOST_POINTS, classes=5)
    drawing = Drawing().with_points(points)
    assert Drawing.read(drawing.text, False) == drawing
    assert np.abs(drawing.points - points).max() <= 0.005
    assert drawing.with_points(drawing.points) == drawing


def test_a_first_format_drawing_still_reads():
    run = playground.run(dataset="drawn", points="AAAAH6Po,-5,5,0,10,x1,x2")
    assert run.experiment.dataset.X.tolist() == [[-5, 0], [5, 10]]
    assert run.classes == ("A", "B")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "AAA,-5,5,-5,5,a,b",
        "AAAA,-5,5,-5",
        "____,-5,5,-5,5,a,b",
        ",5,5,-5,5,a,b",
        ",0,1e999,0,1,a,b",
        ",0,1,0,1,<b>,b",
    ],
)
def test_corrupt_points_get_a_message_and_a_blank_sheet(text):
    with pytest.raises(InputError, match="points is not a drawing"):
        Experiment({"dataset": "drawn", "points": text})
    session = Session()
    session.open({"dataset": "drawn", "points": text, "model": "svm"})
    assert "points is not a drawing" in session.messages[0]
    assert (session.open_drawing, session.board.experiment["model"]) == (Drawing(), "svm")


def test_the_largest_drawing_fits_a_link_and_one_more_point_is_refused():
    session = visitor(Drawing().with_points(scatter(MOST_POINTS)))
    assert len(session.link) < LONGEST_LINK
    assert reloaded(session).board.query == session.board.query
    with pytest.raises(InputError, match="up to 1,000 points"):
        Drawing().with_points(scatter(MOST_POINTS + 1))


def test_an_edit_that_would_overfill_the_link_is_refused_and_loses_nothing():
    first = Drawing().with_points(scatter(MOST_POINTS))
    session = visitor(first)
    handle(session, {"type": "pin"})
    handle(
        session, {"type": "draw", "edit": 1, "frame": first.settings, "points": scatter(MOST_POINTS, seed=1)}
    )
    assert "Unpin" in session.messages[0]
    assert session.open_drawing == first


@pytest.mark.parametrize("name", TRACEABLE)
def test_tracing_keeps_the_points(name):
    experiment = Experiment({"dataset": name})
    drawing = trace(experiment)
    traced, original = Experiment(drawing.settings), experiment.dataset
    assert np.abs(traced.dataset.X - original.X).max() <= np.ptp(drawing.spans, axis=1).max() / 800
    assert (traced.dataset.features, traced.is_regression) == (original.features, experiment.is_regression)
    assert len(traced.split.classes) == len(experiment.split.classes)


@pytest.mark.parametrize("name", ["six-points", "xor-corners", "one-vs-twelve", "penguins"])
def test_round_coordinates_are_traced_exactly(name):
    experiment = Experiment({"dataset": name})
    assert trace(experiment).dataset().X.tolist() == experiment.dataset.X.tolist()


def test_a_class_that_is_erased_leaves_no_gap():
    assert Drawing().with_points([(0, 0, 0), (1, 1, 2)]).points[:, 2].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("drawing", "need"),
    [
        (Drawing(), "a point of class A and one of class B"),
        (Drawing().with_points([(0, 0, 1)]), "Add at least one of class A"),
        (drawn.blank(True).with_points([(0, 0, 0), (0, 1, 0)]), "at least two points"),
    ],
)
def test_too_few_points_survive_a_model_a_reset_and_a_reload(drawing, need):
    session = visitor(drawing)
    session.change({"model": "network"})
    session.reset()
    session = reloaded(session)
    assert (session.open_drawing, session.messages, session.has_run) == (drawing, [], False)
    assert session.board.experiment["model"] == "network"
    with pytest.raises(InputError, match=need):
        Experiment(drawing.settings)


def test_a_drawing_outlasts_other_data_and_other_links():
    drawing = Drawing().with_points(scatter(9))
    session = visitor(drawing)
    session.change({"dataset": "moons"})
    session.open({"dataset": "xor"})
    handle(session, {"type": "dataset", "value": "drawn"})
    assert session.board.experiment["points"] == drawing.text
    assert session.board.experiment.split.test is None


def test_a_late_edit_neither_undoes_a_newer_one_nor_changes_the_dataset():
    session = visitor(Drawing())
    for edit, count in (2, 5), (1, 4):
        handle(session, {"type": "draw", "edit": edit, "frame": Drawing().settings, "points": scatter(count)})
    assert len(session.board.experiment.dataset.y) == 5
    session.change({"dataset": "moons"})
    handle(session, {"type": "draw", "edit": 3, "frame": Drawing().settings, "points": scatter(6)})
    assert (session.board.experiment["dataset"], len(session.drawing.codes)) == ("moons", 6)


@pytest.mark.parametrize("regression", [False, True])
def test_the_axes_ignore_where_the_points_are(regression):
    for points in scatter(30), scatter(4) * [0.1, 0.1, 1]:
        plot = visitor(drawn.blank(regression).with_points(points)).board.scene().panels[0]
        assert plot.x.span == plot.y.span == (-5, 5)
