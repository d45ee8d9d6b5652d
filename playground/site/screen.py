"""All that the page shows around the player, as JSON. screen.js draws it."""

import json
from typing import Any

from playground.workspace import homework
from playground.workspace.control import Control
from playground.workspace.controls import controls
from playground.workspace.exports import formats, note_on
from playground.workspace.screen import no_picture
from playground.workspace.selection import notice
from playground.workspace.session import Session

LESSONS = Control("button", "lessons", "Lessons", {"type": "lessons"}, primary=True)
HOMEWORK = "homework"
CANCELLED = "You cancelled the work. Change a setting, or try again."
RETRY = Control("button", "retry", "Try again", {"type": "retry"})


def described(session: Session) -> str:
    parts = _homework_parts(session) if session.page_fields else _parts(session)
    parts |= {"blank": no_picture(session), "notice": notice(session)}
    if session.refusal == CANCELLED:
        parts["blank"].append(RETRY)
    screen: dict[str, Any] = {
        "link": session.link,
        "moves": session.moves,
        "restarts": session.restarts,
        "parts": parts,
        "homework": homework.words(session) if session.page_fields else None,
        "offer": homework.offer(session),
        "upload": {"notice": session.upload_notice}
        if session.is_uploading or session.upload_notice
        else None,
    }
    return json.dumps({"screen": screen}, default=vars)


def _parts(session: Session) -> dict[str, list[Control]]:
    parts = controls(session)
    return parts | {"actions": [LESSONS, *parts["actions"], _export_menu(session)]}


def _homework_parts(session: Session) -> dict[str, list[Control]]:
    parts = homework.homework_controls(session)
    return {"settings": [*parts.pop("side")[0].children], **parts}


def _export_menu(session: Session) -> Control:
    offered = formats(session).values()
    return Control(
        "actions",
        "export",
        "Export",
        {"type": "export"},
        options=[*((kind.name, kind.label) for kind in offered), (HOMEWORK, homework.LABEL)],
        notes={kind.name: note_on(kind, session) for kind in offered} | {HOMEWORK: homework.NOTE},
        disabled=not session.has_run,
    )
