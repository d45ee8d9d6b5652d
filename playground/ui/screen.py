"""The player, with progress and messages laid over it so that neither moves anything."""

from typing import Any

import streamlit as st

from playground import progress
from playground.errors import InputError
from playground.ui.markdown import plain
from playground.ui.player_component import show_player
from playground.ui.rendering import rendered
from playground.ui.session import Session

MOST_MESSAGES = 4


def show_board(session: Session) -> None:
    overlay, messages = st.container(key="overlay").empty(), list(session.messages)
    board = session.board
    if board.query != session.shown:
        # Streamlit stops a stale run at its next st call, so reporting progress is also what cancels it.
        def show_progress(task: str, done: float) -> None:
            overlay.progress(min(done, 1.0), f"{task}…")

        try:
            with progress.watching(show_progress):
                session.payload, session.shown = rendered(board, session.train), board.query
        except InputError as error:
            messages.append(str(error))
    if messages:
        with overlay.container(horizontal=True, vertical_alignment="center"):
            st.warning("  \n".join(map(plain, messages[:MOST_MESSAGES])))
            if session.messages:
                st.button("Dismiss", on_click=session.messages.clear)
    else:
        overlay.empty()

    def on_event(event: dict[str, Any]) -> None:
        if event.get("type") == "click":
            session.update(lambda now: now.clicked(float(event["x"]), float(event["y"]), session.train))

    if session.payload:
        show_player(session.payload, link=session.link, on_event=on_event)
