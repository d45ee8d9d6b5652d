"""The open view's own controls."""

from collections.abc import Iterator

from playground.analysis import comparison
from playground.board import MOST_PINS, Board
from playground.scenes.text import term
from playground.scenes.views import hand
from playground.scenes.views.view import PICTURE_OPTIONS
from playground.workspace.control import Control, for_setting, group
from playground.workspace.events import ALL_PINS
from playground.workspace.point_inputs import point_inputs


def has_tools(board: Board) -> bool:
    return board.view.shows_pins or not board.settings.keys() <= {*PICTURE_OPTIONS}


def tools(board: Board) -> Iterator[Control]:
    if board.view.shows_pins:
        yield from _pins(board)
    hidden = (*PICTURE_OPTIONS, *board.view.unlisted, *board.view.idle(board.options))
    for name, setting in board.settings.items():
        if name == "weights":
            yield group("weights", *_weights(board))
            yield Control("button", "from-here", "Train from here", {"type": "train-from-here"}, primary=True)
        elif name == "point":
            yield from point_inputs(board)
        elif name not in hidden and not (name == "row" and "point" in board.settings):
            yield for_setting(setting, board.options[name])


def _pins(board: Board) -> Iterator[Control]:
    about = f"Keep this run beside the next ones. Up to {MOST_PINS} can be pinned."
    is_full = board.experiment in board.pins or len(board.pins) == MOST_PINS
    yield Control("button", "pin", "Pin this run", {"type": "pin"}, help=about, disabled=is_full)
    sets = (
        Control("button", f"set-{i}", name, {"type": "use-set", "value": name})
        for i, name in enumerate(comparison.SETS)
        if not (name == comparison.GENERATIVE_SET and board.experiment.is_regression)
    )
    yield group("sets", *sets)
    if board.pins:
        labels = dict(zip(board.rivals, comparison.labels(board.rivals), strict=True))
        options = [*((pin.query, labels[pin]) for pin in board.pins), (ALL_PINS, "All")]
        yield Control("actions", "unpin", "Unpin", {"type": "unpin"}, options=options)


def _weights(board: Board) -> Iterator[Control]:
    names, reaches = hand.labels(board.experiment), hand.reaches(board.experiment)
    for i, (name, value, reach) in enumerate(zip(names, board.options["weights"], reaches, strict=True)):
        event, end = {"type": "weight", "index": i}, max(reach, abs(value))
        if len(names) <= hand.MOST_SLIDERS:
            yield Control(
                "range", f"range-weight{i}", term(name), event, value, span=(-end, end), step=reach / 100
            )
        else:
            yield Control("number", f"number-weight{i}", term(name), event, value, step=reach / 10)
