"""Homework: a link to the playground that shows a title, a question and only the chosen controls."""

import re
from typing import Any

from playground.basics.wording import quoted
from playground.board import VIEW, Board
from playground.experiments.catalogue import SETTINGS
from playground.settings import links
from playground.workspace.control import Control, group
from playground.workspace.controls import for_settings, views
from playground.workspace.session import Session
from playground.workspace.tools import tools

LONGEST = {"title": 100, "question": 1000}
VIEW_CONTROLS = "options"  # stands for all of the open view's own
LABEL, NOTE = "Homework link", "This run, with your question and the controls you choose."
NO_FILE = "A link can't hold your file, so students will be asked to open their own copy of it."
# As in Pandoc, so that "$5 and $10" stays as it is.
_FORMULA = re.compile(r"(?<!\\)\$(?!\s)([^$]+)(?<![\s\\])\$(?!\d)")
_DISPLAYED = re.compile(r"(?<!\\)\$\$([^$]+)\$\$")


def offer(session: Session) -> dict[str, Any]:
    """What the form that makes a link needs: the `Offer` of lessons/web/homework.js, and any caution."""
    return {
        "link": session.link,
        "controls": list(offered(session.board).items()),
        "longest": LONGEST,
        "caution": NO_FILE if session.board.own_data else "",
    }


def words(session: Session) -> dict[str, Any]:
    """The teacher's title and question, and the link to the same run with every control."""
    title, question = (session.page_fields.get(name, "")[:most] for name, most in LONGEST.items())
    fields = links.decode(session.link).items()
    return {
        "title": title or "Homework",
        "paragraphs": paragraphs(question),
        "unrestricted": links.encode({name: v for name, v in fields if name not in links.HOMEWORK_FIELDS}),
    }


def paragraphs(question: str) -> list[list[str]]:
    """Each is plain text and LaTeX in turn, starting with text. $$...$$ gets a paragraph of its own."""
    text = _DISPLAYED.sub(lambda found: f"\n${{\\displaystyle {' '.join(found[1].split())}}}$\n", question)
    lines = filter(str.strip, text.splitlines())
    return [[piece.replace("\\$", "$") for piece in _FORMULA.split(line.strip())] for line in lines]


def offered(board: Board) -> dict[str, str]:
    """The controls that a teacher may choose from, and their labels."""
    settings = [*board.experiment.settings.values(), VIEW]
    own = {VIEW_CONTROLS: "The view's own controls"} if board.settings or board.view.shows_pins else {}
    return {setting.name: setting.label for setting in settings if setting.name != "points"} | own


def homework_controls(session: Session) -> dict[str, list[Control]]:
    chosen, experiment = _chosen(session), session.board.experiment
    return {
        "side": [group("settings", *for_settings(experiment, filter(experiment.__contains__, chosen)))],
        "views": views(session) if VIEW.name in chosen else [],
        "toolbar": list(tools(session.board)) if {VIEW.name, VIEW_CONTROLS} & {*chosen} else [],
    }


def _chosen(session: Session) -> list[str]:
    """A control that doesn't apply just now is kept, since it may after another change."""
    from_link = dict.fromkeys(filter(None, session.page_fields.get("controls", "").split(",")))
    known = [name for name in from_link if name in (*SETTINGS, VIEW.name, VIEW_CONTROLS)]
    if unknown := [name for name in from_link if name not in known]:
        session.messages.append(f"There is no control {quoted(unknown[0])}, so it was left out.")
        session.page_fields["controls"] = ",".join(known)
    return known
