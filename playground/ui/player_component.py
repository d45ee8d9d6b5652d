"""The player as a Streamlit component."""

import json
from pathlib import Path
from typing import Any

import streamlit as st

from playground.player import bundle
from playground.ui.assets import asset_url
from playground.workspace.events import EVENTS, handle
from playground.workspace.session import Session

SCRIPT = bundle.module(Path(__file__).with_suffix(".js"))


def show_player(
    session: Session, link: str, sheet: dict[str, Any] | None = None, under_tools: bool = False
) -> None:
    """Plays the session's payload, if it has one, and puts the query string `link` in the address bar.

    With a `sheet`, the decision plot can be drawn on. `under_tools` leaves room for a row of controls.
    """

    def pass_on_event() -> None:
        if (event := st.session_state.player.get("event")) and event["type"] in EVENTS:
            handle(session, event)

    assets = {"scripts": [asset_url("plotly.min.js"), asset_url("player.js")], "css": asset_url("player.css")}
    header = json.dumps(
        {"link": link, "moves": session.moves, "sheet": sheet, "underTools": under_tools, **assets}
    )
    # Registered here because the registry belongs to a running server, which this module is imported before.
    component = st.components.v2.component(
        "player", html='<div class="player-room"></div>', js=SCRIPT, isolate_styles=False
    )
    component(key="player", data=header.encode() + b"\n" + session.payload, on_event_change=pass_on_event)
