"""The Export menu. Opening it reruns only the menu, and a file is made only when its button is pressed."""

from functools import partial
from pathlib import Path

import streamlit as st

from playground.errors import InputError
from playground.export import naming, script
from playground.export.formats import FORMATS, Format, Order
from playground.ui.markdown import plain
from playground.ui.screen import showing_progress
from playground.workspace.rendering import MOST_SECONDS
from playground.workspace.session import Session
from playground.workspace.turns import TURNS

PRESS_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@st.fragment
def export_menu(session: Session) -> None:
    menu = st.popover("Export", key="export", on_change="rerun", disabled=not session.has_run)
    if not (menu.open and session.has_run):
        return
    experiment, press = session.board.experiment, st.session_state.get("export-press", {}).get("press") or {}
    order = Order(session.board, session.train, MOST_SECONDS, press.get("frame"), bool(press.get("dark")))
    made: dict[str, bytes] = {}
    with menu, st.container(key="export-menu", gap=None):
        kinds = {name: kind for name, kind in FORMATS.items() if kind.applies(experiment)}
        for kind in kinds.values():
            _entry(kind, order, made)
        status = st.empty()
        if pressed := kinds.get(press.get("format", "")):
            try:
                with showing_progress(status):
                    made[pressed.name] = TURNS.take(partial(pressed.make, order))
            except InputError as error:
                status.warning(plain(f"{error} The script and the experiment file work outside the page."))
        listener = st.components.v2.component("export_press", js=PRESS_SCRIPT)
        listener(key="export-press", data=press["id"] if made else None, on_press_change=lambda: None)


def _entry(kind: Format, order: Order, made: dict[str, bytes]) -> None:
    needs_more = kind.name == "script" and script.needs_experiment_file(order.experiment)
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.download_button(
            kind.label,
            lambda: made[kind.name],
            naming.file_stem(order.experiment) + kind.ending,
            kind.media_type,
            key=f"download-{kind.name}",
            on_click="ignore",
            width=132,
        )
        st.caption("Needs the experiment file beside it." if needs_more else kind.help)
