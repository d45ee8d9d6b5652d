"""Pins are never lost or left behind."""

import pytest

from playground import Experiment
from tests.workspace.using import on_page, reloaded, send, use, visitor

OPTIMISERS, RATES, GENERATIVE = "set-0", "set-1", "set-2"


def each(session, name):
    return [run.get(name) for run in session.board.rivals]


def race(which=OPTIMISERS, link=""):
    return use(visitor(f"view=compare&{link}"), which)


def test_a_race_moves_to_new_data_together():
    session = use(use(visitor("view=compare&lr=2"), "pin"), "optimizer", "newton")
    assert use(session, "dataset", "moons").board.pins == (Experiment({"dataset": "moons", "lr": 2}),)


@pytest.mark.parametrize("then", [reloaded, lambda session: session])
def test_straight_after_pinning_the_data_is_what_is_compared(then):
    session = then(use(visitor("view=compare"), "pin"))
    for noise in "2", "3":
        use(session, "slider-noise", noise)
    assert each(session, "noise") == [1, 3]


def test_after_a_reload_a_set_can_still_be_undone():
    session = reloaded(use(use(visitor("view=compare&model=svm"), "pin"), "model", "gaussian"))
    link = session.link
    assert "took the place of your pinned runs" in use(session, OPTIMISERS).messages[0]
    assert use(session, "undo").link == link
    assert "undo" not in on_page(session)


def test_one_set_after_another_needs_no_message():
    assert use(race(RATES), OPTIMISERS).messages == []


def test_a_set_says_that_it_changed_the_model():
    assert "changed the model from Naive Bayes" in race(link="model=naive-bayes").messages[0]


@pytest.mark.parametrize("then", [reloaded, lambda session: session])
def test_generative_pins_outlast_a_visit_to_regression_data(then):
    session = then(use(race(GENERATIVE), "dataset", "noisy-line"))
    use(session, "dataset", "moons")
    assert each(session, "model") == ["gaussian", "naive-bayes", "logistic"]
    assert each(session, "dataset") == 3 * ["moons"]


def test_reset_takes_the_pins_along():
    assert each(use(race(link="samples=50"), "reset"), "samples") == 3 * [300]


def test_picking_a_pinned_optimiser_and_then_other_data_takes_the_pins_along():
    by_hand = use(use(visitor("view=compare"), "pin"), "optimizer", "newton")
    for session in race(), by_hand:
        use(use(session, "optimizer", "gd"), "dataset", "xor")
        assert {pin["dataset"] for pin in session.board.pins} == {"xor"}


def test_runs_keep_their_colours():
    session = race()
    use(session, "unpin", session.board.pins[0].query)
    use(use(session, "slider-l2", "0.1"), "dataset", "xor")
    assert reloaded(session).board.colours == (1, 2)
    assert use(use(session, "pin"), "slider-l2", "1").board.colours == (1, 2, 0)


def test_a_click_in_a_sweep_keeps_every_run_of_the_race():
    opened = set()
    for x in 0.6, 1, 1.4:
        session = race(GENERATIVE, "dataset=xor&samples=50")
        send(session, "change", settings={"view": "sweep", "sweep": "noise", "seeds": 1})
        send(session, "click", x=x, y=0.5)
        assert sorted(each(session, "model")) == ["gaussian", "logistic", "naive-bayes"]
        opened.add(session.board.experiment["model"])
    assert len(opened) > 1


def test_two_pins_stay_two_when_one_s_choice_becomes_the_default():
    session = use(visitor("view=compare&dataset=noisy-wave&lr=0.01&steps=5"), "pin")
    send(session, "change", settings={"degree": 1})
    send(use(session, "pin"), "change", settings={"steps": 9})
    send(session, "dataset", value="noisy-line")
    assert [(pin["dataset"], pin["degree"]) for pin in session.board.pins] == [
        ("noisy-line", 3),
        ("noisy-line", 1),
    ]
