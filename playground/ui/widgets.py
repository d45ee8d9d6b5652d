"""The workspace's controls as Streamlit's widgets. The session holds each value; a widget only shows it."""

from collections.abc import Callable, Iterable
from typing import Any

import streamlit as st

from playground.ui.markdown import plain
from playground.workspace.control import Control
from playground.workspace.events import handle
from playground.workspace.session import Session

BARE: dict[str, Any] = {"label_visibility": "collapsed", "wrap": True}
LOOKS: dict[str, dict[str, Any]] = {  # by key
    "dataset": {"label_visibility": "collapsed"},
    "model": BARE,
    "optimizer": BARE,
    "view": BARE,
    "change-file": {"width": "stretch"},
    "cascade": {"width": "stretch"},
    "start_from": {"placeholder": "Blank, or a set"},
    "pin": {"icon": ":material/push_pin:"},
    "sets": {"horizontal": True, "width": "content", "gap": "xsmall"},
    "weights": {"horizontal": True, "gap": "small"},
}


def bound(key: str, value: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and report a new one."""
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def draw(session: Session, controls: Iterable[Control]) -> None:
    for control in controls:
        key, label, look = control.key, plain(control.label), LOOKS.get(control.key, {})
        if control.kind == "group":
            with st.container(key=key, **look):
                draw(session, control.children)
        elif control.kind == "fold":
            with st.expander(label, key=key, on_change="rerun") as fold:
                draw(session, control.children if fold.open else ())
        elif control.kind == "note":
            st.caption(label)
        else:
            _widget(
                session, control, label, look | {"help": control.help or None, "disabled": control.disabled}
            )


def _widget(session: Session, control: Control, label: str, look: dict[str, Any]) -> None:
    def send(value: Any) -> None:
        """Streamlit reports None for a click on the option that was chosen already."""
        if (value := control.value if value is None else value) is not None:
            handle(session, control.event | {"value": value})

    kind, key, labels = control.kind, control.key, dict(control.options)
    as_text: dict[str, Any] = {"options": list(labels), "format_func": lambda value: labels.get(value, value)}
    as_markdown: dict[str, Any] = as_text | {"format_func": lambda value: plain(labels.get(value, ""))}
    low, high = control.span or (None, None)
    if kind not in ("button", "actions"):
        look |= bound(key, control.value, send)
    match kind:
        case "button":
            look |= {"type": "primary"} if control.primary else {}
            st.button(label, key, on_click=handle, args=(session, control.event), **look)
        case "actions":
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
        case "slider":
            st.select_slider(label, **as_text, **look)
        case "range":
            st.slider(label, low, high, step=control.step, format="%.4g", **look)
        case "number":
            st.number_input(
                label, low, high, step=control.step, format="%g" if control.step else None, **look
            )
        case "text":
            st.text_input(label, **look)
