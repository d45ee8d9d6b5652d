"""The one way in. An event is JSON: a `type` from `EVENTS`, and that function's arguments by name.

A control may be used while a newer board is on its way, so an event names what to do and never a board.
The moves of a drag may add `hurried`, to get pictures without advice. A `release` must then follow.
"""

from collections.abc import Callable, Mapping
from typing import Any

from playground.analysis import comparison
from playground.board import Board
from playground.errors import InputError
from playground.experiments.experiment import OWN_DATA
from playground.scenes.probe import probe
from playground.scenes.views import hand
from playground.scenes.views.view import Drag
from playground.settings import links
from playground.workspace import drawing, receiving
from playground.workspace.files import File
from playground.workspace.session import Session
from playground.workspace.thumbnails import DRAW

ALL_PINS = "all"


def handle(session: Session, event: Mapping[str, Any]) -> None:
    """What cannot be done changes nothing, and leaves a message that says why."""
    details = dict(event)
    with session.lock:
        session.is_hurried = details.pop("hurried", False)
        try:
            EVENTS[details.pop("type")](session, **details)
        except InputError as error:
            session.say(str(error))


def _open(session: Session, link: str) -> None:
    session.close_upload()
    session.open(links.decode(link))


def _set(session: Session, name: str, value: Any) -> None:
    """A control that was emptied goes back to what it showed."""
    session.change({} if value in (None, []) else {name: value})


def _pick_dataset(session: Session, value: str) -> None:
    if value == OWN_DATA:
        receiving.open_dialog(session)
    elif value == DRAW:
        drawing.begin(session)
    else:
        session.change({"dataset": value})


def _take_suggestion(session: Session, link: str) -> None:
    before = session.board
    session.show(Board.from_fields(links.decode(link)), is_move=True)
    session.earlier, session.restarts = {}, session.restarts + 1
    session.say("This example took the place of your pinned runs." if before.pins else "", undo=before)


def _pin(session: Session) -> None:
    board = session.board
    session.show(board.with_runs(board.experiment, [*board.pins, board.experiment]))
    session.just_pinned = True


def _unpin(session: Session, value: str) -> None:
    board = session.board
    session.show(
        board.with_runs(board.experiment, [p for p in board.pins if value not in (p.query, ALL_PINS)])
    )


def _use_set(session: Session, value: str) -> None:
    before = session.board
    *pins, experiment = runs = comparison.SETS[value](before.experiment)
    lost = set(before.pins) - {*runs, *session.ready_made}
    session.show(before.with_runs(experiment, pins))
    session.ready_made, session.just_pinned = set(runs), False
    replaced = "This set took the place of your pinned runs." if lost else ""
    session.say(replaced, comparison.set_notice(before.experiment, runs), undo=before)


def _click(session: Session, x: float, y: float, frame: int = -1, **_: object) -> None:
    session.update(session.board.clicked(x, y, session.train, frame))


def _set_cell(session: Session, index: int, value: float | str) -> None:
    board = session.board
    if "point" in board.options:
        session.change(probe(board.experiment, board.options).with_values({index: value}))


def _set_weight(session: Session, index: int, value: float) -> None:
    if now := session.board.options.get("weights"):
        session.change({"weights": (*now[:index], value, *now[index + 1 :])})


def _train_from_here(session: Session) -> None:
    if weights := session.board.options.get("weights"):
        session.change({"init": hand.start(session.board.experiment, weights), "view": "train"})


EVENTS: dict[str, Callable[..., object]] = {
    "open": _open,
    "change": lambda session, settings: session.change(settings),
    "set": _set,
    "dataset": _pick_dataset,
    "suggestion": _take_suggestion,
    "release": lambda _: None,
    "reset": Session.reset,
    "click": _click,
    "drag": lambda session, **drag: session.update(session.board.dragged(Drag(**drag), session.train)),
    "weight": _set_weight,
    "cell": _set_cell,
    "train-from-here": _train_from_here,
    "pin": _pin,
    "unpin": _unpin,
    "use-set": _use_set,
    "undo": lambda session: session.undo and session.show(session.undo),
    "dismiss": Session.say,
    "draw": drawing.receive,
    "start-drawing": drawing.start,
    "upload": receiving.open_dialog,
    "file": lambda session, name, text: receiving.receive(session, File(name, text.encode(errors="replace"))),
}
