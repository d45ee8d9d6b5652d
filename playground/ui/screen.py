"""The player, with progress and messages laid over it so that neither moves anything."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from playground.basics import progress
from playground.board import MissingData
from playground.errors import InputError
from playground.ui.markdown import plain
from playground.ui.own_data import draw
from playground.ui.player_component import show_player
from playground.ui.rendering import rendered
from playground.ui.session import Session

MOST_MESSAGES = 4


def show_board(session: Session, under_tools: bool) -> None:
    def on_event(event: dict[str, Any]) -> None:
        if event.get("type") == "click":
            session.update(lambda now: now.clicked(float(event["x"]), float(event["y"]), session.train))
        elif event.get("type") == "draw":
            draw.receive(session, event)

    if session.is_uploading:
        from playground.ui.own_data.dialog import show_dialog  # the file reader is slow to import

        show_dialog(session)
    board, drawing = session.board, session.open_drawing
    if session.awaited:
        _ask_for_file(session, session.awaited[0])
        return
    if drawing and (drawing.need or board.view.name == "train"):
        sheet = draw.sheet(session, drawing)
        prepare(session, session.link, partial(draw.render, session, drawing))
    else:
        sheet = None
        prepare(session, board.query, lambda: rendered(board, session.train))
    show_player(session.payload, link=session.link, on_event=on_event, sheet=sheet, under_tools=under_tools)


def prepare(session: Session, name: str, render: Callable[[], bytes]) -> None:
    """Make the payload the scene called `name`. If it is refused, the last stays and a message says why."""
    overlay, messages = st.container(key="overlay").empty(), list(session.messages)
    if name != session.shown:
        try:
            with showing_progress(overlay):
                session.payload, session.shown = render(), name
        except InputError as error:
            messages.append(str(error))
    if messages:
        with overlay.container(horizontal=True, vertical_alignment="center"):
            st.warning("  \n".join(map(plain, messages[:MOST_MESSAGES])))
            if session.undo and session.undo[0] in messages:
                st.button("Undo", on_click=session.go_back, args=session.undo[1:])
            if session.messages:
                st.button("Dismiss", on_click=session.messages.clear)


@contextmanager
def showing_progress(place: DeltaGenerator) -> Iterator[None]:
    """Streamlit stops a stale run at its next st call, so showing progress is also what cancels it."""

    def show_share(task: str, done: float) -> None:
        place.progress(min(done, 1.0), f"{task}…")

    with progress.watching(show_share):
        yield
    place.empty()


def _ask_for_file(session: Session, file: str) -> None:
    with st.container(key="awaited"):
        st.subheader("This link needs a file", anchor=False)
        st.markdown(plain(str(MissingData(file))))
        st.caption("A link holds every setting, but never uploaded data. An experiment file holds both.")
        st.button("Open the file", type="primary", on_click=session.open_upload)
