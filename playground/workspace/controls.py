"""Which controls there are, and their order."""

from collections.abc import Iterable, Iterator

from playground.board import VIEW
from playground.datasets import drawn
from playground.experiments import catalogue
from playground.experiments.compatibility import why_not
from playground.experiments.experiment import OWN_DATA, Experiment
from playground.optimizers import OPTIMIZERS
from playground.scenes.text import short
from playground.scenes.views import VIEWS
from playground.scenes.views.view import SLICE_OPTIONS
from playground.settings.values import Choice, Subset
from playground.workspace import drawing
from playground.workspace.control import Control, for_setting, group, labelled
from playground.workspace.session import Session
from playground.workspace.thumbnails import DRAW, tiles
from playground.workspace.tools import tools

PICKED_ELSEWHERE = ("dataset", "points", "model", "optimizer")
FIRST = ("lr", "hidden", "activation", "degree")  # what a teacher reaches for most
CASCADE = {"hidden": "2", "activation": "sigmoid", "optimizer": None}


def controls(session: Session) -> dict[str, list[Control]]:
    """By the part of the page that they go in."""
    if session.awaited:
        return {"side": [_datasets(session)]}
    experiment = session.board.experiment
    models = [(name, experiment.registry("model")[name].label) for name in experiment.options("model")]
    return {
        "side": [_datasets(session), *_side(session)],
        "models": [
            Control("pills", "model", "Model", {"type": "set", "name": "model"}, experiment["model"], models)
        ],
        "actions": [
            Control("button", "reset", "Reset", {"type": "reset"}, help="Give every setting its default.")
        ],
        "methods": [_optimizers(experiment), views(session)],
        "toolbar": list(tools(session.board)),
    }


def beside_messages(session: Session) -> list[Control]:
    undo = [Control("button", "undo", "Undo", {"type": "undo"})] if session.undo else []
    return [*undo, Control("button", "dismiss", "Dismiss", {"type": "dismiss"})]


def views(session: Session) -> Control:
    board, event = session.board, {"type": "set", "name": VIEW.name}
    options = [(name, VIEWS[name].label) for name in board.views]
    return Control(
        "segments", "view", VIEW.label, event, board.view.name, options, disabled=not session.has_run
    )


def for_settings(experiment: Experiment, names: Iterable[str]) -> Iterator[Control]:
    """A choice offers only what fits, and is left out if that leaves nothing to choose."""
    for name in names:
        setting, fitting = experiment.settings[name], None
        if isinstance(setting.kind, Choice):
            fitting = experiment.options(name)
        elif isinstance(setting.kind, Subset):
            fitting = [option for option in setting.kind.options if not why_not(experiment, name, (option,))]
        if fitting is None or len(fitting) > 1:
            yield for_setting(setting, experiment[name], fitting)


def _datasets(session: Session) -> Control:
    name = session.board.experiment.get("dataset", OWN_DATA)
    shown = OWN_DATA if session.awaited else DRAW if name in drawn.NAMES else name
    return Control("tiles", "dataset", "Dataset", {"type": "dataset"}, shown, labelled(tiles()))


def _optimizers(experiment: Experiment) -> Control:
    stepping = [name for name, optimizer in OPTIMIZERS.items() if not optimizer.one_shot]
    names = experiment.options("optimizer") if "optimizer" in experiment else stepping
    options = [(name, experiment.registry("optimizer")[name].label) for name in names]
    return Control(
        "pills", "optimizer", "Optimiser", {"type": "optimizer"}, experiment.get("optimizer"), options
    )


def _side(session: Session) -> Iterator[Control]:
    board, experiment = session.board, session.board.experiment
    yield group("about", Control("note", "about-data", _about(experiment)))
    if not experiment.source:
        yield Control("button", "change-file", "Change the file or columns", {"type": "upload"})
    names = sorted(
        (name for name in experiment.settings if name not in PICKED_ELSEWHERE),
        key=lambda name: (
            FIRST.index(name) if name in FIRST else len(FIRST) + (name in catalogue.DATA_SETTINGS)
        ),
    )
    rare = [name for name in names if experiment.settings[name].rare]
    yield group(
        "settings",
        *([drawing.start_menu()] if session.open_drawing else []),
        *(for_setting(board.settings[n], board.options[n]) for n in SLICE_OPTIONS if n in board.options),
        *for_settings(experiment, (name for name in names if name not in rare)),
    )
    if (
        experiment.get("hidden", (2,)) != (2,)
        and experiment.design.names == ["x1", "x2"]
        and experiment.outputs == 1
    ):
        event = {"type": "change", "settings": CASCADE}
        yield Control(
            "button", "cascade", "Use the 2-2-1 cascade", event, help="Few enough weights to set by hand."
        )
    yield Control("fold", "more", "More settings", children=list(for_settings(experiment, rare)))


def _about(experiment: Experiment) -> str:
    if experiment.source:
        return experiment.source.help
    dataset = experiment.dataset
    return f"{short(dataset.name, 40)}: {short(dataset.shown_target)} in {len(dataset.y):,} rows."
