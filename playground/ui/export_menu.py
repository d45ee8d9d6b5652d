"""The Export menu. Opening it reruns only the menu, and a file is made only when its button is pressed."""

import json
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from playground.errors import InputError
from playground.export import naming
from playground.export.formats import Format, Order
from playground.ui.components import component
from playground.ui.markdown import plain
from playground.ui.screen import showing_progress
from playground.workspace import homework
from playground.workspace.exports import STOPPED, formats, note_on
from playground.workspace.rendering import MOST_SECONDS
from playground.workspace.session import Session
from playground.workspace.turns import TURNS

PART = 20_000_000  # bytes in one message


@st.fragment
def export_menu(session: Session) -> None:
    if st.session_state.get("wants_homework"):
        st.rerun()  # the page opens the dialog
    menu = st.popover("Export", key="export", on_change="rerun", disabled=not session.has_run)
    listener = st.container(key="export-listener")  # outside the menu, so that closing it drops no file
    with menu, st.container(key="export-menu", gap=None):
        for kind in formats(session).values() if menu.open else ():
            _entry(session, kind)
        if menu.open:
            _homework_entry()
        status = st.empty()
    press = st.session_state.get("export-press", {}).get("press")
    sent = st.session_state.setdefault("export-sent", {})
    if not press:
        sent["content"] = b""
    elif press["id"] != sent.get("id"):
        _make(session, press, sent, status)
    if menu.open and "fault" in sent:
        status.warning(plain(sent["fault"]))
    elif (fault := sent.pop("fault", "")) and press:
        st.toast(plain(fault), duration="long")
    content, part = sent["content"], press["part"] if press else 0
    header = {name: sent.get(name) for name in ("id", "name", "type")}
    header |= {"part": part, "parts": -(-len(content) // PART)}
    with listener:
        component("exporter")(
            key="export-press",
            data=json.dumps(header).encode() + b"\n" + content[part * PART : (part + 1) * PART],
            on_press_change=lambda: None,
        )


def _make(session: Session, press: dict[str, Any], sent: dict[str, Any], status: DeltaGenerator) -> None:
    """The first fault stands if Streamlit cancels the work."""
    sent.update(id=press["id"], content=b"", fault=STOPPED)
    if not (kind := formats(session).get(press["format"])):
        return
    on_screen = {name: press[name] for name in ("frame", "dark", "viewpoint")}
    order = Order(session.board, session.train, MOST_SECONDS, **on_screen)
    sent.update(name=naming.file_stem(order.experiment) + kind.ending, type=kind.media_type)
    try:
        with showing_progress(status):
            sent["content"] = TURNS.take(partial(kind.make, order))
        del sent["fault"]
    except InputError as error:
        sent["fault"] = f"{error} The script and the experiment file work outside the page."


def _homework_entry() -> None:
    def close_menu() -> None:
        st.session_state.update(export=False, wants_homework=True)

    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.button(homework.LABEL, on_click=close_menu, width=132)
        st.caption(homework.NOTE)


def _entry(session: Session, kind: Format) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.button(kind.label, key=f"download-{kind.name}", width=132)
        st.caption(note_on(kind, session))
