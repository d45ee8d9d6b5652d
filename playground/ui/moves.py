"""A hand's moves, answered without running the page.

A rerun costs the server, and the browser, more than a quick picture does. So a slider or a dragged point
asks here first, and is sent to the page only if this cannot answer.
"""

from contextlib import suppress
from copy import copy
from http import HTTPStatus
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playground.basics import progress
from playground.errors import InputError
from playground.lessons.place import find
from playground.settings import links
from playground.ui.course.lesson_page import rendered_place
from playground.ui.tab import TABS, Tab, for_player
from playground.workspace.rendering import is_quick
from playground.workspace.screen import refresh

PATH, KEY_HEADER = "/playground-move", "Playground-Tab"  # as in wire.js
MOST_BYTES = 100_000


class OvertakenError(Exception):
    """A newer picture has been asked for."""


async def _respond(request: Request) -> Response:
    if tab := TABS.get(request.headers.get(KEY_HEADER, "")):
        move = await request.json()
        try:
            if answer := await run_in_threadpool(_in_lesson if "link" in move else _on_board, tab, move):
                return Response(answer, headers={"Content-Encoding": "identity"})  # it is deflated already
        except OvertakenError:
            return Response(status_code=HTTPStatus.NO_CONTENT)
    return Response(status_code=HTTPStatus.ACCEPTED)


def _on_board(tab: Tab, move: dict[str, Any]) -> bytes | None:
    """Slow work is left to the page, which shows its progress."""
    with tab.session.lock:
        if tab.is_running or tab.place:
            return None
        tab.receive(move)
        session = copy(tab.session)  # the page may run while this is drawn
        header = tab.header(session.link)
    if not is_quick(session.board):
        return None
    with progress.watching(lambda *_: _stop_if_overtaken(tab, header)):
        sheet = refresh(session)
    if session.refusal or not session.payload:
        return None
    header |= {"sheet": sheet, "isPageBehind": tab.is_behind(session, move)}
    return for_player(header, session.payload)


def _in_lesson(tab: Tab, move: dict[str, Any]) -> bytes | None:
    complaints: list[str] = []
    place = find(links.decode(move["link"]), complaints.append)
    with tab.session.lock:
        if tab.is_running or complaints or not tab.place or tab.place.stop_link != place.stop_link:
            return None
        tab.place = place
        tab.receive({"ticket": move["ticket"]})
        header = tab.header(place.link)
    with suppress(InputError), progress.watching(lambda *_: _stop_if_overtaken(tab, header)):
        live, payload = rendered_place(place)
        return for_player(header | {"live": live, "isPageBehind": bool(tab.session.messages)}, payload)
    return None


def _stop_if_overtaken(tab: Tab, header: dict[str, Any]) -> None:
    if tab.is_running or tab.ticket != header["ticket"]:
        raise OvertakenError


ROUTE = Route("/{prefix:path}" + PATH[1:], _respond, methods=["POST"], max_body_size=MOST_BYTES)
