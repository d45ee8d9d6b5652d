"""The workspace's controls as Streamlit's widgets. The session holds each value; a widget only shows it."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from typing import Any, Literal

import streamlit as st

from playground.ui.components import component
from playground.ui.markdown import plain
from playground.ui.tab import this_tab
from playground.workspace.control import Control
from playground.workspace.events import handle
from playground.workspace.session import Session

BARE: dict[str, Any] = {"label_visibility": "collapsed"}
ROW: dict[str, Any] = {"horizontal": True}
LOOKS: dict[str, dict[str, Any]] = {  # by key
    "dataset": BARE,
    "model": BARE,
    "optimizer": BARE,
    "view": BARE,
    "suggestions": ROW,
    "change-file": {"width": "stretch"},
    "cascade": {"width": "stretch"},
    "start_from": {"placeholder": "Blank, or a set"},
    "pin": {"icon": ":material/push_pin:"},
    "sets": ROW | {"width": "content", "gap": "xsmall"},
    "weights": ROW | {"gap": "small"},
    "cells": ROW | {"gap": "small"},
}


def bound(key: str, value: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and report a new one."""
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def draw(session: Session, controls: Iterable[Control]) -> None:
    for control in controls:
        key, label, look = control.key, plain(control.label), LOOKS.get(control.key, {})
        match control.kind:
            case "group" | "section":
                with st.container(key=key, **look):
                    if control.label:
                        st.html(f"<h2>{escape(control.label)}</h2>")
                    draw(session, control.children)
            case "fold":
                with st.expander(label, key=key, on_change="rerun") as fold:
                    draw(session, control.children if fold.open else ())
            case "gallery":
                with st.popover(label, key=key, on_change="rerun", type=_marking(control)) as sheet:
                    for shelf in control.children if sheet.open else ():
                        _cards(session, shelf, key)
            case "heading":
                st.html(f"<hgroup><h1>{escape(control.label)}</h1><p>{escape(control.help)}</p></hgroup>")
            case "note":
                st.html(f'<p class="page-note">{escape(control.label)}</p>')
            case "slider" | "range":
                component("slider")(key=key, data={"control": vars(control), "ticket": this_tab().ticket})
            case _:
                look = look | {"help": control.help or None, "disabled": control.disabled}
                _widget(session, control, label, look)


def _marking(control: Control) -> Literal["primary", "secondary"]:
    return "secondary" if control.value is None else "primary"


def _with_note(control: Control, value: str) -> str:
    label, note = plain(dict(control.options).get(value, "")), control.notes.get(value)
    return f"**{label}** :small[{plain(note)}]" if note else label


def _cards(session: Session, shelf: Control, gallery: str) -> None:
    def pick(value: str) -> None:
        st.session_state[gallery] = False
        handle(session, shelf.event | {"value": value})

    with st.container(key=shelf.key):
        st.html(f"<h3>{escape(shelf.label)}</h3>")
        for value, _ in shelf.options:
            marking: Any = "primary" if value == shelf.value else "secondary"
            st.button(_with_note(shelf, value), f"card-{value}", on_click=pick, args=(value,), type=marking)


def _widget(session: Session, control: Control, label: str, look: dict[str, Any]) -> None:
    def send(value: Any) -> None:
        """Streamlit reports None for a click on the option that was chosen already."""
        if (value := control.value if value is None else value) is not None:
            handle(session, control.event | {"value": value})

    kind, key, labels = control.kind, control.key, dict(control.options)
    as_text: dict[str, Any] = {"options": list(labels), "format_func": lambda value: labels.get(value, value)}
    as_markdown: dict[str, Any] = as_text | {"format_func": partial(_with_note, control)}
    low, high = control.span or (None, None)
    if kind not in ("button", "actions"):
        look |= bound(key, control.value, send)
    match kind:
        case "button":
            look |= {"type": "primary"} if control.primary else {}
            st.button(label, key, on_click=handle, args=(session, control.event), **look)
        case "actions":
            look |= {"type": _marking(control)}
            st.menu_button(
                label, key=key, on_click=lambda: send(st.session_state[key]), **as_markdown, **look
            )
        case "tiles" | "pills":
            st.pills(label, **as_markdown, **look)
        case "toggles":
            st.pills(label, selection_mode="multi", **as_markdown, **look)
        case "segments":
            st.segmented_control(label, required=True, **as_markdown, **look)
        case "menu" | "combo":
            look |= {"index": None} if control.value is None else {}
            st.selectbox(label, accept_new_options=kind == "combo", **as_text, **look)
        case "number":
            st.number_input(
                label, low, high, step=control.step, format="%g" if control.step else None, **look
            )
        case "text":
            st.text_input(label, **look)
