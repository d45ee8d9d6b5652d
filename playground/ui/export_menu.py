"""The Export menu. Opening it reruns only the menu, and a file is made only when its button is pressed."""

from functools import partial
from pathlib import Path

import streamlit as st

from playground.errors import InputError
from playground.export import naming, script
from playground.export.formats import FORMATS, Format, Order
from playground.ui.markdown import plain
from playground.ui.rendering import MOST_SECONDS
from playground.ui.session import Session
from playground.ui.turns import TURNS

FRAME_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@st.fragment
def export_menu(session: Session) -> None:
    menu = st.popover("Export", key="export", on_change="rerun", disabled=not session.has_run)
    if not (menu.open and session.has_run):
        return
    experiment, press = session.board.experiment, st.session_state.get("export-frame", {}).get("press") or {}
    order = Order(session.board, session.train, MOST_SECONDS, press.get("frame"), bool(press.get("dark")))
    with menu, st.container(key="export-menu", gap=None):
        kinds = [kind for kind in FORMATS.values() if kind.applies(experiment)]
        try:
            order.afford()
        except InputError as error:  # a download that fails cannot say why
            st.warning(plain(f"{error} The script and the experiment file still work outside the page."))
            kinds = [kind for kind in kinds if not kind.trains]
        for kind in kinds:
            _entry(kind, order)
        reporter = st.components.v2.component("export_frame", js=FRAME_SCRIPT)
        reporter(key="export-frame", data=press.get("id"), on_press_change=lambda: None)


def _entry(kind: Format, order: Order) -> None:
    needs_more = kind.name == "script" and script.needs_experiment_file(order.experiment)
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.download_button(
            kind.label,
            partial(TURNS.take, partial(kind.make, order)),
            naming.file_stem(order.experiment) + kind.ending,
            kind.media_type,
            key=f"export-{kind.name}",
            on_click="ignore",
            width=132,
        )
        st.caption("Needs the experiment file beside it." if needs_more else kind.help)
