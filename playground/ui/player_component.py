"""The player as a Streamlit component, and the wire that its events and the sliders' travel by."""

import json
import time
from collections import deque
from functools import partial
from typing import Any

import streamlit as st

from playground.ui.assets import asset_url
from playground.ui.components import component
from playground.workspace.events import EVENTS, handle
from playground.workspace.session import Session

LINKS_BEHIND = 50  # the most by which the address can lag


def ticket() -> int:
    """The number of the last move of a slider that has arrived."""
    return int(st.session_state.get("ticket", 0))


def show_wire(session: Session) -> None:
    """It must stand outside any fragment, so that its events rerun the page."""
    component("wire")(key="wire", on_event_change=partial(_pass_on_event, session, "wire"))


def show_player(
    session: Session, link: str, sheet: dict[str, Any] | None = None, under_tools: bool = False
) -> None:
    """Plays the session's payload, if it has one, and puts the query string `link` in the address bar.

    With a `sheet`, the decision plot can be drawn on. `under_tools` leaves room for a row of controls.
    """
    sent = st.session_state.setdefault("links", deque(maxlen=LINKS_BEHIND))
    if not (session.is_hurried or (sent and sent[-1] == link)):
        sent.append(link)
    if st.session_state.get("newest_link") != link:
        st.session_state.update(newest_link=link, link_time=time.time())
    header = {
        "link": link,
        "linkTime": st.session_state.link_time,
        "moves": session.moves,
        "restarts": session.restarts,
        "ticket": ticket(),
        "isPageBehind": st.session_state.get("is_page_behind", False),
        "sheet": sheet,
        "underTools": under_tools,
        "assets": [asset_url(name) for name in ("player.css", "plotly.min.js", "player.js")],
    }
    component("player", '<div class="player-room"></div>')(
        key="player",
        data=json.dumps(header).encode() + b"\n" + session.payload,
        on_event_change=partial(_pass_on_event, session, "player"),
    )


def _pass_on_event(session: Session, key: str) -> None:
    event = dict(st.session_state[key].get("event") or {})
    if (number := event.pop("ticket", None)) is not None:
        if number < ticket():  # it was overtaken
            return
        st.session_state.update(ticket=number, move=event)
    if event.get("type") in EVENTS:
        handle(session, event)
