"""The player as a Streamlit component."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from playground.ui.assets import asset_url

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def show_player(
    payload: bytes,
    *,
    link: str,
    on_event: Callable[[dict[str, Any]], None] | None = None,
    sheet: dict[str, Any] | None = None,
    under_tools: bool = False,
) -> None:
    """Plays a packed scene and puts the query string `link` in the address bar.

    `on_event` is a widget callback: it runs before the rerun that a click on a plot starts.
    With a `sheet`, the decision plot can be drawn on. `under_tools` leaves room for a row of controls.
    """
    if not payload:
        return

    def pass_on_event() -> None:
        if on_event and (event := st.session_state.player.get("event")):
            on_event(event)

    assets = {"scripts": [asset_url("plotly.min.js"), asset_url("player.js")], "css": asset_url("player.css")}
    header = json.dumps({"link": link, "sheet": sheet, "underTools": under_tools, **assets})
    # Registered here because the registry belongs to a running server, which this module is imported before.
    component = st.components.v2.component(
        "player", html='<div class="player-room"></div>', js=SCRIPT, isolate_styles=False
    )
    component(key="player", data=header.encode() + b"\n" + payload, on_event_change=pass_on_event)
