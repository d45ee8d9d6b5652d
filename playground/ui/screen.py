"""The player, with progress and messages laid over it so that neither moves anything."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from playground.basics import progress
from playground.board import MissingData
from playground.ui.markdown import plain
from playground.ui.player_component import show_player
from playground.ui.widgets import draw
from playground.workspace.controls import beside_messages
from playground.workspace.events import handle
from playground.workspace.screen import refresh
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
    if session.awaited:
        with st.container(key="no-picture"):
            st.subheader("This link needs a file", anchor=False)
            st.markdown(plain(str(MissingData(session.awaited_file))))
            st.caption("A link holds every setting, but never uploaded data. An experiment file holds both.")
            st.button("Open the file", type="primary", on_click=handle, args=(session, {"type": "upload"}))
    elif session.refusal:
        with st.container(key="no-picture"):
            st.subheader("No picture for these settings", anchor=False)
            st.warning(plain(session.refusal))


@st.fragment
def _picture(session: Session, under_tools: bool) -> None:
    """All that is rerun while a slider is held."""
    with showing_progress(st.empty()):
        sheet = refresh(session)
    show_player(session, session.link, sheet, under_tools)


def show_messages(session: Session) -> None:
    if session.messages:
        with st.container(key="overlay", horizontal=True, vertical_alignment="center"):
            st.warning("  \n".join(map(plain, session.messages[:MOST_MESSAGES])))
            draw(session, beside_messages(session))


@contextmanager
def showing_progress(place: DeltaGenerator) -> Iterator[None]:
    """Streamlit stops a stale run at its next st call, so showing progress is also what cancels it."""
    with progress.watching(lambda task, done: place.progress(min(done, 1.0), f"{task}…")):  # type: ignore[arg-type]
        yield
    place.empty()
