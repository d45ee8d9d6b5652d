"""Where pinned runs go when the data changes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from playground.analysis.comparison import differences
from playground.board import Board
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.changes import choices, inherit
from playground.experiments.experiment import Experiment


def following(before: Experiment, board: Board) -> Board:
    """A race moves to new data together. A run that doesn't fit there waits for data that it fits.

    If a pin is on other data by choice, datasets are being compared, and nothing moves.
    """
    if not board.pins:
        return board
    old, new = _data(before), _data(board.experiment)
    if old == new or any(_data(pin) != old and _moved(pin, old) for pin in board.pins):
        return board
    pins = [_moved(pin, new) or pin for pin in board.pins]
    if len(set(pins)) < len(pins):  # one's default has become another's choice, so what differed is kept
        pins = [_moved(pin, new, differences(board.pins)) or pin for pin in board.pins]
    return board.with_runs(board.experiment, pins)


def _data(experiment: Experiment) -> dict[str, Any]:
    return {name: value for name, value in experiment.spelled_out.items() if name in catalogue.DATA_SETTINGS}


def _moved(pin: Experiment, data: dict[str, Any], held: Sequence[str] = ()) -> Experiment | None:
    """The same method on other data. Only its starting weights may be left behind."""
    chosen = choices(pin) | {name: pin[name] for name in held if name in pin}
    method = {name: value for name, value in chosen.items() if name not in catalogue.DATA_SETTINGS}
    with suppress(InputError):
        return inherit({"init": method.pop("init", None)}, data | method)
    return None
