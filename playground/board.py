"""Everything that a link holds: an experiment, the runs pinned beside it, and the open view."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from playground.analysis.comparison import MOST_RUNS, data_key
from playground.analysis.landscape import same_start
from playground.basics.live import labels_of
from playground.basics.wording import did_you_mean, quoted
from playground.data import Dataset
from playground.datasets.drawn import drawing_in
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.changes import inherit, revise
from playground.experiments.experiment import OWN_DATA, Experiment
from playground.scenes.panels import Scene, Subject
from playground.scenes.sheet import with_fixed_heights
from playground.scenes.views import VIEWS
from playground.scenes.views.view import (
    PICTURE_OPTIONS,
    SLICE_OPTIONS,
    Drag,
    Request,
    Trainer,
    picture_settings,
)
from playground.settings import links
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number, Numbers
from playground.training.budget import MOST_SECONDS
from playground.training.runs import Run

MOST_PINS = MOST_RUNS - 1
VIEW = Setting("view", "View", "What to look at.", Choice(labels_of(VIEWS)), "train")
_PLACES = Numbers(
    f"a number from 0 to {MOST_PINS} for each run", (), each=Number(0, MOST_PINS, (), whole=True)
)
COLOURS = Setting("colours", "Colours", "Which of a race's colours each run has.", _PLACES, ())
# How the experiment's file was read, and then each pin's. Only a reader of files has a use for them.
READING_FIELDS = ("reading", *(f"reading{i + 1}" for i in range(MOST_PINS)))

NOTHING: Mapping[str, Any] = MappingProxyType({})
Complaint = Callable[[str], None]


def refuse(message: str) -> None:
    raise InputError(message)


class MissingData(InputError):
    """A link is to a run on someone's own file, which the link cannot hold."""

    def __init__(self, file: str) -> None:
        super().__init__(f"This link is to a run on the file '{file[:100]}'. Open that file to see it.")
        self.file = file


class Board:
    """Immutable. A view or option that doesn't fit goes to `complain`, and the default is used."""

    def __init__(
        self,
        experiment: Experiment,
        pins: Sequence[Experiment] = (),
        view: str = "train",
        options: Mapping[str, Any] | None = None,
        complain: Complaint = refuse,
        colours: Sequence[int] = (),
    ) -> None:
        self.experiment, self.pins = experiment, tuple(dict.fromkeys(pins))[-MOST_PINS:]
        self.rivals = [*(pin for pin in self.pins if pin != experiment), experiment]
        is_one_each = len(colours) == len({*colours}) == len(self.rivals)
        self.colours = tuple(colours if is_one_each else range(len(self.rivals)))
        self.view = VIEWS[_value(VIEW, {"view": view}, experiment, complain)]
        if reason := self.view.why_not(experiment):
            complain(f"The {self.view.label} view can't be shown: {reason}.")
            self.view = VIEWS["train"]
        defaults = self.view.race_defaults(self.rivals)
        settings = [
            *(s.defaulting_to(defaults.get(s.name, s.default)) for s in self.view.settings(experiment)),
            *picture_settings(experiment, self.view),
        ]
        self.settings = {setting.name: setting for setting in settings}
        given = _with_implied_plot(options or {})
        self.options = {s.name: _value(s, given, experiment, complain) for s in settings}
        for name in sorted((options or {}).keys() - self.settings.keys()):
            guess = did_you_mean(name, [*catalogue.SETTINGS, *self.settings])
            complain(f"There is no setting {quoted(name)} here. {guess}".strip())

    @staticmethod
    def from_fields(
        fields: Mapping[str, Any], data: Sequence[Dataset] = (), complain: Complaint = refuse
    ) -> Board:
        """From a link's fields, without its version. `data` is the visitor's own datasets."""
        of_the_run = {*catalogue.SETTINGS, "file", "digest"}
        main = {name: value for name, value in fields.items() if name in of_the_run}
        experiment = Experiment(with_data(main, data), lambda _, message: complain(message))
        pins, pin_names = [], [f"pin{i + 1}" for i in range(MOST_PINS)]
        for name in filter(fields.__contains__, pin_names):
            try:
                pins.append(_read_pin(experiment, fields[name], data))
            except InputError as error:
                complain(f"A pinned run was left out. {error}")
        taken = (*main, *pin_names, *READING_FIELDS, "view", COLOURS.name)
        options = {name: value for name, value in fields.items() if name not in taken}
        colours = _value(COLOURS, fields, experiment, complain)
        return Board(experiment, pins, fields.get("view", "train"), options, complain, colours)

    @cached_property
    def query(self) -> str:
        """The canonical link. A pin lists only how it differs from the experiment."""
        ours = links.decode(self.experiment.query).items()
        fields: dict[str, Any] = {} if self.view.name == "train" else {"view": self.view.name}
        # A default list of numbers is worked out from the rows, and those of a visitor's file stay private.
        private = {n for n, value in self.options.items() if isinstance(value, tuple) and self.own_data}
        fields |= {n: v for n, v in self.options.items() if n not in private or n in self.chosen_options}
        for i, pin in enumerate(self.pins, 1):
            fields[f"pin{i}"] = links.encode(
                {n: v for n, v in links.decode(pin.query).items() if (n, v) not in ours}
            )
        if self.colours != tuple(range(len(self.rivals))):
            fields[COLOURS.name] = self.colours
        return "&".join(filter(None, [self.experiment.query, links.encode(fields)]))

    @property
    def own_data(self) -> list[Dataset]:
        return [run.dataset for run in self.rivals if not run.is_built_in]

    @property
    def views(self) -> list[str]:
        return [name for name, view in VIEWS.items() if not view.why_not(self.experiment)]

    @property
    def picture_options(self) -> list[str]:
        """Those that make a difference just now."""
        names = PICTURE_OPTIONS if self.options.get("plot") == "slice" else ("plot",)
        return [name for name in names if name in self.options]

    def scene(
        self, trainer: Trainer = Run, most_seconds: float = MOST_SECONDS, advises: bool = True
    ) -> Scene:
        request = replace(self._request(trainer, most_seconds), advises=advises)
        scene = replace(self.view.build(request), run=self.query)
        scene = replace(scene, subject=self._subject(scene))
        drawing = drawing_in(self.experiment) if self.view.name == "train" else None
        return with_fixed_heights(scene, drawing) if drawing and drawing.regression else scene

    def changed(self, changes: Mapping[str, Any], earlier: Mapping[str, Any] = NOTHING) -> Board:
        """`changes` may name settings, the view and its options. `earlier` is as in `revise`."""
        settings = {name: value for name, value in changes.items() if self._is_setting(name)}
        known = {name: value for name, value in earlier.items() if name in catalogue.SETTINGS}
        experiment = revise(self.experiment, settings, known) if settings else self.experiment
        return self.with_runs(experiment, self.pins, changes, earlier)

    def clicked(self, x: float, y: float, trainer: Trainer = Run, frame: int = -1) -> Board:
        """After a click at (x, y) in the view's plot."""
        if not self.view.on_click:
            return self
        changes = self.view.on_click(replace(self._request(trainer, MOST_SECONDS), frame=frame), x, y)
        board = self.changed(changes)
        if "view" in changes:  # it opened one run of a race, so the others must all be pins
            opened = min(self.rivals[::-1], key=lambda run: len(run.items() - board.experiment.items()))
            return board.with_runs(
                board.experiment, [self.experiment if p == opened else p for p in self.pins]
            )
        if "init" not in changes:
            return board
        # A race is only fair from one start. A pin of this very run stays, so that starts can be compared.
        pins = [
            inherit(pin.spelled_out, {"init": changes["init"]})
            if pin != self.experiment and same_start(pin, self.experiment)
            else pin
            for pin in self.pins
        ]
        return self.with_runs(board.experiment, pins, changes)

    def dragged(self, drag: Drag, trainer: Trainer = Run) -> Board:
        """After a move of a handle. A late move does nothing to a view that has no handles."""
        if not self.view.on_drag:
            return self.clicked(drag.x, drag.y, trainer, drag.frame) if self.view.shows_data else self
        grabbed = self.changed(drag.grip) if drag.grip else self
        return self.changed(self.view.on_drag(grabbed._request(trainer, MOST_SECONDS), drag))

    @property
    def chosen_options(self) -> dict[str, Any]:
        usual = {name: _value(each, {}, self.experiment, refuse) for name, each in self.settings.items()}
        return {name: value for name, value in self.options.items() if value != usual[name]}

    def _is_setting(self, name: str) -> bool:
        """A student's own optimiser may have settings that the catalogue lacks."""
        return name in catalogue.SETTINGS or name in self.experiment.settings

    def with_runs(
        self,
        experiment: Experiment,
        pins: Sequence[Experiment],
        changes: Mapping[str, Any] = NOTHING,
        earlier: Mapping[str, Any] = NOTHING,
    ) -> Board:
        """Options that no longer fit are dropped quietly, but one that is being set must fit."""
        taken = {*catalogue.SETTINGS, *self.options}
        kept = {name: value for name, value in earlier.items() if name not in taken} | self.chosen_options
        kept = still_meaningful(kept, self.experiment, experiment, changes)
        if kept.keys() & SLICE_OPTIONS:  # columns that are only remembered do not ask for the slice
            kept.setdefault("plot", self.options.get("plot", "rows"))
        if tuple(pins) != self.pins:
            kept.pop("plane", None)
        board = Board(experiment, pins, changes.get("view", self.view.name), kept, lambda _: None)
        asked = {
            name: value for name, value in changes.items() if not self._is_setting(name) and name != "view"
        }
        asked = _with_implied_plot(asked) if "plot" in board.settings else asked
        colours = self._colours_for(board.rivals)
        if not asked and colours == board.colours:
            return board
        return Board(experiment, pins, board.view.name, board.options | asked, colours=colours)

    def _colours_for(self, rivals: Sequence[Experiment]) -> tuple[int, ...]:
        """A run keeps its colour, even as it is changed. A new one takes the first that is free."""
        had = dict(zip(self.rivals, self.colours, strict=True))
        freed = [had[run] for run in had if run not in rivals] if len(rivals) == len(had) else []
        taken = [*freed, *(had[run] for run in rivals if run in had)]
        free = iter([*freed, *(colour for colour in range(MOST_RUNS) if colour not in taken)])
        return tuple(had[run] if run in had else next(free) for run in rivals)

    def _subject(self, scene: Scene) -> Subject:
        method = f"{self.experiment['model']} {self.experiment.get('optimizer')}"
        runs = [self.view.name, *scene.timeline.labels[-1:], *(run.query for run in self.rivals)]
        return Subject(data_key(self.experiment), method, " ".join(runs))

    def _request(self, trainer: Trainer, most_seconds: float) -> Request:
        return Request(self.experiment, self.rivals, self.options, trainer, most_seconds, self.colours)


def still_meaningful(
    options: Mapping[str, Any], before: Experiment, after: Experiment, changes: Collection[str]
) -> dict[str, Any]:
    """A place, a class or a column of one dataset means nothing in another, nor a place on other axes."""
    is_on_axes = len(options.get("point", ())) < len(before.dataset.features)
    is_moved = "row" in changes or (is_on_axes and {*changes} & {*SLICE_OPTIONS})
    lost: tuple[str, ...] = ("point",) if is_moved else ()
    if len({(run.spelled_out["dataset"], run.dataset.features) for run in (before, after)}) > 1:
        lost = ("point", "weights", "weight", "row", "unit", "positive", *PICTURE_OPTIONS)
    if before != after:
        lost += ("plane",)  # which was fitted to another path
    return {name: value for name, value in options.items() if name not in lost}


def _with_implied_plot(options: Mapping[str, Any]) -> dict[str, Any]:
    """To name a slice's column is to ask for the slice."""
    return ({"plot": "slice"} if options.keys() & SLICE_OPTIONS else {}) | dict(options)


def _value(setting: Setting, given: Mapping[str, Any], experiment: Experiment, complain: Complaint) -> Any:
    if setting.name in given:
        try:
            return setting.parse(given[setting.name])
        except InputError as error:
            complain(str(error))
    return setting.default(experiment) if callable(setting.default) else setting.default


def _read_pin(experiment: Experiment, query: str, data: Sequence[Dataset]) -> Experiment:
    shared, own = links.read_query(experiment.query), links.decode(query)
    settings = with_data(shared | own, data)
    return inherit(settings, {name: settings[name] for name in own if name in settings})


def with_data(fields: Mapping[str, Any], data: Sequence[Dataset]) -> dict[str, Any]:
    """The settings among `fields`, with the dataset itself in place of its file's name and digest."""
    settings = {name: value for name, value in fields.items() if name not in ("file", "digest")}
    if settings.get("dataset") != OWN_DATA:
        return settings
    for dataset in data:
        if dataset.digest == fields.get("digest"):
            return settings | {"dataset": dataset}
    raise MissingData(fields.get("file", "your data"))
