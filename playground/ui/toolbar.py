"""The open view's own controls, in a row above the player.

A control may be used while a newer board is on its way, so its callback reads the board afresh.
"""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from playground.analysis import comparison
from playground.analysis.weights import parameter_names
from playground.board import MOST_PINS, Board
from playground.scenes.text import term
from playground.scenes.views import hand
from playground.scenes.views.view import SLICE_OPTIONS
from playground.settings.setting import Setting
from playground.ui.markdown import plain
from playground.ui.session import Session
from playground.ui.widgets import bound, widget

MOST_WEIGHT_SLIDERS = 3


def has_toolbar(board: Board) -> bool:
    return board.view.shows_pins or bool(_own_settings(board))


def toolbar_row() -> DeltaGenerator:
    return st.container(key="toolbar", horizontal=True, vertical_alignment="center")


def toolbar(session: Session) -> None:
    board = session.board
    if board.view.shows_pins:
        _pin_controls(session)
    for setting in _own_settings(board):
        if setting.name == "weights":
            _weight_controls(session)
        else:
            widget(setting, board.options[setting.name], session.change)


def _own_settings(board: Board) -> list[Setting]:
    return [setting for name, setting in board.settings.items() if name not in SLICE_OPTIONS]


def _pin_controls(session: Session) -> None:
    board = session.board
    st.button(
        "Pin this run",
        icon=":material/push_pin:",
        help=f"Keep this run beside the next ones. Up to {MOST_PINS} can be pinned.",
        disabled=board.experiment in board.pins or len(board.pins) == MOST_PINS,
        on_click=_pin,
        args=(session,),
    )
    with st.container(horizontal=True, width="content", gap="xsmall", key="sets"):
        for name in comparison.SETS:
            if not (name == comparison.GENERATIVE_SET and board.experiment.is_regression):
                st.button(name, on_click=_use_set, args=(session, name))
    if board.pins:
        labels = dict(zip(board.rivals, comparison.labels(board.rivals), strict=True))
        choices = {plain(labels[pin]): [pin] for pin in board.pins} | {"All": list(board.pins)}

        def unpinned(now: Board) -> Board:
            gone = choices[st.session_state.unpin]
            return now.with_runs(now.experiment, [pin for pin in now.pins if pin not in gone])

        st.menu_button("Unpin", list(choices), key="unpin", on_click=session.update, args=(unpinned,))


def _pin(session: Session) -> None:
    session.update(lambda now: now.with_runs(now.experiment, [*now.pins, now.experiment]))
    session.pinned_by_hand = True


def _use_set(session: Session, name: str) -> None:
    def with_set(board: Board) -> Board:
        *pins, experiment = comparison.SETS[name](board.experiment)
        return board.with_runs(experiment, pins)

    before = session.board
    session.update(with_set)
    if session.pinned_by_hand and not set(before.pins) <= set(session.board.rivals):
        session.offer_undo("This set took the place of your pinned runs.", before)
    session.pinned_by_hand &= session.board is before


def _weight_controls(session: Session) -> None:
    experiment, weights = session.board.experiment, session.board.options["weights"]

    def set_weight(index: int, value: float) -> None:
        if now := session.board.options.get("weights"):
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
    st.button("Train from here", type="primary", on_click=session.update, args=(_trained_by_hand,))


def _trained_by_hand(board: Board) -> Board:
    if "weights" not in board.options:
        return board
    return board.changed({"init": hand.start(board.experiment, board.options["weights"]), "view": "train"})
