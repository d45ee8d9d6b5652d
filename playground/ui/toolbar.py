"""The open view's own controls, in a row above the player."""

from functools import partial

import streamlit as st

from playground.analysis import comparison
from playground.analysis.weights import parameter_names
from playground.board import MOST_PINS, Board
from playground.experiment import Experiment
from playground.scenes.text import term
from playground.scenes.views import hand
from playground.scenes.views.view import SLICE_OPTIONS
from playground.ui.markdown import plain
from playground.ui.session import Session
from playground.ui.widgets import bound, widget

MOST_WEIGHT_SLIDERS = 3


def toolbar(session: Session) -> None:
    board = session.board
    if board.view.shows_pins:
        _pin_controls(session)
    for name, setting in board.settings.items():
        if name == "weights":
            _weight_controls(session)
        elif name not in SLICE_OPTIONS:
            widget(setting, board.options[name], session.change)


def _pin_controls(session: Session) -> None:
    board = session.board
    st.button(
        "Pin this run",
        icon=":material/push_pin:",
        help=f"Keep this run beside the next ones. Up to {MOST_PINS} can be pinned.",
        disabled=board.experiment in board.pins or len(board.pins) == MOST_PINS,
        on_click=lambda: session.update(
            lambda now: now.with_runs(now.experiment, [*now.pins, now.experiment])
        ),
    )
    with st.container(horizontal=True, width="content", gap="xsmall", key="sets"):
        for name in comparison.SETS:
            if not (name == comparison.GENERATIVE_SET and board.experiment.is_regression):
                st.button(name, on_click=session.update, args=(partial(_with_set, name),))
    if board.pins:
        labels = dict(zip(board.rivals, comparison.labels(board.rivals), strict=True))
        choices: dict[str, list[Experiment]] = {
            plain(labels[pin]): [other for other in board.pins if other != pin] for pin in board.pins
        } | {"All": []}

        def unpin() -> None:
            session.update(lambda now: now.with_runs(now.experiment, choices[st.session_state.unpin]))

        st.menu_button("Unpin", list(choices), key="unpin", on_click=unpin)


def _with_set(name: str, board: Board) -> Board:
    *pins, experiment = comparison.SETS[name](board.experiment)
    return board.with_runs(experiment, pins)


def _weight_controls(session: Session) -> None:
    experiment, weights = session.board.experiment, session.board.options["weights"]

    def set_weight(index: int, value: float) -> None:
        now = session.board.options["weights"]
        session.change({"weights": (*now[:index], value, *now[index + 1 :])})

    names, reaches = parameter_names(experiment), hand.reaches(experiment)
    with st.container(horizontal=True, key="weights", gap="small"):
        for i, (name, value) in enumerate(zip(names, weights, strict=True)):
            label, step = plain(term(name)), reaches[i] / 100
            if len(names) <= MOST_WEIGHT_SLIDERS:
                reach = max(reaches[i], abs(value))
                st.slider(
                    label,
                    -reach,
                    reach,
                    step=step,
                    format="%.4g",
                    **bound(f"slider-weight{i}", value, partial(set_weight, i)),
                )
            else:
                st.number_input(
                    label,
                    step=10 * step,
                    format="%g",
                    **bound(f"number-weight{i}", value, partial(set_weight, i)),
                )
    start = {"init": hand.start(experiment, weights), "view": "train"}
    st.button("Train from here", type="primary", on_click=session.change, args=(start,))
