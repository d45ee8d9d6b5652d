"""What `show` and `explore` return: one workspace, and its outputs in a notebook."""

import sys
from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Self
from uuid import uuid4

from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.export.naming import title
from playground.notebook.arguments import board_of
from playground.notebook.still import still
from playground.scenes.pack import pack
from playground.scenes.panels import Scene
from playground.training.budget import MOST_SECONDS
from playground.training.runs import Run
from playground.workspace import events, screen
from playground.workspace.control import Control
from playground.workspace.selection import Selection, notice
from playground.workspace.session import Session

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from playground.notebook.widget import Player

NEEDS_EXTRA = "This is a still picture. The player and its controls need Playground's `notebook` extra."


class SessionOfRuns(Session):
    """Runs that were given are never trained again, since a student's code may not do the same twice."""

    def __init__(self, runs: Sequence[Run]) -> None:
        super().__init__()
        self.given = {run.experiment: run for run in runs}

    def train(self, experiment: Experiment) -> Run:
        return self.given.get(experiment) or super().train(experiment)


class Display:
    """Runs in a view. It has controls if `add_controls` was called."""

    def __init__(self, runs: Sequence[Run], view: str | None = None, /, **options: Any) -> None:
        self._session = SessionOfRuns(runs)
        self._session.board = board_of(runs, view, options)
        self._session.keep_data([])
        self._selection: Selection | None = None
        self._shown_by: int | None = None  # the cell that has just shown it
        self._name = f"playground-{uuid4().hex}"
        self._made: dict[str, Scene] = {}
        self._scene()  # so that a refusal comes at once

    def __repr__(self) -> str:
        return f"<Display of {title(self._session.board)}>"

    @property
    def run(self) -> Run:
        """The run on screen. Of several, the last."""
        session = self._session
        if session.refusal or not session.has_run:
            raise InputError(f"There is no run on screen. {session.refusal}".strip())
        return session.train(session.board.experiment)

    def figure(self) -> Figure:
        """What is on screen, as an animated Plotly figure."""
        from playground.export.figure.animation import figure  # Plotly is slow to import

        return figure(self._scene(), title(self._session.board))

    @cached_property
    def widget(self) -> Player:
        """The player as a widget, to place in a layout."""
        from playground.notebook.widget import Player

        return Player(self._answer, self._name)

    def add_controls(self, names: Sequence[str] | None) -> Self:
        self._selection = Selection(self._session, names)
        return self

    def show(self) -> Self:
        """In IPython it appears at once, so it can be used in a loop."""
        if shell := _shell():
            self._publish()
            self._shown_by = shell.execution_count
        return self

    def _ipython_display_(self) -> None:
        """As the last line of the cell that showed it, it would appear twice."""
        if self._shown_by != _shell().execution_count:
            self._publish()
        self._shown_by = None

    def _display_(self) -> object:
        """marimo's way to show an object."""
        return (
            self.widget if find_spec("anywidget") else sys.modules["marimo"].Html(self._still()["text/html"])
        )

    def _publish(self) -> None:
        """The still is an output of its own, because JupyterLab would prefer even a dead widget to it."""
        publish = _shell().display_pub.publish
        publish(self._still())
        if find_spec("anywidget"):
            publish(*self.widget.output())
        elif self._selection:
            print(NEEDS_EXTRA)

    def _scene(self) -> Scene:
        """The still and the player share one."""
        session, board = self._session, self._session.board
        if board.query not in self._made:
            self._made = {board.query: board.scene(session.train, MOST_SECONDS * len(board.rivals))}
            screen.prepare(session, board.query, lambda: pack(self._made[board.query]))
        return self._made[board.query]

    def _still(self) -> dict[str, str]:
        return still(self._scene(), title(self._session.board), self._name)

    def _answer(self, event: Mapping[str, Any] | None) -> tuple[dict[str, Any], bytes]:
        """The `Screen` of cell.js and the packed scene, after an event if there is one."""
        session = self._session
        if event:
            events.handle(session, event)
        sheet = screen.refresh(session)
        controls = self._selection.controls() if self._selection else []
        return {
            "controls": _as_json(controls),
            "notice": _as_json(notice(session)),
            "refusal": session.refusal,
            "restarts": session.restarts,
            "sheet": sheet,
        }, session.payload


def _as_json(controls: Sequence[Control]) -> list[dict[str, Any]]:
    """`dataclasses.asdict` would copy every step of every slider, for each picture."""
    return [vars(control) | {"children": _as_json(control.children)} for control in controls]


def _shell() -> Any:
    """IPython, if this runs in a notebook. A terminal's shows no pictures."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if shell and shell.display_formatter.ipython_display_formatter.enabled else None
