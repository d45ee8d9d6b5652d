"""The player, with progress and messages laid over it so that neither moves anything."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from playground.basics import progress
from playground.ui.markdown import plain
from playground.ui.player_component import show_player
from playground.ui.tab import Tab
from playground.ui.widgets import draw
from playground.workspace.controls import beside_messages
from playground.workspace.screen import no_picture, refresh
from playground.workspace.session import Session

MOST_MESSAGES = 4


def toolbar_row() -> DeltaGenerator:
    return st.container(key="toolbar", horizontal=True, vertical_alignment="center")


def show_board(tab: Tab) -> None:
    session = tab.session
    if session.is_uploading:
        from playground.ui.upload_dialog import show_dialog  # the file reader is slow to import

        show_dialog(session)
    with st.container():
        with showing_progress(st.empty()):
            sheet = refresh(session)
        show_player(tab, session.link, sheet)
    show_messages(session)
    for section in no_picture(session):
        why, *rest = section.children
        with st.container(key=section.key):
            st.subheader(section.label, anchor=False)
            (st.markdown if session.awaited else st.warning)(plain(why.label))
            draw(session, rest)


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
