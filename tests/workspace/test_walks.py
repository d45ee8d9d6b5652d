"""Seeded random walks through the controls. After every move, nothing is lost and the link is whole."""

import random

import pytest

from playground.board import MOST_PINS
from playground.workspace.events import handle
from playground.workspace.screen import refresh
from tests.workspace.using import on_page, reloaded, send, table, use, visitor, with_file

MENUS = ("shelf-0", "shelf-1", "shelf-3", "more-model", "more-optimizer", "more-view")
OFTEN = (*MENUS, "dataset", "model", "optimizer", "view", "pin", "set-0", "set-1", "set-2", "reset", "undo")


def random_event(session, rng):
    offered = on_page(session)
    control = offered[rng.choice([*offered, *(key for key in 3 * OFTEN if key in offered)])]
    values = [value for value, _ in control["options"] if value != "own"]
    if control["key"] == "view":
        values += 5 * ["compare"]
    if control["kind"] == "button":
        return control["event"]
    if control["kind"] == "toggles":
        return control["event"] | {"value": rng.sample(values, rng.randrange(len(values)))}
    return control["event"] | {"value": rng.choice(values or [0, 1, "1,1", "nonsense"])}


def methods(runs):
    return [(run["model"], run.get("optimizer")) for run in runs]


@pytest.mark.parametrize("seed", range(12))
def test_a_walk(seed):
    rng, session = random.Random(seed), visitor("view=compare")
    for _ in range(60):
        before, event = session.board, random_event(session, rng)
        undone = session.undo
        handle(session, event)
        board, again = session.board, reloaded(session)
        assert (again.link, again.messages, again.open_drawing) == (session.link, [], session.open_drawing)
        assert again.board.colours == board.colours
        assert len(board.pins) <= MOST_PINS
        if event["type"] == "undo":
            assert board.query == undone.query
        elif event["type"] in ("use-set", "suggestion"):
            assert session.undo is before or not session.messages
        elif session.messages:
            assert board is before, "a refusal changes nothing"
        elif event["type"] not in ("pin", "unpin"):
            assert len(board.pins) == len(before.pins), (event, before.query)
            for (model, optimizer), now in zip(methods(before.pins), methods(board.pins), strict=True):
                assert now[1] == optimizer and now[0] in {model, "logistic", "linear"}
        for control in on_page(session).values():
            if control["options"] and isinstance(control["value"], str):
                assert control["value"] in dict(control["options"]), control
        if rng.random() < 0.15:
            session = again


def test_only_a_change_of_dataset_model_or_view_is_a_move():
    session = visitor("lr=0.1")
    for key, value, moves in [
        ("slider-lr", "0.2", 0),
        ("optimizer", "sgd", 0),
        ("dataset", "xor", 1),
        ("model", "svm", 2),
        ("view", "judge", 3),
    ]:
        assert use(session, key, value).moves == moves
    assert send(session, "open", link="dataset=moons").moves == 3


def test_a_refused_run_leaves_no_picture():
    session = visitor("model=network&steps=5")
    refresh(session)
    first = session.payload
    refresh(send(session, "change", settings={"steps": 10_000_000}))
    assert (session.payload, "Reduce steps" in session.refusal) == (b"", True)
    refresh(send(session, "change", settings={"steps": 5}))
    assert (session.payload, session.refusal) == (first, "")


@pytest.mark.parametrize("view", ["point", "train"])
def test_a_point_belongs_to_its_axes(view):
    for session, change in (
        (with_file(table(3)), {"across": "3"}),
        (visitor("dataset=penguins"), {"x_axis": "body_mass_g"}),
    ):
        use(send(session, "change", settings={"view": "point", "point": "22,33"}), "view", view)
        assert not send(session, "change", settings=change).messages
        assert "22,33" not in use(session, "view", "point").link
