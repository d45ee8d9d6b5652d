"""A setting's declaration as a Streamlit widget. The board holds the value; the widget only shows it."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from playground.scenes.text import term
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number, Numbers, Subset, as_text, ladder
from playground.ui.markdown import plain

Change = Callable[[dict[str, Any]], None]
SEGMENT_LETTERS = 24  # options with more letters than this in all go in a drop-down


def bound(key: str, value: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and report a new one."""
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def widget(setting: Setting, value: Any, change: Change, options: Sequence[str] | None = None) -> None:
    """`options` narrows a choice to those that fit."""
    kind, label = setting.kind, setting.label

    def showing(shown: Any, form: str) -> dict[str, Any]:
        # The same name may be another kind of widget for other data, so the form is part of the key.
        return bound(
            f"{form}-{setting.name}",
            shown,
            lambda new: change({} if new in (None, []) else {setting.name: new}),
        ) | {"help": setting.help}

    if isinstance(kind, Choice):
        labels, options = kind.labels, options or list(kind.labels)
        if len(options) <= 4 and sum(len(labels[option]) for option in options) <= SEGMENT_LETTERS:
            st.segmented_control(
                label,
                options,
                required=True,
                format_func=lambda o: plain(labels[o]),
                **showing(value, "segments"),
            )
        else:
            st.selectbox(label, options, format_func=lambda o: labels.get(o, o), **showing(value, "menu"))
    elif isinstance(kind, Number) and kind.stops:
        st.select_slider(
            label,
            _stops(kind, value),
            format_func=lambda stop: kind.zero_means if stop == "0" else stop,
            **showing(as_text(value), "slider"),
        )
    elif isinstance(kind, Number):
        number = int if kind.whole else float
        st.number_input(label, number(kind.low), number(kind.high), **showing(value, "number"))
    elif isinstance(kind, Subset):
        st.pills(
            label,
            options or kind.options,
            selection_mode="multi",
            format_func=term,
            **showing(list(value), "pills"),
        )
    elif isinstance(kind, Numbers) and kind.examples:
        examples = list(dict.fromkeys([*kind.examples, as_text(value)]))
        st.selectbox(label, examples, accept_new_options=True, **showing(as_text(value), "menu"))
    elif isinstance(kind, Numbers):
        st.text_input(label, **showing(as_text(value), "text"))


def _stops(kind: Number, value: float) -> list[str]:
    """The usual stops and the present value. Raw data can need a rate far below them; then they follow it."""
    stops = kind.stops
    if kind.above_low and value > 1e-300 and not stops[0] <= value <= stops[-1]:
        stops = ladder(value / 1000, min(value * 1000, kind.high))
    return [as_text(stop) for stop in sorted({*map(kind.parse, stops), value})]
