"""What the player is to show."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from playground.board import MissingData
from playground.errors import InputError
from playground.workspace import drawing
from playground.workspace.control import Control
from playground.workspace.rendering import hurried, rendered
from playground.workspace.session import Session


def refresh(session: Session) -> dict[str, Any] | None:
    """Bring `session.payload` up to date. Returns the sheet, if the picture can be drawn on."""
    board, sketch = session.board, session.open_drawing
    if sketch and (sketch.need or board.view.name == "train"):
        prepare(session, session.link, lambda: drawing.render(session, sketch))
        return drawing.sheet(session, sketch)
    if session.awaited:
        prepare(session, "a file is awaited", bytes)
    elif session.is_hurried:
        with suppress(InputError):  # a refusal waits for the release, and the last picture stays until then
            session.payload, session.shown = hurried(board, session.train), "a hurried picture"
    else:
        prepare(session, board.query, lambda: rendered(board, session.train))
    return None


def no_picture(session: Session) -> list[Control]:
    """What stands in the player's place, if anything does."""
    if session.awaited:
        about = "A link holds every setting, but never uploaded data. An experiment file holds both."
        children = [
            Control("note", "why", str(MissingData(session.awaited_file))),
            Control("note", "about-links", about),
            Control("button", "open-file", "Open the file", {"type": "upload"}, primary=True),
        ]
        return [Control("section", "no-picture", "This link needs a file", children=children)]
    if session.refusal:
        children = [Control("note", "why", session.refusal)]
        return [Control("section", "no-picture", "No picture for these settings", children=children)]
    return []


def prepare(session: Session, name: str, render: Callable[[], bytes]) -> None:
    """Make the payload the scene called `name`. If that is refused there is none, and `refusal` says why."""
    if name != session.shown:
        try:
            session.payload, session.refusal = render(), ""
        except InputError as error:
            session.payload, session.refusal = b"", str(error)
        session.shown = name
