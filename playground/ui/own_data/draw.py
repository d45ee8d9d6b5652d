"""Drawing, as the server sees it. The browser's half is player/drawing.js.

The browser sends the whole drawing after each change, so strokes can be skipped but never lost.
"""

from functools import cache
from typing import Any

import streamlit as st

from playground.datasets import DATASETS, drawn
from playground.datasets.drawn import CLASSES, MOST_POINTS, Drawing
from playground.datasets.tracing import can_trace, trace
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.scenes import style
from playground.scenes.pack import pack
from playground.scenes.sheet import unfitted_scene
from playground.ui.rendering import rendered
from playground.ui.session import Session
from playground.ui.widgets import bound

BLANKS = {"Blank, for classes": False, "Blank, for a curve": True}


def begin(session: Session) -> None:
    """Go back to the last drawing. If the server knows of none, the browser may still have one."""
    is_first = session.drawing is None
    session.draw(session.drawing or drawn.blank(regression=False))
    session.wants_kept_drawing = is_first


def start_menu(session: Session) -> None:
    def start(label: str) -> None:
        if label in BLANKS:
            session.draw(drawn.blank(BLANKS[label]))
        else:
            session.draw(trace(session.experiment_after({"dataset": _traceable()[label]})))

    st.selectbox(
        "Start from",
        [*BLANKS, *_traceable()],
        index=None,
        placeholder="Blank, or a set",
        help="Replaces the drawing; Undo brings it back. A set must have two features and classes, "
        "or one feature and a value.",
        **bound("start_from", None, start),
    )


def render(session: Session, drawing: Drawing) -> bytes:
    """The points stay in view even when no model can be fitted to them."""
    try:
        if not drawing.need:
            return rendered(session.board, session.train)
        why = drawing.need
    except InputError as error:
        why = str(error)
    return pack(unfitted_scene(drawing, session.link, why))


def sheet(session: Session, drawing: Drawing) -> dict[str, Any]:
    """What the drawing tools need: the `Sheet` of player/scene.d.ts."""
    names = CLASSES[: 1 if drawing.regression else None]
    return {
        "frame": drawing.with_points([]).settings,
        "points": drawing.points.tolist(),
        "classes": [
            {"name": name, "colour": style.colour(k), "symbol": style.symbol(k)}
            for k, name in enumerate(names)
        ],
        "most": MOST_POINTS,
        "edit": session.last_edit,
        "wantsKept": session.wants_kept_drawing,
    }


def receive(session: Session, event: dict[str, Any]) -> None:
    """An edit that arrives after a later one, or after another dataset was picked, changes no picture."""
    if event["edit"] <= session.last_edit:
        return
    session.last_edit = event["edit"]
    try:
        drawing = (drawn.drawing_in(event["frame"]) or Drawing()).with_points(event["points"])
    except InputError as error:
        session.messages = [str(error)]
        return
    if session.open_drawing:
        session.draw(drawing, session.board.view.name)
    else:
        session.drawing = drawing


@cache
def _traceable() -> dict[str, str]:
    return {
        source.label: name
        for name, source in DATASETS.items()
        if name not in drawn.NAMES and can_trace(Experiment({"dataset": name}))
    }
