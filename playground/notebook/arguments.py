"""From the arguments of `show` and `explore` to a board."""

from collections.abc import Mapping, Sequence
from typing import Any

from playground.analysis.comparison import MOST_RUNS
from playground.basics.wording import quoted
from playground.board import Board
from playground.errors import InputError
from playground.experiments import catalogue
from playground.own_code.calling import signature_of
from playground.scenes.views import VIEWS
from playground.training.runs import Run


def as_runs(arguments: Sequence[Any]) -> list[Run]:
    """Each argument is a run, or a list of them."""
    runs = [run for each in arguments for run in (each if isinstance(each, list | tuple) else [each])]
    for run in runs:
        if not isinstance(run, Run):
            raise InputError(f"{quoted(run)} is not a run. Make one with playground.run(...).")
    if not 0 < len(runs) <= MOST_RUNS:
        raise InputError(f"One picture holds from 1 to {MOST_RUNS} runs, not {len(runs)}.")
    return runs


def board_of(runs: Sequence[Run], view: str | None, options: Mapping[str, Any]) -> Board:
    if settings := [name for name in options if name in catalogue.SETTINGS]:
        raise InputError(f"These runs are already trained. Pass {', '.join(settings)} to playground.run.")
    *pins, experiment = (run.experiment for run in runs)
    board = Board(experiment, pins, view or ("compare" if pins else "train"), options)
    if pins and not board.view.shows_pins:
        views = " or ".join(f'view="{name}"' for name, each in VIEWS.items() if each.shows_pins)
        raise InputError(f"The {board.view.label} view shows one run. For {len(runs)} runs, use {views}.")
    return board


def settings_and_options(named: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """What `run` takes, and the rest, which is for the view."""
    own = signature_of(named["optimizer"]).parameters if callable(named.get("optimizer")) else ()
    settings = {name: named[name] for name in named if name in (*catalogue.SETTINGS, "gradient", *own)}
    return settings, {name: named[name] for name in named if name not in settings}
