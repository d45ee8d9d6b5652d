"""Which controls there are, in which groups, and in what order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from playground.board import VIEW
from playground.experiments import catalogue
from playground.experiments.compatibility import why_not
from playground.experiments.experiment import Experiment
from playground.models.model import Model
from playground.optimizers.optimizer import Optimizer
from playground.scenes.text import short
from playground.scenes.views import VIEWS
from playground.scenes.views.view import View
from playground.settings.setting import Setting
from playground.settings.values import Choice, Subset, Value
from playground.workspace import drawing
from playground.workspace.control import Control, for_setting, group
from playground.workspace.gallery import dataset_controls
from playground.workspace.session import Session, usual_test_share
from playground.workspace.suggestions import SUGGESTIONS
from playground.workspace.tools import tools

HEADING = Control("heading", "heading", "Playground", help="Watch a model learn from data.")
PICKED_ELSEWHERE = ("dataset", "points", "model", "optimizer")
CASCADE = {"hidden": "2", "activation": "sigmoid", "optimizer": None}
NO_OPTIMIZER = "This model needs no optimiser. It is calculated directly from the training rows."


def controls(session: Session) -> dict[str, list[Control]]:
    """By the part of the page that they go in."""
    suggestions = (
        Control("button", f"suggestion-{i}", question, {"type": "suggestion", "link": link})
        for i, (question, link) in enumerate(SUGGESTIONS.items())
    )
    top = [HEADING, group("suggestions", Control("note", "try", "Try"), *suggestions)]
    if session.awaited:
        side = [Control("section", "data", "Data", children=dataset_controls(session))]
        return {"top": top, "actions": [], "side": side, "views": [], "toolbar": []}
    experiment = session.board.experiment
    return {
        "top": top,
        "actions": [
            Control("button", "reset", "Reset", {"type": "reset"}, help="Give every setting its default.")
        ],
        "side": [
            Control("section", "data", "Data", children=list(_data(session))),
            Control("section", "method", "Model", children=list(_model(experiment))),
            Control("section", "training", "Training", children=list(_training(experiment))),
        ],
        "views": views(session),
        "toolbar": list(tools(session.board)),
    }


def beside_messages(session: Session) -> list[Control]:
    undo = [Control("button", "undo", "Undo", {"type": "undo"})] if session.undo else []
    return [*undo, Control("button", "dismiss", "Dismiss", {"type": "dismiss"})]


def views(session: Session) -> list[Control]:
    board = session.board
    tabs = _few_and_more(VIEW, board.view.name, board.views, VIEWS, 4, "More views")
    return [
        *(replace(control, disabled=not session.has_run) for control in tabs),
        Control("note", "question", board.view.help),
    ]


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


def _data(session: Session) -> Iterator[Control]:
    board, experiment = session.board, session.board.experiment
    yield from dataset_controls(session)
    yield Control("note", "about-data", _about(experiment))
    if not experiment.source:
        yield Control("button", "change-file", "Change the file or columns", {"type": "upload"})
    if session.open_drawing:
        yield drawing.start_menu()
    yield from (for_setting(board.settings[n], board.options[n]) for n in board.picture_options)
    yield from _settings(experiment, "data")


def _model(experiment: Experiment) -> Iterator[Control]:
    yield from _method(experiment, "model", "More models")
    yield from _settings(experiment, "model", *_cascade(experiment))


def _cascade(experiment: Experiment) -> Iterator[Control]:
    is_other_network = experiment.get("hidden", (2,)) != (2,)
    if is_other_network and experiment.design.names == ["x1", "x2"] and experiment.outputs == 1:
        event, about = {"type": "change", "settings": CASCADE}, "Few enough weights to set by hand."
        yield Control("button", "cascade", "Use the 2-2-1 cascade", event, help=about)


def _training(experiment: Experiment) -> Iterator[Control]:
    if "optimizer" in experiment:
        yield from _method(experiment, "optimizer", "More")
        yield from _settings(experiment, "training")
    else:
        yield Control("note", "about-optimizer", NO_OPTIMIZER)


def _method(experiment: Experiment, name: str, more: str) -> Iterator[Control]:
    setting, chosen, registry = experiment.settings[name], experiment[name], experiment.registry(name)
    yield group(f"{name}s", *_few_and_more(setting, chosen, experiment.options(name), registry, 3, more))
    yield Control("note", f"about-{name}", registry[chosen].help)


def _few_and_more(
    setting: Setting,
    chosen: str,
    names: Sequence[str],
    registry: Mapping[str, Model | Optimizer | View],
    few: int,
    more: str,
) -> Iterator[Control]:
    """The first few options are on show. A menu holds the others, and is named after a chosen one."""
    event, first, others = {"type": "set", "name": setting.name}, names[:few], names[few:]
    options = [(name, registry[name].label) for name in names]
    yield Control(
        "pills", setting.name, setting.label, event, chosen if chosen in first else None, options[:few]
    )
    if others:
        label, value = (registry[chosen].label, chosen) if chosen in others else (more, None)
        notes = {name: registry[name].help for name in others}
        yield Control("actions", f"more-{setting.name}", label, event, value, options[few:], notes=notes)


def _settings(experiment: Experiment, part: str, *shortcuts: Control) -> Iterator[Control]:
    """The usual ones, then a fold with the rare ones. It says if it hides any that were changed."""
    parts = dict.fromkeys(catalogue.DATA_SETTINGS, "data") | dict.fromkeys(
        catalogue.TRAINING_SETTINGS, "training"
    )
    names = [n for n in experiment.settings if n not in PICKED_ELSEWHERE and parts.get(n, "model") == part]
    names.sort(key=lambda name: name != "lr")
    seldom = ("degree",) if "hidden" in experiment else ()  # a network makes its own features
    rare = [name for name in names if experiment.settings[name].rare or name in seldom]
    yield from for_settings(experiment, (name for name in names if name not in rare))
    if folded := [*for_settings(experiment, rare), *shortcuts]:
        changed = sum(experiment[name] != _usual(experiment, name) for name in rare)
        label = f"More settings ({changed} changed)" if changed else "More settings"
        yield Control("fold", f"fold-{part}", label, children=folded)


def _usual(experiment: Experiment, name: str) -> Value:
    """What the page sets by itself, which for a file is not always the default."""
    if name == "test" and experiment.is_from_file and (share := usual_test_share(experiment.dataset)):
        return share
    return experiment.default(experiment.settings[name])


def _about(experiment: Experiment) -> str:
    if experiment.source:
        return experiment.source.help
    dataset = experiment.dataset
    return f"{short(dataset.name, 40)}: {len(dataset.y):,} rows. Target: {short(dataset.shown_target)}."
