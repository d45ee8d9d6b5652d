"""Drawing, as Python sees it. The browser's half is player/drawing.js.

The browser sends the whole drawing after each change, so strokes can be skipped but never lost.
"""

from functools import cache
from typing import Any

from playground.datasets import DATASETS, drawn
from playground.datasets.drawn import CLASSES, MOST_POINTS, Drawing
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.experiments.tracing import can_trace, trace
from playground.scenes import style
from playground.scenes.pack import pack
from playground.scenes.sheet import unfitted_scene
from playground.workspace.control import Control
from playground.workspace.rendering import rendered
from playground.workspace.session import Session

BLANKS = {drawn.SOURCE.name: "Blank, for classes", drawn.CURVE.name: "Blank, for a curve"}


def begin(session: Session) -> None:
    """Go back to the last drawing. If the server knows of none, the browser may still have one."""
    is_first = session.drawing is None
    session.draw(session.drawing or drawn.blank(regression=False))
    session.wants_kept_drawing = is_first


def start_menu() -> Control:
    about = (
        "Replaces the drawing; Undo brings it back. A set must have two features and classes, "
        "or one feature and a value."
    )
    options = [*BLANKS.items(), *((name, DATASETS[name].label) for name in DATASETS if _is_traceable(name))]
    return Control("menu", "start_from", "Start from", {"type": "start-drawing"}, None, options, about)


def start(session: Session, value: str) -> None:
    if value in BLANKS:
        session.draw(drawn.blank(regression=value == drawn.CURVE.name))
    else:
        session.draw(trace(session.board.changed({"dataset": value}, session.earlier).experiment))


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


def receive(session: Session, edit: int, frame: dict[str, str], points: list[list[float]], **_: bool) -> None:
    """An edit that arrives after a later one, or after another dataset was picked, changes no picture."""
    if edit <= session.last_edit:
        return
    session.last_edit = edit
    drawing = (drawn.drawing_in(frame) or Drawing()).with_points(points)
    if session.open_drawing:
        session.draw(drawing, session.board.view.name)
    else:
        session.drawing = drawing


@cache
def _is_traceable(name: str) -> bool:
    return name not in drawn.NAMES and can_trace(Experiment({"dataset": name}))
