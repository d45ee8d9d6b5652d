"""The player, with progress and messages laid over it so that neither moves anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from playground.basics import progress
from playground.ui.markdown import plain
from playground.ui.player_component import show_player
from playground.ui.widgets import draw
from playground.workspace.control import Control, outline
from playground.workspace.controls import beside_messages, controls
from playground.workspace.screen import no_picture, refresh
from playground.workspace.session import Session

MOST_MESSAGES = 4


def toolbar_row() -> DeltaGenerator:
    return st.container(key="toolbar", horizontal=True, vertical_alignment="center")


def show_board(session: Session, under_tools: bool) -> None:
    if session.is_uploading:
        from playground.ui.upload_dialog import show_dialog  # the file reader is slow to import

        show_dialog(session)
    _picture(session, under_tools)
    show_messages(session)
    for section in no_picture(session):
        why, *rest = section.children
        with st.container(key=section.key):
            st.subheader(section.label, anchor=False)
            (st.markdown if session.awaited else st.warning)(plain(why.label))
            draw(session, rest)


@st.fragment
def _picture(session: Session, under_tools: bool) -> None:
    """All that is rerun while a slider is held."""
    with showing_progress(st.empty()):
        sheet = refresh(session)
    if move := st.session_state.pop("move", None):
        st.session_state.is_page_behind = _is_page_behind(session, move)
    show_player(session, session.link, sheet, under_tools)


def note_drawn(session: Session, parts: dict[str, list[Control]]) -> None:
    st.session_state.drawn = parts, bool(session.messages or session.refusal)


def _is_page_behind(session: Session, move: dict[str, Any]) -> bool:
    """Whether a move changed more than its slider and the picture. If not, the page needs no rerun."""
    drawn, had_words = st.session_state.get("drawn", ({}, True))
    # A homework page also holds a link to the run.
    if had_words or session.page_fields or session.is_hurried or session.messages or session.refusal:
        return True
    return outline(chain(*drawn.values()), move) != outline(chain(*controls(session).values()), move)


def show_messages(session: Session) -> None:
    if session.messages:
        with st.container(key="overlay", horizontal=True, vertical_alignment="center"):
            st.warning("  \n".join(map(plain, session.messages[:MOST_MESSAGES])))
            draw(session, beside_messages(session))


@contextmanager
def showing_progress(place: DeltaGenerator) -> Iterator[None]:
    """Streamlit stops a stale run at its next st call, so showing progress is also what cancels it."""
    bars = []
    with progress.watching(lambda task, done: bars.append(place.progress(min(done, 1.0), f"{task}…"))):
        yield
    if bars:
        place.empty()
