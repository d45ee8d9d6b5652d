"""What the server knows of one browser tab: the visitor's session, and what the page has been sent."""

import json
import secrets
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st

from playground.lessons.place import Place
from playground.settings import links
from playground.ui.assets import asset_url
from playground.workspace.control import Control, outline
from playground.workspace.controls import controls
from playground.workspace.events import EVENTS, handle
from playground.workspace.session import Session

LINKS_BEHIND = 50  # the most by which the address can lag
TABS: WeakValueDictionary[str, Tab] = WeakValueDictionary()


class Tab:
    def __init__(self) -> None:
        self.session = Session()
        self.key = secrets.token_urlsafe()  # only this tab is told it
        self.place: Place | None = None  # in the course, or None in the playground
        self.is_running = False
        self.ticket = 0  # the number of the last move that has arrived
        self.links: deque[dict[str, str]] = deque(maxlen=LINKS_BEHIND)
        self.link, self.link_time = "", 0.0
        self.under_tools = False  # whether the player leaves room for a row of controls
        self.drawn: dict[str, list[Control]] = {}  # empty if the page shows more than its controls
        TABS[self.key] = self

    @contextmanager
    def running(self) -> Iterator[None]:
        """While the page runs, only it may change the session."""
        with self.session.lock:
            self.is_running = True
        try:
            yield
        finally:
            self.is_running = False

    def receive(self, event: Mapping[str, Any]) -> None:
        """A move that was overtaken is dropped."""
        event = dict(event)
        if (ticket := event.pop("ticket", self.ticket)) >= self.ticket:
            self.ticket = ticket
            if event.get("type") in EVENTS:
                handle(self.session, event)

    def header(self, link: str) -> dict[str, Any]:
        """What goes to the player with a picture. It puts the query string `link` in the address bar."""
        if link != self.link:
            self.link, self.link_time = link, max(time.time(), self.link_time + 1e-3)  # clocks can be coarse
        if not self.session.is_hurried and (fields := links.decode(link)) not in self.links:
            self.links.append(fields)
        return {
            "key": self.key,
            "link": link,
            "linkTime": self.link_time,
            "moves": self.session.moves,
            "restarts": self.session.restarts,
            "ticket": self.ticket,
            "underTools": self.under_tools,
            "assets": [asset_url(name) for name in ("player.css", "plotly.min.js", "player.js")],
        }

    def note_drawn(self, parts: dict[str, list[Control]]) -> None:
        self.drawn = {} if _has_words(self.session) else parts

    def is_behind(self, session: Session, move: Mapping[str, Any]) -> bool:
        """Whether a move changed more than its slider and the picture. If not, the page needs no rerun."""
        if not self.drawn or session.is_hurried or _has_words(session):
            return True
        now = controls(session)
        return outline(chain(*self.drawn.values()), move) != outline(chain(*now.values()), move)


def this_tab() -> Tab:
    if "tab" not in st.session_state:
        st.session_state.tab = Tab()
    return st.session_state.tab


def for_player(header: Mapping[str, Any], payload: bytes) -> bytes:
    return json.dumps(header).encode() + b"\n" + payload


def _has_words(session: Session) -> bool:
    """A homework page has its link to the run."""
    return bool(session.messages or session.refusal or session.page_fields)
