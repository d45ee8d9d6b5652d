"""The player as a Streamlit component, and the wire that its events and the sliders' travel by."""

from typing import Any

import streamlit as st

from playground.ui.components import component
from playground.ui.tab import Tab, for_player


def show_wire(tab: Tab) -> None:
    def pass_on() -> None:
        tab.receive(st.session_state.wire.get("event") or {})

    component("wire")(key="wire", on_event_change=pass_on)


def show_player(tab: Tab, link: str, sheet: dict[str, Any] | None = None) -> None:
    """Plays the session's payload, if it has one. With a `sheet`, the decision plot can be drawn on."""
    header = tab.header(link) | {"sheet": sheet, "isPageBehind": tab.session.is_hurried}
    room = '<div class="player-room"></div>'
    component("player", room)(key="player", data=for_player(header, tab.session.payload))
