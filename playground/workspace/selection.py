"""Some of the controls, for a host that has little room, no uploads and no address to keep a drawing in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from playground.basics.wording import did_you_mean, quoted
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.experiment import OWN_DATA
from playground.workspace.control import Control
from playground.workspace.controls import beside_messages, controls
from playground.workspace.session import Session
from playground.workspace.thumbnails import DRAW

PICKERS = ("dataset", "model", "optimizer", "view")  # each brings other controls with it


class Selection:
    """The controls of the named settings, in that order, or else all of them."""

    def __init__(self, session: Session, names: Sequence[str] | None = None) -> None:
        self.session = session
        self.names = None if names is None else [*dict.fromkeys([names] if isinstance(names, str) else names)]
        present = self._by_name()
        may_come = catalogue.SETTINGS if {*PICKERS} & {*(self.names or ())} else {}
        for name in self.names or ():
            if name not in present and name not in may_come:
                advice = did_you_mean(name, present, likeness=0.75) or f"Use {', '.join(present)}."
                raise InputError(f"There is no control {quoted(name)} here. {advice}")

    def controls(self) -> list[Control]:
        if self.names is not None:
            present = self._by_name()
            return [control for name in self.names for control in present.get(name, ())]
        # A picker could leave one's own data or code, but not come back to it.
        board = self.session.board
        fixed = {"dataset"} if board.own_data else set()
        if any(run.own_code for run in board.rivals):
            fixed |= {"model", "optimizer", "use-set"}
        offered = [control for control in self._all() if _name(control) not in fixed]
        return sorted(offered, key=lambda control: (control.kind == "fold", _name(control) not in PICKERS))

    def _all(self) -> list[Control]:
        return _compact(control for part in controls(self.session).values() for control in part)

    def _by_name(self) -> dict[str, list[Control]]:
        found: dict[str, list[Control]] = {}
        for control in self._all():
            for each in control.children or [control]:
                found.setdefault(_name(each), []).append(each)
        return {name: each for name, each in found.items() if name}


def notice(session: Session) -> list[Control]:
    """The session's messages and their buttons."""
    notes = [Control("note", f"message{i}", message) for i, message in enumerate(session.messages)]
    return [*notes, *beside_messages(session)] if notes else []


def _name(control: Control) -> str:
    name = control.event.get("name", control.event.get("type", ""))
    return {"weight": "weights", "cell": "point"}.get(name, name)


def _compact(given: Iterable[Control]) -> list[Control]:
    """With no groups and no notes, each picker as one menu, and one fold."""
    found: dict[str, Control] = {}
    for control in _ungrouped(given):
        if control.kind == "fold":
            fold = found.get("more", Control("fold", "more", "More settings"))
            found["more"] = replace(fold, children=[*fold.children, *control.children])
        elif (name := _name(control)) in PICKERS:
            menu = found.get(name, replace(control, kind="menu", options=()))
            offered = [option for option in control.options if option[0] not in (OWN_DATA, DRAW)]
            found[name] = replace(menu, options=[*menu.options, *offered], value=menu.value or control.value)
        elif name not in ("", "upload", "suggestion"):
            found[control.key] = control
    return list(found.values())


def _ungrouped(given: Iterable[Control]) -> Iterator[Control]:
    for control in given:
        yield from _ungrouped(control.children) if control.children and control.kind != "fold" else [control]
