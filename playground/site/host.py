"""The worker's half of the site. It keeps the session, and answers the events that errands.js sends."""

import json
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from playground.basics import progress
from playground.course import published
from playground.errors import InputError
from playground.export import naming
from playground.export.formats import Order
from playground.runtime.page import Page
from playground.site.screen import CANCELLED, described
from playground.workspace.events import handle
from playground.workspace.exports import STOPPED, formats
from playground.workspace.rendering import MOST_SECONDS
from playground.workspace.screen import refresh
from playground.workspace.session import Session

PLOTLY = (
    Path(__file__).parents[2] / "plotly/package_data/plotly.min.js"
)  # where an exported page takes it from

published.install()
session = Session(in_browser=True)


class Withdrawn(BaseException):
    """Like KeyboardInterrupt, it passes every `except Exception`."""


def answer(request: str, page: Page) -> None:
    """The picture goes out first, and is drawn while the controls are worked out."""
    events: list[dict[str, Any]] = json.loads(request)["events"]
    session.close_upload()  # its dialog allows no other event
    for event in events:
        if event["type"] not in ("export", "cancel", "retry"):
            handle(session, event)
    if session.refusal == CANCELLED:
        session.shown, session.refusal = "", ""
    with suppress(Withdrawn):
        _send_picture(page, is_cancelled=events[-1]["type"] == "cancel")
    for event in events:
        if event["type"] == "export":
            _send_file(page, event["value"], event.get("plotly"))
    if not session.is_hurried:  # the controls stand still under the hand
        page.tell(described(session))


def _send_picture(page: Page, is_cancelled: bool) -> None:
    sheet = None
    try:
        with progress.watching(_withdraw, interval=0) if is_cancelled else _watched(page):
            sheet = refresh(session)
    except Withdrawn:
        if not is_cancelled:
            raise
        session.payload, session.refusal = b"", CANCELLED
    page.tell(json.dumps({"picture": {"sheet": sheet}}), session.payload)


def _send_file(page: Page, name: str, plotly: str | None) -> None:
    if plotly:
        PLOTLY.parent.mkdir(parents=True, exist_ok=True)
        PLOTLY.write_text(plotly, encoding="utf-8")
    order = Order(session.board, session.train, MOST_SECONDS)
    try:
        if not (kind := formats(session).get(name)):
            raise Withdrawn
        with _watched(page):
            content = kind.make(order)
        file = {"name": naming.file_stem(order.experiment) + kind.ending, "type": kind.media_type}
        page.tell(json.dumps({"file": file}), content)
    except InputError as error:
        session.say(str(error))
    except Withdrawn:
        page.tell(json.dumps({"complaint": STOPPED}))


def _watched(page: Page) -> AbstractContextManager[None]:
    """Slow work sends the controls ahead, so that they can change it, and then its progress."""
    has_controls = session.is_hurried

    def report(task: str, done: float) -> None:
        nonlocal has_controls
        if page.is_withdrawn():
            raise Withdrawn
        if not has_controls:
            has_controls = True
            with progress.watching(lambda *_: None):  # working them out reports progress too
                page.tell(described(session))
        page.tell(json.dumps({"task": task, "share": done}))

    return progress.watching(report)


def _withdraw(_task: str, _done: float) -> None:
    raise Withdrawn
